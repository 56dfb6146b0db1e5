package dev.terrace.art.studio.sheet;

import dev.terrace.art.studio.paint.Canvas;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The frames of one picture, all of one size. */
public record Strip(List<Canvas> frames, int frameMs) {
    public static Strip still(Canvas canvas) {
        return new Strip(List.of(canvas), 0);
    }

    public static Strip animated(int frameCount, int frameMs, IntFunction<Canvas> frame) {
        return new Strip(IntStream.range(0, frameCount).mapToObj(frame).toList(), frameMs);
    }

    public Strip mirrored() {
        return new Strip(frames.stream().map(Canvas::mirrored).toList(), frameMs);
    }

    int width() {
        return frames.get(0).width();
    }

    int height() {
        return frames.get(0).height();
    }
}
