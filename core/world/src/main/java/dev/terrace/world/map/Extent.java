package dev.terrace.world.map;

import dev.terrace.world.space.CellBox;

/** Which cells are inside a level. Outside is not air: nothing moves or falls into it. */
public sealed interface Extent {
    /** Every cell. */
    record Unbounded() implements Extent {}

    /** The cells of a rectangle. */
    record Bounded(CellBox box) implements Extent {}

    /** The cells that hold a tile, so any ragged shape. Its air is a tile with no picture and no traits. */
    record Painted() implements Extent {}
}
