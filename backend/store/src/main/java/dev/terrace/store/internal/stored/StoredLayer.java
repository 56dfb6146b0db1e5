package dev.terrace.store.internal.stored;

import static dev.terrace.store.internal.stored.Conversions.each;
import static dev.terrace.store.internal.stored.Conversions.optional;

import dev.terrace.world.map.Layer;
import dev.terrace.world.map.LayerImage;
import dev.terrace.world.map.Parallax;
import java.util.List;
import org.jspecify.annotations.Nullable;

record StoredLayer(
        int id,
        String name,
        boolean visible,
        boolean solid,
        Layer.Depth depth,
        StoredStyle style,
        List<StoredImage> images,
        @Nullable Boolean editorOnly) {
    static StoredLayer of(Layer layer) {
        return new StoredLayer(
                layer.id(),
                layer.name(),
                layer.visible(),
                layer.solid(),
                layer.depth(),
                StoredStyle.of(layer.style()),
                each(layer.images(), StoredImage::of),
                layer.editorOnly() ? true : null);
    }

    Layer toLayer() {
        return new Layer(
                id,
                name,
                visible,
                solid,
                depth,
                style.toStyle(),
                each(images, StoredImage::toImage),
                Boolean.TRUE.equals(editorOnly));
    }

    record StoredStyle(
            float offsetXPx,
            float offsetYPx,
            int tintArgb,
            @Nullable StoredSize pictureGrid,
            StoredParallax parallax,
            Layer.Blend blend) {
        static StoredStyle of(Layer.Style style) {
            return new StoredStyle(
                    style.offsetXPx(),
                    style.offsetYPx(),
                    style.tintArgb(),
                    optional(style.pictureGrid(), StoredSize::of),
                    StoredParallax.of(style.parallax()),
                    style.blend());
        }

        Layer.Style toStyle() {
            return new Layer.Style(
                    offsetXPx,
                    offsetYPx,
                    tintArgb,
                    optional(pictureGrid, StoredSize::toSize),
                    parallax.toParallax(),
                    blend);
        }
    }

    record StoredParallax(float factorX, float factorY, float originXPx, float originYPx) {
        static StoredParallax of(Parallax parallax) {
            return new StoredParallax(
                    parallax.factorX(), parallax.factorY(), parallax.originXPx(), parallax.originYPx());
        }

        Parallax toParallax() {
            return new Parallax(factorX, factorY, originXPx, originYPx);
        }
    }

    record StoredImage(String type, int xPx, int yPx, int widthPx, int heightPx, boolean repeatsX, boolean repeatsY) {
        static StoredImage of(LayerImage image) {
            return new StoredImage(
                    image.type(),
                    image.xPx(),
                    image.yPx(),
                    image.widthPx(),
                    image.heightPx(),
                    image.repeatsX(),
                    image.repeatsY());
        }

        LayerImage toImage() {
            return new LayerImage(type, xPx, yPx, widthPx, heightPx, repeatsX, repeatsY);
        }
    }
}
