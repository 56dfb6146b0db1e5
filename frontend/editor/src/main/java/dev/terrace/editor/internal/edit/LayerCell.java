package dev.terrace.editor.internal.edit;

import dev.terrace.world.space.CellPos;

/** One cell of one layer. */
public record LayerCell(CellPos pos, int layerId) {}
