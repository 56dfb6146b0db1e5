package dev.terrace.editor.internal.work;

import dev.terrace.world.space.CellPos;

/** One cell of one layer. */
public record Slot(CellPos pos, int layerId) {}
