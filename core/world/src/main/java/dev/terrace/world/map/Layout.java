package dev.terrace.world.map;

import dev.terrace.world.WorldLimits;

/** How cells are arranged in a source's picture. The rules always see a square grid. */
public sealed interface Layout {
    Layout ORTHOGONAL = new Orthogonal();

    /**
     * The axis along which the lines of cells alternate. With {@code Y} every second row is shifted, and with {@code X}
     * every second column.
     */
    enum Axis {
        X,
        Y
    }

    /** Rectangles in rows. */
    record Orthogonal() implements Layout {}

    /** Diamonds, with x running down to the right and y down to the left. The top of cell 0, 0 is pixel 0, 0. */
    record Isometric() implements Layout {}

    /** Parallelograms: each row starts {@code skewXPx} farther right, and each column {@code skewYPx} lower. */
    record Oblique(int skewXPx, int skewYPx) implements Layout {
        public Oblique {
            int max = WorldLimits.MAX_IMAGE_SIDE_PX;
            WorldLimits.checkRange("the x skew", skewXPx, -max, max);
            WorldLimits.checkRange("the y skew", skewYPx, -max, max);
        }
    }

    /** Diamonds in a zigzag, in which the even or else the odd rows or columns are shifted by half a cell. */
    record Staggered(Axis axis, boolean shiftsEven) implements Layout {}

    /**
     * Hexagons, in rows or columns that are shifted as in {@link Staggered}. The two sides of a hexagon that run along
     * the axis are {@code sidePx} long.
     */
    record Hexagonal(Axis axis, boolean shiftsEven, int sidePx) implements Layout {
        public Hexagonal {
            WorldLimits.checkRange("a hexagon's side", sidePx, 0, WorldLimits.MAX_IMAGE_SIDE_PX);
        }
    }
}
