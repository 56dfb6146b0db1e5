package dev.terrace.render.internal.paint;

import dev.terrace.world.ContentHash;
import org.jspecify.annotations.Nullable;

/** Finds decoded images for a painter. */
@FunctionalInterface
public interface BitmapSource {
    /** The image with this hash, or null if it has not arrived yet. Pictures that use it are then left out. */
    @Nullable
    Bitmap find(ContentHash image);
}
