package dev.terrace.editor.internal.tool;

import dev.terrace.editor.internal.building.HouseBuilder;
import dev.terrace.editor.internal.edit.LayerCell;
import dev.terrace.editor.internal.paint.Flips;
import dev.terrace.editor.internal.paint.Stamp;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** Finds the objects that go with a copy of some cells, and works out where a stamp puts them down. */
public final class StampObjects {
    private StampObjects() {}

    /** The shown objects of the current level that lie wholly in a box, and the pictures that stand in it. */
    public static List<MapObject> within(CellBox box, EditorState state) {
        return state.objects().shown().filter(object -> isWithin(object, box)).toList();
    }

    /** Gives a stamp the objects of the box that it was copied from. */
    public static Stamp addTo(Stamp stamp, CellBox box, EditorState state) {
        List<MapObject> objects = within(box, state);
        String map = state.map().name();
        return objects.isEmpty()
                ? stamp
                : stamp.with(new Stamp.Contents(
                        map, box, ObjectCopies.of(map, objects).objects(), Flips.NONE));
    }

    /** The objects of a stamp that is centred on a cell, where its tiles may be painted. They still have their old ids. */
    static List<MapObject> at(Stamp stamp, CellPos centre, EditorState state) {
        Stamp.Contents contents = stamp.contents();
        if (contents == null) {
            return List.of();
        }
        CellPos corner = stamp.cornerAround(centre);
        return contents.objects().stream()
                .map(object -> moved(object, contents, corner, state))
                .filter(object -> {
                    CellPos cell = ObjectGeometry.standingCell(object);
                    return state.isSelected(cell)
                            && state.map()
                                    .has(new LayerCell(cell, object.placement().layerId()));
                })
                .toList();
    }

    private static boolean isWithin(MapObject object, CellBox box) {
        if (ObjectGeometry.isPicture(object)) {
            CellPos cell = ObjectGeometry.standingCell(object);
            return box.contains(cell.x(), cell.y());
        }
        if (object.placement().shape() instanceof Shape.Outline) {
            // A line along the box's right or bottom edge is counted in the next cells, but belongs to the box.
            Point min = Point.cornerOf(box.minX(), box.minY());
            Point max = Point.cornerOf(box.maxX() + 1, box.maxY() + 1);
            return ObjectGeometry.path(object.placement()).stream()
                    .allMatch(at -> at.x() >= min.x() && at.y() >= min.y() && at.x() <= max.x() && at.y() <= max.y());
        }
        return box.union(object.placement().cells()).equals(box);
    }

    private static MapObject moved(MapObject object, Stamp.Contents contents, CellPos corner, EditorState state) {
        CellBox box = contents.box();
        Point size = Point.cornerOf((int) box.widthCells(), (int) box.heightCells());
        UnaryOperator<Point> move = point -> contents.flips()
                .apply(ObjectGeometry.minus(point, Point.cornerOf(box.minX(), box.minY())), size)
                .plus(Point.cornerOf(corner.x(), corner.y()));
        Placement old = object.placement();
        Placement flat = ObjectGeometry.isPicture(object)
                ? upright(old, move)
                : flipped(old, move.apply(old.anchor()), contents.flips());
        int layerId = state.level().layer(old.layerId()) != null
                ? old.layerId()
                : state.layer().id();
        MapObject aimed = ObjectCopies.retargeted(object, state.map().name(), null);
        if (HouseBuilder.isStairs(object) && object.role() instanceof Role.Portal stairs) {
            CellPos to = stairs.target();
            aimed = object.withRole(new Role.Portal(
                    null, move.apply(Point.centreOf(to.x(), to.y())).cell(corner.z() + to.z() - old.z())));
        }
        return HouseBuilder.withGapFlipped(aimed, contents.flips())
                .withPlacement(new Placement(corner.z(), layerId, flat.anchor(), flat.shape(), flat.rotationDegrees()));
    }

    /** A picture goes where its foot goes, and is not turned over. */
    private static Placement upright(Placement old, UnaryOperator<Point> move) {
        Point foot = ObjectGeometry.foot(old);
        Point anchor = old.anchor().plus(ObjectGeometry.minus(move.apply(foot), foot));
        return new Placement(old.z(), old.layerId(), anchor, old.shape(), old.rotationDegrees());
    }

    private static Placement flipped(Placement old, Point anchor, Flips flips) {
        UnaryOperator<Point> flip = point -> flips.apply(point, Point.ZERO);
        Shape shape = old.shape();
        if (shape instanceof Shape.Outline outline) {
            shape = new Shape.Outline(outline.points().stream().map(flip).toList(), outline.closed());
        } else if (shape instanceof Shape.Box box) {
            shape = between(flip.apply(box.min()), flip.apply(box.max()), Shape.Box::new);
        } else if (shape instanceof Shape.Ellipse ellipse) {
            shape = between(flip.apply(ellipse.min()), flip.apply(ellipse.max()), Shape.Ellipse::new);
        }
        double degrees = old.rotationDegrees();
        if (degrees == 0 && shape instanceof Shape.Box box && old.shape() instanceof Shape.Box before) {
            // The anchor stays at the same corner, since the x and y fields and scripts read it as the object's place.
            Point shift = ObjectGeometry.minus(before.min(), box.min());
            Shape kept = new Shape.Box(before.min(), box.max().plus(shift));
            return new Placement(old.z(), old.layerId(), ObjectGeometry.minus(anchor, shift), kept, degrees);
        }
        return new Placement(
                old.z(), old.layerId(), anchor, shape, flips.mirrors() && degrees != 0 ? -degrees : degrees);
    }

    private static Shape between(Point a, Point b, BiFunction<Point, Point, Shape> shape) {
        return shape.apply(
                new Point(Math.min(a.x(), b.x()), Math.min(a.y(), b.y())),
                new Point(Math.max(a.x(), b.x()), Math.max(a.y(), b.y())));
    }
}
