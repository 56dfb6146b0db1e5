package dev.terrace.world.map;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A layer of a level. It holds images, tiles and objects, which are drawn in that order.
 *
 * @param id the number by which chunks and objects refer to it, which stays the same when layers are reordered
 * @param visible whether players see it
 * @param solid whether it is a collision layer: each of its tiles makes its cell solid instead of giving its own
 *     traits, and it is not drawn in play
 * @param editorOnly whether its source showed it although players do not see it, as with a layer of markers. It is
 *     never true of a visible layer.
 */
public record Layer(
        int id,
        String name,
        boolean visible,
        boolean solid,
        Depth depth,
        Style style,
        List<LayerImage> images,
        boolean editorOnly) {
    /** Where a layer is drawn in relation to actors. */
    public enum Depth {
        BELOW_ACTORS,
        /**
         * It is drawn row by row with the actors, so that an actor can walk behind a tree. Parallax and blend modes do
         * not apply to it.
         */
        WITH_ACTORS,
        ABOVE_ACTORS
    }

    /** How a layer's colours combine with those under it. */
    public enum Blend {
        NORMAL,
        ADD,
        MULTIPLY,
        SCREEN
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
            @Nullable PixelSize pictureGrid,
            Parallax parallax,
            Blend blend) {
        public static final Style PLAIN = new Style(0, 0, 0xFFFFFFFF, null);

        public Style {
            if (!Double.isFinite((double) offsetXPx + offsetYPx)) {
                throw new TerraceException("a layer's offset is not a finite number");
            }
        }

        /** A style that scrolls with the map and blends normally. */
        public Style(float offsetXPx, float offsetYPx, int tintArgb, @Nullable PixelSize pictureGrid) {
            this(offsetXPx, offsetYPx, tintArgb, pictureGrid, Parallax.NONE, Blend.NORMAL);
        }

        public Style withParallax(Parallax parallax) {
            return new Style(offsetXPx, offsetYPx, tintArgb, pictureGrid, parallax, blend);
        }

        public Style withBlend(Blend blend) {
            return new Style(offsetXPx, offsetYPx, tintArgb, pictureGrid, parallax, blend);
        }
    }

    public Layer {
        WorldLimits.checkRange("a layer's id", id, 0, Integer.MAX_VALUE);
        WorldLimits.checkRange("the length of a layer's name", name.length(), 0, WorldLimits.MAX_NAME_CHARS);
        WorldLimits.checkRange("the number of a layer's images", images.size(), 0, WorldLimits.MAX_IMAGES_PER_LAYER);
        images = List.copyOf(images);
        editorOnly = editorOnly && !visible;
    }

    public Layer(
            int id, String name, boolean visible, boolean solid, Depth depth, Style style, List<LayerImage> images) {
        this(id, name, visible, solid, depth, style, images, false);
    }

    /** A layer with no images. */
    public Layer(int id, String name, boolean visible, boolean solid, Depth depth, Style style) {
        this(id, name, visible, solid, depth, style, List.of());
    }

    public static Layer of(int id, String name) {
        return new Layer(id, name, true, false, Depth.BELOW_ACTORS, Style.PLAIN);
    }

    public Layer withVisible(boolean visible) {
        return new Layer(id, name, visible, solid, depth, style, images, editorOnly);
    }

    public Layer withSolid(boolean solid) {
        return new Layer(id, name, visible, solid, depth, style, images, editorOnly);
    }

    public Layer withDepth(Depth depth) {
        return new Layer(id, name, visible, solid, depth, style, images, editorOnly);
    }

    public Layer withStyle(Style style) {
        return new Layer(id, name, visible, solid, depth, style, images, editorOnly);
    }

    public Layer withImages(List<LayerImage> images) {
        return new Layer(id, name, visible, solid, depth, style, images, editorOnly);
    }

    /** This layer hidden from players, but not from those who look at the map as it was authored. */
    public Layer forEditorsOnly() {
        return new Layer(id, name, false, solid, depth, style, images, true);
    }
}
