package dev.terrace.world.map;

import dev.terrace.world.WorldLimits;
import org.jspecify.annotations.Nullable;

/**
 * A layer of a level, for tiles, objects or both.
 *
 * @param id how chunks and objects refer to it; it stays the same when layers are reordered
 * @param visible whether the source showed it
 * @param solid whether each of its tiles makes its cell solid instead of giving its own traits; such a layer is not
 *     drawn in play
 */
public record Layer(int id, String name, boolean visible, boolean solid, Depth depth, Style style) {
    /** Where a layer is drawn in relation to actors. */
    public enum Depth {
        BELOW_ACTORS,
        /** Row by row with the actors, so that one can walk behind a tree. */
        WITH_ACTORS,
        ABOVE_ACTORS
    }

    /**
     * How a layer's pictures are placed and coloured.
     *
     * @param tintArgb multiplies each pixel; its alpha is the layer's opacity
     * @param pictureGrid the box that pictures are aligned to, from the top-left corner of their cell, or null for the
     *     cell itself. A finer grid puts several tiles in a cell's stack, each with its offset.
     */
    public record Style(
            float offsetXPx,
            float offsetYPx,
            int tintArgb,
            @Nullable PixelSize pictureGrid) {
        public static final Style PLAIN = new Style(0, 0, 0xFFFFFFFF, null);
    }

    public Layer {
        WorldLimits.checkRange("a layer's id", id, 0, Integer.MAX_VALUE);
        WorldLimits.checkRange("the length of a layer's name", name.length(), 0, WorldLimits.MAX_NAME_CHARS);
    }

    public static Layer of(int id, String name) {
        return new Layer(id, name, true, false, Depth.BELOW_ACTORS, Style.PLAIN);
    }

    public Layer withVisible(boolean visible) {
        return new Layer(id, name, visible, solid, depth, style);
    }

    public Layer withSolid(boolean solid) {
        return new Layer(id, name, visible, solid, depth, style);
    }

    public Layer withDepth(Depth depth) {
        return new Layer(id, name, visible, solid, depth, style);
    }

    public Layer withStyle(Style style) {
        return new Layer(id, name, visible, solid, depth, style);
    }
}
