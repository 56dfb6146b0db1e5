package dev.terrace.studio.sheet;

import dev.terrace.studio.paint.PixelCanvas;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Packs pictures into rows of one image, and keeps the index that says what is where. */
public final class SheetPacker {
    private static final int WIDTH = 1024;

    private record Placed(PixelCanvas frame, int x, int y) {}

    private final List<Placed> placed = new ArrayList<>();
    private final Map<FrameStrip, String> places = new HashMap<>();
    private final StringBuilder index = new StringBuilder();
    private int nextX;
    private int rowTop;
    private int height;

    public PixelCanvas image() {
        PixelCanvas image = new PixelCanvas(WIDTH, height);
        placed.forEach(each -> image.draw(each.frame(), each.x(), each.y()));
        return image;
    }

    public String index() {
        return index.toString();
    }

    void addLine(List<String> words) {
        index.append(String.join(" ", words)).append('\n');
    }

    /**
     * Packs a picture into the sheet, unless it is already there, and returns the text that refers to it in the index.
     */
    String place(FrameStrip strip, int offsetX, int offsetY) {
        return places.computeIfAbsent(strip, this::pack) + "," + offsetX + "," + offsetY;
    }

    private String pack(FrameStrip strip) {
        if (nextX + strip.width() * strip.frames().size() > WIDTH) {
            nextX = 0;
            rowTop = height;
        }
        String place = IntStream.of(
                        nextX,
                        rowTop,
                        strip.width(),
                        strip.height(),
                        strip.frames().size(),
                        strip.frameMs())
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(","));
        for (PixelCanvas frame : strip.frames()) {
            placed.add(new Placed(frame, nextX, rowTop));
            nextX += strip.width();
        }
        height = Math.max(height, rowTop + strip.height());
        return place;
    }
}
