package dev.terrace.world.tile;

import dev.terrace.world.ContentHash;
import dev.terrace.world.WorldLimits;
import java.util.List;

/**
 * A still or animated picture. It is aligned to the bottom-left corner of its layer's picture grid, so a large one
 * overhangs upwards and to the right. It is then moved by the offset.
 *
 * @param fitsGrid whether it is stretched to the picture grid instead of being drawn at its own size
 * @param keepsAspect whether a picture that fits the grid is scaled evenly and centred instead of being stretched
 */
public record Picture(List<Frame> frames, int offsetXPx, int offsetYPx, boolean fitsGrid, boolean keepsAspect) {
    public Picture {
        frames = List.copyOf(frames);
        WorldLimits.checkRange("the number of frames", frames.size(), 1, WorldLimits.MAX_ANIMATION_FRAMES);
    }

    public Picture(List<Frame> frames, int offsetXPx, int offsetYPx, boolean fitsGrid) {
        this(frames, offsetXPx, offsetYPx, fitsGrid, false);
    }

    public static Picture still(ContentHash image, int xPx, int yPx, int widthPx, int heightPx) {
        return new Picture(List.of(new Frame(image, xPx, yPx, widthPx, heightPx, 0)), 0, 0, false);
    }

    public boolean isAnimated() {
        return frames.size() > 1;
    }

    /** The frame that shows at a time since the animation began. Allocates nothing. */
    public Frame frameAt(long timeMs) {
        long totalMs = 0;
        for (int i = 0; i < frames.size(); i++) {
            totalMs += frames.get(i).durationMs();
        }
        int index = 0;
        if (totalMs > 0) {
            long restMs = Math.floorMod(timeMs, totalMs);
            while (restMs >= frames.get(index).durationMs()) {
                restMs -= frames.get(index++).durationMs();
            }
        }
        return frames.get(index);
    }
}
