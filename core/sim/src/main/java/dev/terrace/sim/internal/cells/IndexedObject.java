package dev.terrace.sim.internal.cells;

import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.Point;

/** A map object together with the cells that it covers, which are kept because they are costly to work out. */
public record IndexedObject(MapObject object, CellBox cells) {
    public static IndexedObject of(MapObject object) {
        return new IndexedObject(object, object.placement().cells());
    }

    public int id() {
        return object.id();
    }

    public int z() {
        return object.placement().z();
    }

    /**
     * The point at which the object is seen and touched in one of its cells. For a small object this is its own middle
     * and not the cell's, because a thin wall may run between the two.
     */
    public Point pointIn(int x, int y) {
        Placement placement = object.placement();
        Point middle = placement.anchor();
        if (placement.shape() instanceof Shape.Box box && placement.rotationDegrees() == 0) {
            middle = middle.plus(new Point(
                    (box.min().x() + box.max().x()) / 2,
                    (box.min().y() + box.max().y()) / 2));
        } else if (!(placement.shape() instanceof Shape.Spot)) {
            return Point.centreOf(x, y);
        }
        boolean inCell = Math.floorDiv(middle.x(), Point.SUBUNITS_PER_CELL) == x
                && Math.floorDiv(middle.y(), Point.SUBUNITS_PER_CELL) == y;
        return inCell ? middle : Point.centreOf(x, y);
    }

    public boolean isClosedDoor() {
        return object.role() instanceof Role.Door door && !door.open();
    }
}
