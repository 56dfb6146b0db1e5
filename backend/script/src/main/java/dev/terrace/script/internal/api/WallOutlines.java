package dev.terrace.script.internal.api;

import dev.terrace.script.internal.lua.LuaValue;
import dev.terrace.world.TerraceException;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.Point;
import java.util.List;
import java.util.Map;

/** Reads the points of a wall. */
final class WallOutlines {
    private WallOutlines() {}

    /** The first point becomes the anchor. */
    static Placement place(LuaValue pairs, boolean filled, int z, int layerId) {
        List<Point> points = pairs.items().stream().map(WallOutlines::pointOf).toList();
        if (points.size() < (filled ? 3 : 2)) {
            throw new TerraceException("a wall needs two points and a width, or three points");
        }
        Point anchor = points.get(0);
        List<Point> offsets = points.stream()
                .map(point -> new Point(point.x() - anchor.x(), point.y() - anchor.y()))
                .toList();
        return new Placement(z, layerId, anchor, new Shape.Outline(offsets, filled), 0);
    }

    private static Point pointOf(LuaValue pair) {
        if (!(pair.raw() instanceof Map) || pair.items().size() != 2) {
            throw pair.mismatch("a pair such as {3, 4.5}");
        }
        return Units.point(pair.items().get(0), pair.items().get(1));
    }
}
