package dev.terrace.store.internal.sql;

import dev.terrace.store.internal.Write;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.CustomData;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Property;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What its source and builders gave an object. Whatever else its properties hold is a game's data, and an object that
 * has no such record was made by a game.
 *
 * @param sourceId what tells it from the other objects of its source, or null if a builder made it
 */
record AuthoredObject(@Nullable String sourceId, Map<String, Property> properties) {
    private static final String BY_PLACE = "at ";

    /** For a source whose objects have no ids, where an object is the same one for as long as it stays in its place. */
    static String idByPlace(MapObject object) {
        Placement place = object.placement();
        return BY_PLACE + place.anchor().x() + " " + place.anchor().y() + " " + place.z() + " " + object.kind() + " "
                + object.name();
    }

    boolean isKnownByPlace() {
        return sourceId != null && sourceId.startsWith(BY_PLACE);
    }

    /** For an object that has no record. Format 1 kept none, so there an object counts as authored unless it shows otherwise. */
    static boolean isMadeByGame(MapObject object, MapOrigin origin) {
        return origin.source() != null
                || object.id() >= WorldLimits.FIRST_GAME_OBJECT_ID
                || CustomData.goesWithScript(object);
    }

    /** The ids of those of a map's objects that games made. */
    static Set<Integer> madeByGames(Database database, String map, List<MapObject> objects) {
        Set<Integer> unrecorded = Set.copyOf(database.query(
                "SELECT id FROM objects WHERE map = " + SqlStore.MAP_ID + " EXCEPT SELECT id FROM authored WHERE map = "
                        + SqlStore.MAP_ID,
                row -> row.getInt(1),
                map,
                map));
        MapRow row = unrecorded.isEmpty() ? null : MapRow.find(database, map);
        if (row == null) {
            return Set.of();
        }
        MapOrigin origin = MapOrigin.of(database, row.id());
        return objects.stream()
                .filter(object -> unrecorded.contains(object.id()) && isMadeByGame(object, origin))
                .map(MapObject::id)
                .collect(Collectors.toSet());
    }

    /** Notes a builder's change of an object, leaving out the game's data that the object held before it. */
    static void note(Database database, long mapId, Write.BuilderObject change) {
        MapObject before = change.before();
        MapObject after = change.after();
        if (after == null) {
            database.execute("DELETE FROM authored WHERE map = ? AND id = ?", mapId, change.id());
        } else if (before == null) {
            new AuthoredObject(null, after.properties()).put(database, mapId, change.id());
        } else {
            for (AuthoredObject old : Table.AUTHORED.queryIntact(
                    database, "WHERE map = ? AND id = ?", AuthoredObject::read, mapId, change.id())) {
                new AuthoredObject(
                                old.sourceId,
                                PropertyChanges.between(before.properties(), after.properties())
                                        .applyTo(old.properties))
                        .put(database, mapId, change.id());
            }
        }
    }

    static AuthoredObject read(ResultSet row) throws SQLException {
        return SqlStore.JSON.read(row.getString(3), AuthoredObject.class, "object " + row.getInt(2) + " as authored");
    }

    void put(Database database, long mapId, int objectId) {
        Table.AUTHORED.put(database, mapId, objectId, SqlStore.JSON.write(this));
    }
}
