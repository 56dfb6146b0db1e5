package dev.terrace.world.internal;

import dev.terrace.world.map.Layout;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Edges;
import dev.terrace.world.tile.Tile;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** A cell's {@link Edges} as eight of its {@link CellFlags}: four for entering, then four for leaving, each from north on. */
public final class EdgeFlags {
    /** The place of the first of these bits. */
    public static final int ENTRY_SHIFT = 9;

    private static final int EXIT_SHIFT = 13;

    public static final int ALL = 0xFF << ENTRY_SHIFT;

    private EdgeFlags() {}

    /** The flags of a tile's edges, mirrored by its {@link Tile#flips}. */
    public static int of(Edges edges, int flips) {
        return bitsOf(edges.noEntry(), flips) << ENTRY_SHIFT | bitsOf(edges.noExit(), flips) << EXIT_SHIFT;
    }

    /**
     * The flips that do to a cell's sides what these do to its picture. On an isometric grid the sides lie aslant, so
     * a picture that is mirrored from left to right swaps north with west.
     */
    public static int flipsOnGrid(int flips, Layout layout) {
        if (!(layout instanceof Layout.Isometric)) {
            return flips;
        }
        boolean horizontal = (flips & Tile.FLIP_HORIZONTAL) != 0;
        boolean vertical = (flips & Tile.FLIP_VERTICAL) != 0;
        boolean diagonal = (flips & Tile.FLIP_DIAGONAL) != 0;
        boolean swaps = horizontal != vertical;
        // A diagonal flip reverses the grid's y, which a swap then turns into its x. A vertical one reverses both.
        return (swaps ? Tile.FLIP_DIAGONAL : 0)
                | (vertical != (diagonal && swaps) ? Tile.FLIP_HORIZONTAL : 0)
                | (vertical != (diagonal && !swaps) ? Tile.FLIP_VERTICAL : 0);
    }

    public static Edges toEdges(int flags) {
        return (flags & ALL) == 0 ? Edges.OPEN : new Edges(sidesIn(flags >> ENTRY_SHIFT), sidesIn(flags >> EXIT_SHIFT));
    }

    /** Whether a walker may go from one cell into the next, given their flags and a way that is not diagonal. */
    public static boolean letCross(int from, int to, Direction way) {
        return (from >> EXIT_SHIFT & bitOf(way)) == 0 && (to >> ENTRY_SHIFT & bitOf(way.turned(4))) == 0;
    }

    private static int bitsOf(Set<Direction> sides, int flips) {
        int bits = 0;
        for (Direction side : sides) {
            boolean swaps = (flips & Tile.FLIP_DIAGONAL) != 0;
            int dx = (swaps ? side.dy() : side.dx()) * ((flips & Tile.FLIP_HORIZONTAL) == 0 ? 1 : -1);
            int dy = (swaps ? side.dx() : side.dy()) * ((flips & Tile.FLIP_VERTICAL) == 0 ? 1 : -1);
            bits |= bitOf(Objects.requireNonNull(Direction.ofStep(dx, dy)));
        }
        return bits;
    }

    private static Set<Direction> sidesIn(int bits) {
        return Edges.SIDES.stream().filter(side -> (bits & bitOf(side)) != 0).collect(Collectors.toSet());
    }

    private static int bitOf(Direction side) {
        return 1 << (side.code() / 2);
    }
}
