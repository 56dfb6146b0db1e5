package dev.terrace.client.internal.media;

import dev.terrace.world.internal.media.MediaLimits;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A sequence of still pictures, so that each user of it can be at a frame of its own. Immutable. */
public final class Animation {
    private final List<Picture> stills;
    private final int[] endsMs;
    private final boolean mirrored;

    private Animation(List<Picture> stills, int[] endsMs, boolean mirrored) {
        this.stills = stills;
        this.endsMs = endsMs;
        this.mirrored = mirrored;
    }

    static Animation of(Picture picture) {
        List<Picture> stills = new ArrayList<>();
        int[] endsMs = new int[picture.frames().size()];
        int totalMs = 0;
        for (Frame frame : picture.frames()) {
            totalMs += Math.max(1, Math.min(frame.durationMs(), MediaLimits.MAX_FRAME_MS));
            endsMs[stills.size()] = totalMs;
            stills.add(Picture.still(frame.image(), frame.xPx(), frame.yPx(), frame.widthPx(), frame.heightPx()));
        }
        return new Animation(stills, endsMs, false);
    }

    public int durationMs() {
        return endsMs[endsMs.length - 1];
    }

    /** Whether its pictures are to be drawn with left and right swapped. */
    public boolean isMirrored() {
        return mirrored;
    }

    /** The picture that shows at a time since it began, if it loops. */
    public Picture stillAt(long timeMs) {
        int found = Arrays.binarySearch(endsMs, (int) Math.floorMod(timeMs, (long) durationMs()));
        return stills.get(found >= 0 ? found + 1 : -found - 1);
    }

    Animation inMirror() {
        return new Animation(stills, endsMs, !mirrored);
    }

    Animation firstFrame() {
        return new Animation(stills.subList(0, 1), Arrays.copyOf(endsMs, 1), mirrored);
    }
}
