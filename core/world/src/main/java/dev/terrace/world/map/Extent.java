package dev.terrace.world.map;

import dev.terrace.world.space.CellBox;

/** Defines which cells are inside a level. The outside differs from open air: nothing can move or fall into it. */
public sealed interface Extent {
    /** Every cell. */
    record Unbounded() implements Extent {}

    /** The cells of a rectangle. */
    record Bounded(CellBox box) implements Extent {}

    /**
     * The cells that hold a tile, which can form any shape. Open air within it is a tile with no picture and no traits.
     */
    record Painted() implements Extent {}
}
