package dev.terrace.world.internal.tilewall;

import dev.terrace.world.map.Shape;
import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Recognises and merges axis-aligned rectangles. */
public final class Boxes {
    private Boxes() {}

    /** The box that a polygon is, or null if it is another shape. */
    static Shape.@Nullable Box withCorners(List<Point> points) {
        if (points.size() != 4) {
            return null;
        }
        Point from = points.get(0);
        Point to = points.get(2);
        Set<Point> others = new HashSet<>(List.of(new Point(from.x(), to.y()), new Point(to.x(), from.y())));
        if (!others.equals(new HashSet<>(List.of(points.get(1), points.get(3))))) {
            return null;
        }
        return new Shape.Box(
                new Point(Math.min(from.x(), to.x()), Math.min(from.y(), to.y())),
                new Point(Math.max(from.x(), to.x()), Math.max(from.y(), to.y())));
    }

    /** Merges boxes that touch and line up, first across and then down. The result covers the same area. */
    public static List<Shape.Box> joined(List<Shape.Box> boxes) {
        return mirrored(joinedAcross(mirrored(joinedAcross(boxes))));
    }

    private static List<Shape.Box> joinedAcross(List<Shape.Box> boxes) {
        List<Shape.Box> sorted = new ArrayList<>(boxes);
        sorted.sort(Comparator.<Shape.Box>comparingLong(box -> box.min().y())
                .thenComparingLong(box -> box.max().y())
                .thenComparingLong(box -> box.min().x()));
        List<Shape.Box> joined = new ArrayList<>();
        for (Shape.Box box : sorted) {
            Shape.Box last = joined.isEmpty() ? null : joined.get(joined.size() - 1);
            if (last != null
                    && last.min().y() == box.min().y()
                    && last.max().y() == box.max().y()
                    && last.max().x() >= box.min().x()) {
                joined.set(
                        joined.size() - 1,
                        new Shape.Box(last.min(), last.max().x() > box.max().x() ? last.max() : box.max()));
            } else {
                joined.add(box);
            }
        }
        return joined;
    }

    private static List<Shape.Box> mirrored(List<Shape.Box> boxes) {
        return boxes.stream()
                .map(box -> new Shape.Box(
                        new Point(box.min().y(), box.min().x()),
                        new Point(box.max().y(), box.max().x())))
                .toList();
    }
}
