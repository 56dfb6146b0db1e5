package dev.terrace.server.internal.map;

import dev.terrace.store.internal.MapEntry;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import org.jspecify.annotations.Nullable;

/** Remembers how each door of a map was authored, for as long as play has it stand the other way. Tick thread only. */
final class AuthoredDoors {
    private final SavedMapState state;

    AuthoredDoors(SavedMapState state) {
        this.state = state;
    }

    MapObject asAuthored(MapObject object) {
        return object.role() instanceof Role.Door ? MapEntry.authoredDoor(object, entryOf(object.id())) : object;
    }

    void noteChange(@Nullable MapObject before, @Nullable MapObject after) {
        if (before == null || !(asAuthored(before).role() instanceof Role.Door authored)) {
            return;
        }
        if (after != null && after.role() instanceof Role.Door door && door.open() != authored.open()) {
            state.accept(MapEntry.door(before.id(), authored.open()));
        } else {
            forget(before.id());
        }
    }

    /** Takes the way that a door stands now as the authored one. */
    void forget(int id) {
        if (entryOf(id) != null) {
            state.accept(MapEntry.removal(MapEntry.Kind.DOOR, Integer.toString(id)));
        }
    }

    private @Nullable MapEntry entryOf(int id) {
        return state.find(MapEntry.Kind.DOOR, Integer.toString(id));
    }
}
