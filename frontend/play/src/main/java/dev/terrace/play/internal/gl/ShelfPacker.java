package dev.terrace.play.internal.gl;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import org.jspecify.annotations.Nullable;

/** Packs rectangles into a square, in rows of about their own height. */
final class ShelfPacker {
    /** A rectangle's top-left corner. */
    record Spot(int x, int y) {}

    private static final int HEIGHT_STEP = 4;

    private final int side;
    private final Int2ObjectMap<Spot> nextByHeight = new Int2ObjectOpenHashMap<>();
    private int bottom;

    ShelfPacker(int side) {
        this.side = side;
    }

    /** Reserves room for a rectangle, or returns null if the square is full. */
    @Nullable
    Spot take(int width, int height) {
        int shelfHeight = (height + HEIGHT_STEP - 1) / HEIGHT_STEP * HEIGHT_STEP;
        Spot spot = nextByHeight.get(shelfHeight);
        if (spot == null || spot.x() + width > side) {
            if (bottom + shelfHeight > side) {
                return null;
            }
            spot = new Spot(0, bottom);
            bottom += shelfHeight;
        }
        nextByHeight.put(shelfHeight, new Spot(spot.x() + width, spot.y()));
        return spot;
    }
}
