package dev.terrace.store.internal.media;

import dev.terrace.store.internal.media.SheetDescription.Order;
import dev.terrace.store.internal.media.SheetDescription.SourceFrame;
import dev.terrace.store.internal.media.SheetDescription.Step;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.media.AnimationNames;
import dev.terrace.world.internal.media.MediaLimits;
import dev.terrace.world.map.PixelSize;
import java.awt.Rectangle;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the few lines that describe a sheet whose frames lie in a plain grid. docs/art.md gives the keys. */
final class GridJson {
    private static final List<String> KEYS = Stream.concat(
                    Stream.of("width", "height", "duration", "animations"), SpriteOptions.KEYS.stream())
            .toList();

    private GridJson() {}

    static SheetDescription read(JsonValue json, PixelSize image) {
        json.allowOnly(KEYS);
        int widthPx = json.get("width").whole(1, MediaLimits.MAX_SHEET_SIDE_PX, image.widthPx());
        int heightPx = json.get("height").whole(1, MediaLimits.MAX_SHEET_SIDE_PX, image.heightPx());
        if (image.widthPx() % widthPx != 0 || image.heightPx() % heightPx != 0) {
            throw new TerraceException("the image's " + image.widthPx() + " x " + image.heightPx()
                    + " pixels do not divide into frames of " + widthPx + " x " + heightPx);
        }
        int columns = image.widthPx() / widthPx;
        int count = WorldLimits.checkRange(
                "the number of frames",
                (long) columns * (image.heightPx() / heightPx),
                1,
                WorldLimits.MAX_ANIMATION_FRAMES);
        int frameMs = SheetDescription.durationMs(json.get("duration"), SheetDescription.DEFAULT_FRAME_MS);
        List<SourceFrame> frames = IntStream.range(0, count)
                .mapToObj(index -> new SourceFrame(
                        new Rectangle(index % columns * widthPx, index / columns * heightPx, widthPx, heightPx),
                        new Rectangle(widthPx, heightPx),
                        frameMs))
                .toList();
        Map<String, List<Step>> animations = new LinkedHashMap<>();
        json.get("animations").members().forEach((name, animation) -> {
            if (animations.put(AnimationNames.canonical(name), stepsOf(animation, count, frameMs)) != null) {
                throw new TerraceException(
                        animation.path() + " is a second name for " + AnimationNames.canonical(name));
            }
        });
        return new SheetDescription(frames, animations, SpriteOptions.DEFAULT.with(json));
    }

    /** An animation is a list of frames, or an object that has such a list and more. */
    private static List<Step> stepsOf(JsonValue animation, int count, int sheetFrameMs) {
        boolean isDetailed = animation.node().isObject();
        if (isDetailed) {
            animation.allowOnly(List.of("frames", "duration", "direction"));
        }
        JsonValue frames = isDetailed ? animation.get("frames") : animation;
        if (frames.items().isEmpty()) {
            throw frames.mismatch("a list of frames, counted from 0");
        }
        int frameMs = SheetDescription.durationMs(animation.get("duration"), sheetFrameMs);
        return animation
                .get("direction")
                .constant(Order.FORWARD)
                .arrange(frames.items().stream()
                        .map(frame -> new Step(frame.whole(0, count - 1), frameMs))
                        .toList());
    }
}
