package dev.terrace.sim.internal.cells;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.Point;

/** An object with the cells that it covers, which are costly to work out. */
public record Sited(MapObject object, CellBox cells) {
    public static Sited of(MapObject object) {
        return new Sited(object, cellsOf(object.placement()));
    }

    public int id() {
        return object.id();
    }

    public int z() {
        return object.placement().z();
    }

    public boolean isClosedDoor() {
        return object.role() instanceof Role.Door door && !door.open();
    }

    private static CellBox cellsOf(Placement placement) {
        try {
            return placement.cells();
        } catch (TerraceException beyondTheEdge) {
            // A shape that sticks out of the coordinate range counts as the cell nearest to its anchor.
            int x = nearestCell(placement.anchor().x());
            int y = nearestCell(placement.anchor().y());
            return new CellBox(x, y, x, y);
        }
    }

    private static int nearestCell(long subunits) {
        long cell = Math.floorDiv(subunits, Point.SUBUNITS_PER_CELL);
        return (int) Math.max(-WorldLimits.MAX_COORDINATE_CELLS, Math.min(cell, WorldLimits.MAX_COORDINATE_CELLS));
    }
}
