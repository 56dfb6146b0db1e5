package dev.terrace.studio.games;

import static java.util.stream.Collectors.joining;

import dev.terrace.studio.paint.PixelCanvas;
import dev.terrace.studio.sheet.FrameStrip;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A game's sprite, as a row of frames of one size and the description that docs/art.md calls a plain grid. */
final class DrawnSheet {
    private final List<PixelCanvas> frames = new ArrayList<>();
    private final List<String> animations = new ArrayList<>();
    private final List<String> options = new ArrayList<>();

    DrawnSheet animation(String name, FrameStrip strip) {
        String numbers = IntStream.range(
                        frames.size(), frames.size() + strip.frames().size())
                .mapToObj(Integer::toString)
                .collect(joining(", "));
        String duration = strip.frameMs() > 0 ? ", \"duration\": " + strip.frameMs() : "";
        animations.add("    \"" + name + "\": { \"frames\": [" + numbers + "]" + duration + " }");
        frames.addAll(strip.frames());
        return this;
    }

    /** Adds an option of the description, with its value as JSON. */
    DrawnSheet option(String key, String json) {
        options.add("  \"" + key + "\": " + json + ",\n");
        return this;
    }

    PixelCanvas image() {
        int width = frames.get(0).width();
        PixelCanvas image = new PixelCanvas(width * frames.size(), frames.get(0).height());
        for (int i = 0; i < frames.size(); i++) {
            image.draw(frames.get(i), i * width, 0);
        }
        return image;
    }

    String description() {
        return "{\n  \"width\": " + frames.get(0).width() + ",\n" + String.join("", options) + "  \"animations\": {\n"
                + String.join(",\n", animations) + "\n  }\n}\n";
    }
}
