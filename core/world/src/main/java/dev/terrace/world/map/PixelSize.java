package dev.terrace.world.map;

import dev.terrace.world.WorldLimits;

/** The size of a cell in the pixels of its pictures. It need not be square. */
public record PixelSize(int widthPx, int heightPx) {
    public PixelSize {
        WorldLimits.checkRange("a cell's width", widthPx, 1, WorldLimits.MAX_IMAGE_SIDE_PX);
        WorldLimits.checkRange("a cell's height", heightPx, 1, WorldLimits.MAX_IMAGE_SIDE_PX);
    }
}
