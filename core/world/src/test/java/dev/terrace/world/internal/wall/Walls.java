package dev.terrace.world.internal.wall;

import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.Point;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Walls from coordinates in world units, and measures of the cells that come of them. */
final class Walls {
    private Walls() {}

    static MapObject spine(int id, int widthUnits, double... xy) {
        return wall(id, Point.ZERO, new Shape.Outline(points(xy), false), widthUnits, WallKind.SOLID);
    }

    static MapObject polygon(int id, double... xy) {
        return wall(id, Point.ZERO, new Shape.Outline(points(xy), true), 0, WallKind.SOLID);
    }

    static MapObject box(int id, WallKind kind, double... corners) {
        return wall(
                id,
                Point.ZERO,
                new Shape.Box(points(corners).get(0), points(corners).get(1)),
                0,
                kind);
    }

    static MapObject wall(int id, Point anchor, Shape shape, int widthUnits, WallKind kind) {
        Role role = new Role.Wall(widthUnits, !kind.isOpaque());
        return new MapObject(id, "", "", new Placement(0, 0, anchor, shape, 0), null, kind.isDrawn(), role, Map.of());
    }

    static List<Point> points(double... xy) {
        return IntStream.range(0, xy.length / 2)
                .mapToObj(i -> new Point(Math.round(xy[2 * i] * 256), Math.round(xy[2 * i + 1] * 256)))
                .toList();
    }

    static WallIndex index(int sideUnits, MapObject... walls) {
        WallIndex index = new WallIndex(new WallGrid(sideUnits));
        Stream.of(walls).forEach(index::put);
        return index;
    }

    static List<WallPolygon> polygons(WallIndex index) {
        return index.cells().stream().flatMap(cell -> cell.polygons().stream()).toList();
    }

    static double outlinedUnits(WallIndex index) {
        double subunits = 0;
        for (WallPolygon p : polygons(index)) {
            for (int i = 0; i < p.size(); i++) {
                subunits += p.isOutlined(i) ? Math.hypot(p.x(p.next(i)) - p.x(i), p.y(p.next(i)) - p.y(i)) : 0;
            }
        }
        return subunits / 256;
    }
}
