package dev.terrace.editor.internal.paint;

import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Tile;

/** Mirrors or turns a block of cells as {@link Tile#flips} does a picture: the diagonal flip first, and then the others. */
public record Flips(int bits) {
    public static final Flips NONE = new Flips(0);

    private static final int BOTH = Tile.FLIP_HORIZONTAL | Tile.FLIP_VERTICAL;

    /** Where a point goes in a block of the given size. Both are measured from the block's top left corner. */
    public Point apply(Point point, Point size) {
        Point at = swapped(point);
        Point end = swapped(size);
        return new Point(
                has(Tile.FLIP_HORIZONTAL) ? end.x() - at.x() : at.x(),
                has(Tile.FLIP_VERTICAL) ? end.y() - at.y() : at.y());
    }

    public Tile apply(Tile tile) {
        return new Tile(
                tile.type(), after(new Flips(tile.flips())).bits, tile.offsetXPx(), tile.offsetYPx(), tile.alpha());
    }

    /** Whether the block ends up as its mirror image, and not just turned. */
    public boolean mirrors() {
        return Integer.bitCount(bits) % 2 == 1;
    }

    boolean swapsAxes() {
        return has(Tile.FLIP_DIAGONAL);
    }

    /** A diagonal flip that is added after the others swaps the horizontal and the vertical one. */
    Flips after(Flips earlier) {
        boolean swaps = swapsAxes() && Integer.bitCount(earlier.bits & BOTH) == 1;
        return new Flips(earlier.bits ^ bits ^ (swaps ? BOTH : 0));
    }

    private Point swapped(Point point) {
        return swapsAxes() ? new Point(point.y(), point.x()) : point;
    }

    private boolean has(int flip) {
        return (bits & flip) != 0;
    }
}
