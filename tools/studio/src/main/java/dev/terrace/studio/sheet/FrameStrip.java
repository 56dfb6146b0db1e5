package dev.terrace.studio.sheet;

import dev.terrace.studio.paint.PixelCanvas;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The frames of one picture, all of one size. */
public record FrameStrip(List<PixelCanvas> frames, int frameMs) {
    public static FrameStrip still(PixelCanvas canvas) {
        return new FrameStrip(List.of(canvas), 0);
    }

    public static FrameStrip animated(int frameCount, int frameMs, IntFunction<PixelCanvas> frame) {
        return new FrameStrip(IntStream.range(0, frameCount).mapToObj(frame).toList(), frameMs);
    }

    public FrameStrip mirrored() {
        return new FrameStrip(frames.stream().map(PixelCanvas::mirrored).toList(), frameMs);
    }

    int width() {
        return frames.get(0).width();
    }

    int height() {
        return frames.get(0).height();
    }
}
