package dev.terrace.sim.internal.cells;

import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;

/** An object with the cells that it covers, which are costly to work out. */
public record Sited(MapObject object, CellBox cells) {
    public static Sited of(MapObject object) {
        return new Sited(object, object.placement().cells());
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
}
