package dev.terrace.script.internal.api;

import dev.terrace.server.game.GameMap;
import dev.terrace.server.internal.game.ScriptServices;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.MapObject;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** An object as a script holds it, so that it always reads the present version. */
record ObjectAddress(GameMap map, int id) {
    MapObject get() {
        return present(map.object(id));
    }

    /** The version to base a change on, or null. Another server's map refuses the change if that conflicts with a later one. */
    @Nullable
    MapObject lastKnown() {
        return map.exists() ? ScriptServices.lastKnownObjects(map).get(id) : null;
    }

    private static MapObject present(@Nullable MapObject object) {
        if (object == null) {
            throw new TerraceException("the object was removed");
        }
        return object;
    }

    void change(UnaryOperator<MapObject> change) {
        map.edit(new Edit.PutObject(
                change.apply(present(ScriptServices.lastKnownObjects(map).get(id)))));
    }

    @Override
    public String toString() {
        return Integer.toString(id);
    }
}
