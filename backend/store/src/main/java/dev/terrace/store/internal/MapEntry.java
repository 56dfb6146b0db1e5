package dev.terrace.store.internal;

import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import org.jspecify.annotations.Nullable;

/**
 * One value or timer that a game keeps on a map, or the removal of one.
 *
 * @param dueTick when a timer ends, on the world's clock
 * @param value null for a removal, and for a timer that carries none
 */
public record MapEntry(
        Kind kind, String name, long dueTick, @Nullable Property value, boolean isRemoval) {
    /** Each kind has names of its own. */
    public enum Kind {
        DATA,
        TIMER,
        /** Whether the door with this id was authored open. It is kept only while play has left the door the other way. */
        DOOR
    }

    public static MapEntry data(String name, Property value) {
        return new MapEntry(Kind.DATA, name, 0, value, false);
    }

    public static MapEntry timer(String name, long dueTick, @Nullable Property value) {
        return new MapEntry(Kind.TIMER, name, dueTick, value, false);
    }

    public static MapEntry door(int objectId, boolean authoredOpen) {
        return new MapEntry(Kind.DOOR, Integer.toString(objectId), 0, new Property.Flag(authoredOpen), false);
    }

    /** An object that is open or closed as its {@link Kind#DOOR} entry says, if it is a door and has one. */
    public static MapObject authoredDoor(MapObject object, @Nullable MapEntry entry) {
        return entry != null && entry.value instanceof Property.Flag open && object.role() instanceof Role.Door door
                ? object.withRole(door.withOpen(open.value()))
                : object;
    }

    public static MapEntry removal(Kind kind, String name) {
        return new MapEntry(kind, name, 0, null, true);
    }
}
