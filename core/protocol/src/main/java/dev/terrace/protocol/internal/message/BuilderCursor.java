package dev.terrace.protocol.internal.message;

import dev.terrace.world.space.CellPos;

/** The cell that another builder on the same map points at. */
public record BuilderCursor(String builder, CellPos at) {}
