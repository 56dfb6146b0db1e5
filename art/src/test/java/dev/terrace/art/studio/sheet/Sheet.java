package dev.terrace.art.studio.sheet;

import dev.terrace.art.studio.paint.Canvas;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Packs pictures into rows of one image, and keeps the index that says what is where. */
public final class Sheet {
    private static final int WIDTH = 1024;

    private record Placed(Canvas frame, int x, int y) {}

    private final List<Placed> placed = new ArrayList<>();
    private final Map<Strip, String> places = new HashMap<>();
    private final StringBuilder index = new StringBuilder();
    private int nextX;
    private int rowTop;
    private int height;

    public Canvas image() {
        Canvas image = new Canvas(WIDTH, height);
        placed.forEach(each -> image.draw(each.frame(), each.x(), each.y()));
        return image;
    }

    public String index() {
        return index.toString();
    }

    void addLine(List<String> words) {
        index.append(String.join(" ", words)).append('\n');
    }

    /** Finds room for a picture unless it has some, and returns its word in the index. */
    String place(Strip strip, int offsetX, int offsetY) {
        return places.computeIfAbsent(strip, this::pack) + "," + offsetX + "," + offsetY;
    }

    private String pack(Strip strip) {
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
        for (Canvas frame : strip.frames()) {
            placed.add(new Placed(frame, nextX, rowTop));
            nextX += strip.width();
        }
        height = Math.max(height, rowTop + strip.height());
        return place;
    }
}
