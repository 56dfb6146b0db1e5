package dev.terrace.editor.internal.tool;

import dev.terrace.editor.internal.edit.UndoableChange;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Selects and moves objects and walls, and drags their vertices. Shift on the selected outline adds a vertex, and the
 * right button on a vertex removes it.
 */
public final class ObjectTool implements Tool {
    private static final int WHOLE = -1;

    /** {@code base} is where the object was when the drag began, with any vertex that it added. */
    private record Drag(MapObject object, Placement base, int handle, Point start) {}

    private final EditorState state;
    private @Nullable Drag drag;

    public ObjectTool(EditorState state) {
        this.state = state;
    }

    @Override
    public void press(MapPointer at, boolean secondary) {
        MapObject selected = state.object();
        int handle = selected == null ? WHOLE : handleAt(selected.placement(), at);
        if (selected != null && handle != WHOLE) {
            if (secondary) {
                removeVertex(selected, handle);
            } else {
                drag = new Drag(selected, selected.placement(), handle, at.place());
            }
        } else if (selected != null
                && at.shift()
                && selected.placement().shape() instanceof Shape.Outline outline
                && outline.points().size() > 1) {
            addVertex(selected, outline, at);
        } else if (!secondary) {
            MapObject found = objectAt(at);
            state.selectObject(found == null ? null : found.id());
            drag = found == null ? null : new Drag(found, found.placement(), WHOLE, at.place());
        }
    }

    @Override
    public void release(MapPointer at) {
        Drag ended = drag;
        drag = null;
        if (ended != null) {
            replace(ended.object(), placementAt(ended, at));
        }
    }

    @Override
    public boolean cancel() {
        boolean dragging = drag != null;
        drag = null;
        return dragging;
    }

    @Override
    public ToolPreview preview(MapPointer at) {
        return drag == null ? ToolPreview.NONE : ToolPreview.of(drag.object().withPlacement(placementAt(drag, at)));
    }

    private static Placement placementAt(Drag drag, MapPointer at) {
        Placement base = drag.base();
        boolean added = !base.equals(drag.object().placement());
        if (!added && ObjectGeometry.distance(drag.start(), at.place()) < (double) at.reachSubunits() / 2) {
            return base;
        }
        // Objects that act on whole cells snap to whole cells, while walls and scenery snap to half cells.
        Role role = drag.object().role();
        int step = Point.SUBUNITS_PER_CELL / (role instanceof Role.Wall || role instanceof Role.Scenery ? 2 : 1);
        if (drag.handle() != WHOLE) {
            return ObjectGeometry.withHandle(base, drag.handle(), at.snap(at.place(), step));
        }
        Point anchor = base.anchor().plus(at.snap(ObjectGeometry.minus(at.place(), drag.start()), step));
        return new Placement(base.z(), base.layerId(), anchor, base.shape(), base.rotationDegrees());
    }

    private void addVertex(MapObject object, Shape.Outline outline, MapPointer at) {
        int edge = ObjectGeometry.nearestEdge(ObjectGeometry.path(object.placement()), at.place());
        List<Point> points = new ArrayList<>(outline.points());
        points.add(edge + 1, points.get(edge));
        drag = new Drag(
                object,
                ObjectGeometry.withShape(object.placement(), new Shape.Outline(points, outline.closed())),
                edge + 1,
                at.place());
    }

    private void removeVertex(MapObject object, int index) {
        if (object.placement().shape() instanceof Shape.Outline outline
                && outline.points().size() > (outline.closed() ? 3 : 2)) {
            List<Point> points = new ArrayList<>(outline.points());
            points.remove(index);
            replace(object, ObjectGeometry.withShape(object.placement(), new Shape.Outline(points, outline.closed())));
        }
    }

    private void replace(MapObject object, Placement placement) {
        state.history()
                .perform(
                        "move an object",
                        new UndoableChange.OfObject(object.id(), object, object.withPlacement(placement)));
    }

    private static int handleAt(Placement placement, MapPointer at) {
        List<Point> handles = ObjectGeometry.handles(placement);
        return IntStream.range(0, handles.size())
                .boxed()
                .min(Comparator.comparingDouble(i -> ObjectGeometry.distance(handles.get(i), at.place())))
                .filter(i -> ObjectGeometry.distance(handles.get(i), at.place()) <= (double) at.reachSubunits())
                .orElse(WHOLE);
    }

    /** The smallest object under the mouse, so that an object inside another can be selected. */
    private @Nullable MapObject objectAt(MapPointer at) {
        Level level = state.level();
        return state.map().objectsOn(state.z()).stream()
                .filter(object -> {
                    Layer layer = level.layer(object.placement().layerId());
                    return (layer == null || state.shows(layer)) && isHit(object, at);
                })
                .min(Comparator.comparingLong(object -> {
                    CellBox cells = object.placement().cells();
                    return cells.widthCells() * cells.heightCells();
                }))
                .orElse(null);
    }

    private static boolean isHit(MapObject object, MapPointer at) {
        long halfWidth =
                object.role() instanceof Role.Wall wall ? (long) wall.widthUnits() * Point.SUBUNITS_PER_UNIT / 2 : 0;
        return ObjectGeometry.contains(object.placement(), at.place())
                || ObjectGeometry.distance(object.placement(), at.place()) <= (double) (halfWidth + at.reachSubunits());
    }
}
