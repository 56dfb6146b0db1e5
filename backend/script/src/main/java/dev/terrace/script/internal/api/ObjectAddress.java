package dev.terrace.script.internal.api;

import dev.terrace.server.game.GameMap;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.MapObject;
import java.util.function.UnaryOperator;

/** An object as a script holds it, so that it always reads the present version. */
record ObjectAddress(GameMap map, int id) {
    MapObject get() {
        MapObject object = map.object(id);
        if (object == null) {
            throw new TerraceException("the object was removed");
        }
        return object;
    }

    void change(UnaryOperator<MapObject> change) {
        map.edit(new Edit.PutObject(change.apply(get())));
    }

    @Override
    public String toString() {
        return Integer.toString(id);
    }
}
