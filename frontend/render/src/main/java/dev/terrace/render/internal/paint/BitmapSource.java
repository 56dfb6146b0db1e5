package dev.terrace.render.internal.paint;

import dev.terrace.world.ContentHash;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds decoded images for a painter. */
@FunctionalInterface
public interface BitmapSource {
    /** The image with this hash, or null if it has not arrived yet. Pictures that use it are then left out. */
    @Nullable
    Bitmap find(ContentHash image);

    /** Decodes each image when it is first needed, on the calling thread, and keeps it. */
    static BitmapSource decoding(Function<ContentHash, byte[]> pngs) {
        Map<ContentHash, Bitmap> decoded = new ConcurrentHashMap<>();
        return image -> decoded.computeIfAbsent(image, hash -> Bitmap.decode(hash, pngs.apply(hash)));
    }
}
