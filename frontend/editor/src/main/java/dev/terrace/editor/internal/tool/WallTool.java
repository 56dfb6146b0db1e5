package dev.terrace.editor.internal.tool;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.wall.WallLimits;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Draws a wall point by point. The right button or a click on the last point ends the wall, and a click on the first
 * point closes it.
 */
public final class WallTool implements Tool {
    private final EditorState state;
    private final boolean filled;
    private final List<Point> points = new ArrayList<>();

    private WallTool(EditorState state, boolean filled) {
        this.state = state;
        this.filled = filled;
    }

    public static Tool spine(EditorState state) {
        return new WallTool(state, false);
    }

    public static Tool polygon(EditorState state) {
        return new WallTool(state, true);
    }

    @Override
    public void press(MapPointer at, boolean secondary) {
        Point point = at.snapped();
        if (secondary || (!points.isEmpty() && isOn(points.get(points.size() - 1), at))) {
            confirm();
        } else if (points.size() > 2 && isOn(points.get(0), at)) {
            if (!filled) {
                points.add(points.get(0));
            }
            confirm();
        } else {
            WorldLimits.checkRange(
                    "the number of a wall's points", points.size() + 1L, 0, WallLimits.MAX_POINTS_PER_WALL - 1);
            points.add(point);
        }
    }

    @Override
    public void confirm() {
        if (points.size() >= (filled ? 3 : 2)) {
            state.add(wallThrough(points));
        }
        points.clear();
    }

    @Override
    public boolean hasUnsent() {
        return !points.isEmpty();
    }

    @Override
    public boolean cancel() {
        boolean drawing = !points.isEmpty();
        points.clear();
        return drawing;
    }

    @Override
    public ToolPreview preview(MapPointer at) {
        return ToolPreview.of(wallThrough(
                Stream.concat(points.stream(), Stream.of(at.snapped())).toList()));
    }

    private static boolean isOn(Point point, MapPointer at) {
        return point.equals(at.snapped()) || ObjectGeometry.distance(point, at.place()) <= (double) at.reachSubunits();
    }

    private MapObject wallThrough(List<Point> places) {
        Point anchor = places.get(0);
        Shape shape = new Shape.Outline(
                places.stream()
                        .map(place -> ObjectGeometry.minus(place, anchor))
                        .toList(),
                filled);
        return new MapObject(
                0,
                "",
                "",
                new Placement(state.z(), state.layer().id(), anchor, shape, 0),
                null,
                true,
                state.wall(),
                Map.of());
    }
}
