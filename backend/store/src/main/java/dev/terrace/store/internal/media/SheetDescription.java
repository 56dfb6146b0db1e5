package dev.terrace.store.internal.media;

import dev.terrace.world.internal.media.MediaLimits;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * What a sprite's JSON file says, in whichever form it is written.
 *
 * @param animations by their canonical names
 */
record SheetDescription(List<SourceFrame> frames, Map<String, List<Step>> animations, SpriteOptions options) {
    static final int DEFAULT_FRAME_MS = 100;

    /**
     * A frame as it lies in the artist's image.
     *
     * @param canvas the whole frame, measured from the corner of {@code area}; it is larger if clear edges were trimmed
     */
    record SourceFrame(Rectangle area, Rectangle canvas, int durationMs) {}

    /** One frame of an animation, by its position among the sheet's frames. */
    record Step(int frame, int durationMs) {}

    /** The order in which the frames of an animation play. */
    enum Order {
        FORWARD,
        REVERSE,
        PINGPONG,
        PINGPONG_REVERSE;

        /** The way back of a ping-pong leaves out both ends, so that no frame shows twice in a row as it loops. */
        List<Step> arrange(List<Step> steps) {
            List<Step> ordered = new ArrayList<>(steps);
            if (this == REVERSE || this == PINGPONG_REVERSE) {
                Collections.reverse(ordered);
            }
            if (this == PINGPONG || this == PINGPONG_REVERSE) {
                for (int i = steps.size() - 2; i > 0; i--) {
                    ordered.add(ordered.get(i));
                }
            }
            return ordered;
        }
    }

    static int durationMs(JsonValue value, int fallbackMs) {
        return value.whole(1, MediaLimits.MAX_FRAME_MS, fallbackMs);
    }
}
