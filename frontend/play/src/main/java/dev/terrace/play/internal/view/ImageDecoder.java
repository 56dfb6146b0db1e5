package dev.terrace.play.internal.view;

import dev.terrace.render.internal.paint.Bitmap;
import dev.terrace.world.ContentHash;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/** Decodes PNG images away from the frame. */
@FunctionalInterface
public interface ImageDecoder {
    /**
     * Starts to decode, and later calls {@code done} on any thread. An image that is damaged is logged and left out.
     *
     * @param checkSize is first given the size of the pixels in bytes, and may throw a {@link TerraceException} to
     *     refuse the image
     */
    void decode(ContentHash image, byte[] png, LongConsumer checkSize, Consumer<Bitmap> done);
}
