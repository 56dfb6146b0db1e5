package dev.terrace.formats.internal.image;

import dev.terrace.world.ContentHash;
import dev.terrace.world.tile.Frame;
import org.jspecify.annotations.Nullable;

/** An image that has been stored as an asset. */
public record StoredImage(ContentHash hash, int widthPx, int heightPx) {
    /** The part of a rectangle that lies on the image, or null if there is none. */
    public @Nullable Frame part(int xPx, int yPx, int partWidthPx, int partHeightPx) {
        int width = Math.min(partWidthPx, widthPx - xPx);
        int height = Math.min(partHeightPx, heightPx - yPx);
        return width > 0 && height > 0 ? new Frame(hash, xPx, yPx, width, height, 0) : null;
    }
}
