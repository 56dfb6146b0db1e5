package dev.terrace.store.internal.sql;

import dev.terrace.store.internal.MapEntry;
import dev.terrace.store.internal.SavedNpc;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.tilewall.DerivedWalls;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * All of a stored map but its chunks.
 *
 * @param definition null if it is damaged
 * @param authored by the ids of the objects
 */
record MapRecords(
        @Nullable MapDefinition definition,
        MapOrigin origin,
        List<MapObject> objects,
        Map<Integer, AuthoredObject> authored,
        List<SavedNpc> npcs,
        List<MapEntry> entries) {
    /** Leaves out what is damaged, since replacing a map is one way to mend it. */
    static MapRecords read(Database database, long mapId) {
        return read(database, mapId, new MapDefinitions(database).readUnlessDamaged(mapId));
    }

    /** The same for a map whose definition has been read. */
    static MapRecords read(Database database, long mapId, @Nullable MapDefinition definition) {
        List<MapObject> objects = new ArrayList<>();
        Map<Integer, AuthoredObject> authored = new TreeMap<>();

        Table.OBJECTS.scanIntact(
                database,
                "WHERE map = ? ORDER BY id",
                row -> addIfReadable(row.getString(3), MapObject.class, objects),
                mapId);
        Table.AUTHORED.scanIntact(
                database, "WHERE map = ?", row -> authored.put(row.getInt(2), AuthoredObject.read(row)), mapId);
        List<SavedNpc> npcs = new ArrayList<>();
        Table.NPCS.scanIntact(
                database,
                "WHERE map = ? ORDER BY id",
                row -> addIfReadable(row.getString(3), SavedNpc.class, npcs),
                mapId);
        return new MapRecords(
                definition,
                MapOrigin.of(database, mapId),
                objects,
                authored,
                npcs,
                new MapEntries(database).intactOf(mapId));
    }

    /** Whether a game made one of its objects, or changed its properties. In format 1, any property may be a game's. */
    boolean hasGameData(MapObject object) {
        AuthoredObject original = authored.get(object.id());
        return original != null
                ? !original.properties().equals(object.properties())
                : (origin.source() != null && !DerivedWalls.includes(object))
                        || !object.properties().isEmpty();
    }

    boolean isMadeByGame(MapObject object) {
        return !authored.containsKey(object.id()) && AuthoredObject.isMadeByGame(object, origin);
    }

    /** The entries without the originals, which hold only for the objects as they are. */
    List<MapEntry> gameEntries() {
        return entries.stream()
                .filter(entry -> entry.kind() != MapEntry.Kind.ORIGINAL)
                .toList();
    }

    /** Its objects as builders left them, and not as play did. It must have its definition. */
    List<MapObject> asAuthored() {
        return AuthoredVersions.of(Objects.requireNonNull(definition), objects, entries);
    }

    /** Writes the objects of a map that has none yet. */
    void putObjects(Database database, long mapId) {
        objects.forEach(object -> Table.OBJECTS.put(database, mapId, object.id(), SqlStore.JSON.write(object)));
        authored.forEach((id, object) -> object.put(database, mapId, id));
    }

    /** Replaces the map's objects, which are those of {@code stored}, by these. It writes only the rows that differ. */
    void replaceObjects(Database database, long mapId, MapRecords stored) {
        Set<MapObject> unchanged = new HashSet<>(stored.objects);
        unchanged.retainAll(new HashSet<>(objects));
        unchanged.removeIf(object -> !Objects.equals(authored.get(object.id()), stored.authored.get(object.id())));
        for (String table : List.of("objects", "authored")) {
            stored.objects.stream()
                    .filter(object -> !unchanged.contains(object))
                    .forEach(object ->
                            database.execute("DELETE FROM " + table + " WHERE map = ? AND id = ?", mapId, object.id()));
        }
        Map<Integer, AuthoredObject> changed = new TreeMap<>(authored);
        unchanged.forEach(object -> changed.remove(object.id()));
        new MapRecords(
                        definition,
                        origin,
                        objects.stream()
                                .filter(object -> !unchanged.contains(object))
                                .toList(),
                        changed,
                        npcs,
                        entries)
                .putObjects(database, mapId);
    }

    private static <T> void addIfReadable(String json, Class<T> type, List<T> records) {
        try {
            records.add(SqlStore.JSON.read(json, type, "it"));
        } catch (TerraceException damaged) {
            // A record that was damaged in format 1 was given a good checksum by the migration.
        }
    }
}
