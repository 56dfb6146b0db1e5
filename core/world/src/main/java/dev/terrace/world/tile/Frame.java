package dev.terrace.world.tile;

import dev.terrace.world.ContentHash;
import dev.terrace.world.WorldLimits;

/**
 * A rectangle of a PNG asset.
 *
 * @param durationMs how long an animation shows it; 0 in a still picture
 */
public record Frame(ContentHash image, int xPx, int yPx, int widthPx, int heightPx, int durationMs) {
    public Frame {
        WorldLimits.checkRange("a frame's x", xPx, 0, WorldLimits.MAX_IMAGE_SIDE_PX);
        WorldLimits.checkRange("a frame's y", yPx, 0, WorldLimits.MAX_IMAGE_SIDE_PX);
        WorldLimits.checkRange("a frame's width", widthPx, 1, WorldLimits.MAX_IMAGE_SIDE_PX);
        WorldLimits.checkRange("a frame's height", heightPx, 1, WorldLimits.MAX_IMAGE_SIDE_PX);
        WorldLimits.checkRange("a frame's duration", durationMs, 0, Integer.MAX_VALUE);
    }
}
