package dev.terrace.store.internal.media;

import dev.terrace.store.internal.media.SheetDescription.Order;
import dev.terrace.store.internal.media.SheetDescription.SourceFrame;
import dev.terrace.store.internal.media.SheetDescription.Step;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.media.AnimationNames;
import dev.terrace.world.internal.media.MediaLimits;
import java.awt.Rectangle;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads the data that Aseprite exports with a sprite sheet, in its hash form or its array form. */
final class AsepriteJson {
    private static final int MAX_PX = MediaLimits.MAX_SHEET_SIDE_PX;

    private AsepriteJson() {}

    static boolean matches(JsonValue json) {
        return json.get("frames").node().isContainerNode();
    }

    static SheetDescription read(JsonValue json) {
        JsonValue listed = json.get("frames");
        // Tags count frames in the order in which they are written, also in the hash form.
        Collection<JsonValue> entries =
                listed.node().isArray() ? listed.items() : listed.members().values();
        WorldLimits.checkRange("the number of frames", entries.size(), 1, WorldLimits.MAX_ANIMATION_FRAMES);
        List<SourceFrame> frames = entries.stream().map(AsepriteJson::frameOf).toList();
        List<JsonValue> tags = json.get("meta").get("frameTags").items();
        WorldLimits.checkRange("the number of tags", tags.size(), 0, MediaLimits.MAX_ANIMATIONS);
        Map<String, List<Step>> animations = new LinkedHashMap<>();
        // Aseprite lets tags share a name, and itself takes the first.
        tags.forEach(tag ->
                animations.putIfAbsent(AnimationNames.canonical(tag.get("name").text()), stepsOf(tag, frames)));
        return new SheetDescription(frames, animations, optionsIn(tags).with(json));
    }

    private static SourceFrame frameOf(JsonValue entry) {
        if (entry.get("rotated").flag(false)) {
            throw entry.get("rotated").mismatch("false; export the sheet without rotation");
        }
        JsonValue box = entry.get("frame");
        Rectangle area = new Rectangle(
                box.get("x").whole(0, MAX_PX),
                box.get("y").whole(0, MAX_PX),
                box.get("w").whole(0, MAX_PX),
                box.get("h").whole(0, MAX_PX));
        JsonValue kept = entry.get("spriteSourceSize");
        // An inner padding is counted in the frame's box, on each side, and not in the part that was kept.
        area.grow(
                -Math.max(0, area.width - kept.get("w").whole(0, MAX_PX, area.width)) / 2,
                -Math.max(0, area.height - kept.get("h").whole(0, MAX_PX, area.height)) / 2);
        Rectangle canvas = new Rectangle(
                -kept.get("x").whole(-MAX_PX, MAX_PX, 0),
                -kept.get("y").whole(-MAX_PX, MAX_PX, 0),
                entry.get("sourceSize").get("w").whole(1, MAX_PX, area.width),
                entry.get("sourceSize").get("h").whole(1, MAX_PX, area.height));
        return new SourceFrame(
                area, canvas, SheetDescription.durationMs(entry.get("duration"), SheetDescription.DEFAULT_FRAME_MS));
    }

    private static List<Step> stepsOf(JsonValue tag, List<SourceFrame> frames) {
        int from = tag.get("from").whole(0, frames.size() - 1);
        int to = tag.get("to").whole(from, frames.size() - 1);
        return tag.get("direction")
                .constant(Order.FORWARD)
                .arrange(IntStream.rangeClosed(from, to)
                        .mapToObj(index -> new Step(index, frames.get(index).durationMs()))
                        .toList());
    }

    /** Each export overwrites the file, so options may also be kept in the user data of a tag, where they survive. */
    private static SpriteOptions optionsIn(List<JsonValue> tags) {
        SpriteOptions options = SpriteOptions.DEFAULT;
        for (JsonValue tag : tags) {
            String data = tag.get("data").node().asText("").strip();
            if (data.startsWith("{")) {
                SpriteOptions before = options;
                options = MediaFiles.naming(
                        tag.get("data").path(),
                        () -> before.with(JsonValue.parse(data.getBytes(StandardCharsets.UTF_8))));
            }
        }
        return options;
    }
}
