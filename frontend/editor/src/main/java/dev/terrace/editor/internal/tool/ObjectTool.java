package dev.terrace.editor.internal.tool;

import static java.util.Objects.requireNonNull;

import dev.terrace.editor.internal.paint.CellShapes;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Selects and moves objects and walls, and drags their vertices. A drag from an empty place selects by a box, and Shift
 * adds to the selection. Shift on the selected outline adds a vertex, and the right button on a vertex removes it.
 */
public final class ObjectTool implements Tool {
    private static final int NO_HANDLE = -1;

    private sealed interface Drag {
        MapPointer start();
    }

    private record Move(MapPointer start, MapObject grabbed, List<MapObject> objects) implements Drag {}

    /** {@code base} is where the object was when the drag began, with any vertex that it added. */
    private record Reshape(MapPointer start, MapObject object, Placement base, int handle) implements Drag {}

    private record Marquee(MapPointer start) implements Drag {}

    private final EditorState state;
    private final ObjectEditor objects;
    private @Nullable Drag drag;

    public ObjectTool(EditorState state) {
        this.state = state;
        objects = state.objects();
    }

    @Override
    public void press(MapPointer at, boolean secondary) {
        MapObject only = state.object();
        int handle = only == null ? NO_HANDLE : handleAt(only.placement(), at);
        if (secondary) {
            if (only != null && handle != NO_HANDLE) {
                removeVertex(only, handle);
            }
        } else if (only != null && handle != NO_HANDLE) {
            drag = new Reshape(at, only, only.placement(), handle);
        } else if (only != null
                && at.shift()
                && only.placement().shape() instanceof Shape.Outline outline
                && outline.points().size() > 1
                && isOnOutline(only, at)) {
            drag = withNewVertex(only, outline, at);
        } else {
            MapObject found = at.shift() ? null : objectAt(at);
            if (found != null && !objects.isSelected(found.id())) {
                state.selectObject(found.id());
            }
            drag = found == null ? new Marquee(at) : new Move(at, found, objects.selected());
        }
    }

    @Override
    public void release(MapPointer at) {
        Drag ended = drag;
        drag = null;
        if (ended instanceof Reshape reshape) {
            setShape(reshape.object(), placementAt(reshape, at).shape());
        } else if (ended instanceof Move move && isClick(move, at)) {
            state.selectObject(move.grabbed().id());
        } else if (ended instanceof Move move) {
            Point shift = shiftAt(move, at);
            Map<Integer, Point> anchors = move.objects().stream()
                    .collect(Collectors.toMap(
                            MapObject::id, object -> object.placement().anchor().plus(shift)));
            objects.change(
                    "move " + ObjectEditor.inWords(anchors.size()),
                    move.objects().stream().map(MapObject::id).toList(),
                    now -> withAnchor(now, requireNonNull(anchors.get(now.id()))));
        } else if (ended instanceof Marquee marquee) {
            select(marquee, at);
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
        if (drag instanceof Reshape reshape) {
            return ToolPreview.of(reshape.object().withPlacement(placementAt(reshape, at)));
        }
        if (drag == null || isClick(drag, at)) {
            return ToolPreview.NONE;
        }
        if (drag instanceof Move move) {
            Point shift = shiftAt(move, at);
            return ToolPreview.of(move.objects().stream()
                    .map(object ->
                            withAnchor(object, object.placement().anchor().plus(shift)))
                    .toList());
        }
        return ToolPreview.of(CellShapes.between(drag.start().cell(), at.cell()));
    }

    /** A box leaves out what lies all around it, such as an area that covers the whole town. */
    private void select(Marquee marquee, MapPointer at) {
        boolean adds = marquee.start().shift();
        if (!isClick(marquee, at)) {
            CellBox box = CellShapes.between(marquee.start().cell(), at.cell());
            Stream<MapObject> touched = objects.shown().filter(object -> {
                CellBox cells = object.placement().cells();
                return cells.intersects(box) && !cells.union(box.grownBy(1)).equals(cells);
            });
            objects.select(Stream.concat(adds ? objects.selected().stream() : Stream.empty(), touched)
                    .map(MapObject::id)
                    .toList());
        } else if (adds) {
            Optional.ofNullable(objectAt(at)).ifPresent(object -> objects.toggle(object.id()));
        } else {
            state.selectObject(null);
        }
    }

    private static boolean isClick(Drag drag, MapPointer at) {
        return ObjectGeometry.distance(drag.start().place(), at.place()) < (double) at.reachSubunits() / 2;
    }

    private static Point shiftAt(Move move, MapPointer at) {
        int step =
                move.objects().stream().mapToInt(ObjectTool::snapSubunits).max().orElseThrow();
        return at.snap(ObjectGeometry.minus(at.place(), move.start().place()), step);
    }

    private static Placement placementAt(Reshape drag, MapPointer at) {
        boolean added = !drag.base().equals(drag.object().placement());
        return !added && isClick(drag, at)
                ? drag.base()
                : ObjectGeometry.withHandle(
                        drag.base(), drag.handle(), at.snap(at.place(), snapSubunits(drag.object())));
    }

    /** Objects that act on whole cells snap to whole cells, while walls and scenery snap to half cells. */
    private static int snapSubunits(MapObject object) {
        Role role = object.role();
        return Point.SUBUNITS_PER_CELL / (role instanceof Role.Wall || role instanceof Role.Scenery ? 2 : 1);
    }

    private static MapObject withAnchor(MapObject object, Point anchor) {
        Placement old = object.placement();
        return object.withPlacement(new Placement(old.z(), old.layerId(), anchor, old.shape(), old.rotationDegrees()));
    }

    private static Drag withNewVertex(MapObject object, Shape.Outline outline, MapPointer at) {
        int edge = ObjectGeometry.nearestEdge(ObjectGeometry.path(object.placement()), at.place());
        List<Point> points = new ArrayList<>(outline.points());
        points.add(edge + 1, points.get(edge));
        return new Reshape(
                at,
                object,
                ObjectGeometry.withShape(object.placement(), new Shape.Outline(points, outline.closed())),
                edge + 1);
    }

    private void removeVertex(MapObject object, int index) {
        if (object.placement().shape() instanceof Shape.Outline outline
                && outline.points().size() > (outline.closed() ? 3 : 2)) {
            List<Point> points = new ArrayList<>(outline.points());
            points.remove(index);
            setShape(object, new Shape.Outline(points, outline.closed()));
        }
    }

    private void setShape(MapObject object, Shape shape) {
        if (!shape.equals(object.placement().shape())) {
            objects.change(
                    "reshape an object",
                    List.of(object.id()),
                    now -> now.withPlacement(ObjectGeometry.withShape(now.placement(), shape)));
        }
    }

    private static int handleAt(Placement placement, MapPointer at) {
        List<Point> handles = ObjectGeometry.handles(placement);
        return IntStream.range(0, handles.size())
                .boxed()
                .min(Comparator.comparingDouble(i -> ObjectGeometry.distance(handles.get(i), at.place())))
                .filter(i -> ObjectGeometry.distance(handles.get(i), at.place()) <= (double) at.reachSubunits())
                .orElse(NO_HANDLE);
    }

    /**
     * The smallest object under the mouse, so that an object inside another can be selected. Among equals it is a
     * selected one, such as a copy that lies on its original.
     */
    private @Nullable MapObject objectAt(MapPointer at) {
        return objects.shown()
                .filter(object -> ObjectGeometry.contains(object.placement(), at.place()) || isOnOutline(object, at))
                .min(Comparator.<MapObject>comparingLong(object -> {
                            CellBox cells = object.placement().cells();
                            return cells.widthCells() * cells.heightCells();
                        })
                        .thenComparing(object -> !ObjectGeometry.contains(object.placement(), at.place()))
                        .thenComparing(object -> !objects.isSelected(object.id())))
                .orElse(null);
    }

    private static boolean isOnOutline(MapObject object, MapPointer at) {
        long halfWidth =
                object.role() instanceof Role.Wall wall ? (long) wall.widthUnits() * Point.SUBUNITS_PER_UNIT / 2 : 0;
        return ObjectGeometry.distance(object.placement(), at.place()) <= (double) (halfWidth + at.reachSubunits());
    }
}
