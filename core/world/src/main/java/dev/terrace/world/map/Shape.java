package dev.terrace.world.map;

import dev.terrace.world.space.Point;
import java.util.List;

/** An object's outline, in subunits from its anchor, before rotation. */
public sealed interface Shape {
    /** Just the anchor. */
    record Spot() implements Shape {}

    /** A rectangle from {@code min}, inclusive, to {@code max}, exclusive. */
    record Box(Point min, Point max) implements Shape {}

    /** The ellipse that fits in the rectangle from {@code min} to {@code max}. */
    record Ellipse(Point min, Point max) implements Shape {}

    /** A polygon if closed, and otherwise a line through its points. */
    record Outline(List<Point> points, boolean closed) implements Shape {
        public Outline {
            points = List.copyOf(points);
        }
    }
}
