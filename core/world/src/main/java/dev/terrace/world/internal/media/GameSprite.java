package dev.terrace.world.internal.media;

import dev.terrace.world.ContentHash;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Picture;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A sprite that the server sends. All its frames have one size, and lie in one image.
 *
 * @param whole every frame, in the order of the sheet
 * @param animations by their {@linkplain AnimationNames#canonical canonical} names
 * @param cellPx how many of its pixels span a cell, or 0 if they are as large as the map's
 * @param points the way that it points on the screen as it is drawn, if it turns
 */
public record GameSprite(
        String name, Picture whole, Map<String, Picture> animations, int cellPx, Turning turning, Direction points) {
    public GameSprite {
        WorldLimits.checkName("a sprite's name", name);
        WorldLimits.checkRange("the pixels in a cell", cellPx, 0, MediaLimits.MAX_SHEET_SIDE_PX);
        WorldLimits.checkRange("the number of animations", animations.size(), 0, MediaLimits.MAX_ANIMATIONS);
        WorldLimits.checkRange(
                "the number of frames in all animations",
                animations.values().stream()
                        .mapToLong(picture -> picture.frames().size())
                        .sum(),
                0,
                MediaLimits.MAX_ANIMATED_FRAMES);
        animations = Collections.unmodifiableMap(new LinkedHashMap<>(animations));
    }

    public ContentHash image() {
        return whole.frames().get(0).image();
    }

    /**
     * How it looks at rest, and as an icon or a tile. A sheet without named animations loops all its frames, and one
     * that has no idle animation shows its first frame.
     */
    public Picture resting() {
        Picture idle = animations.getOrDefault(
                AnimationNames.IDLE, animations.get(AnimationNames.facing(AnimationNames.IDLE, Direction.S)));
        if (idle != null) {
            return idle;
        }
        return animations.isEmpty() ? whole : new Picture(whole.frames().subList(0, 1), 0, 0, false);
    }
}
