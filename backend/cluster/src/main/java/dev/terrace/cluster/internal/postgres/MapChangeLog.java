package dev.terrace.cluster.internal.postgres;

import dev.terrace.cluster.internal.ClusterLimits;
import dev.terrace.store.internal.MapEntry;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.sql.Database;
import dev.terrace.store.internal.sql.SqlStore;
import dev.terrace.world.map.MapObject;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What each stored map's latest commits have done to its definition, objects, data and timers. With it the nodes'
 * mirrors follow a map without reading all of it again. Only a map's owner adds to its log.
 */
record MapChangeLog(Database database) {
    private static final String LAST = "SELECT coalesce(max(revision), 0) FROM map_changes WHERE map = maps.id";

    /** A state of a stored map. An import gives the map another id. */
    record Version(long mapId, long revision) {}

    record EntryName(MapEntry.Kind kind, String name) {
        static EntryName of(MapEntry entry) {
            return new EntryName(entry.kind(), entry.name());
        }
    }

    /** What one commit did to one map. It names each object and entry at most once, unless it {@code restored} the map. */
    record Changes(
            boolean restored,
            boolean definition,
            List<MapObject> objects,
            List<Integer> removedObjects,
            List<MapEntry> entries,
            List<EntryName> removedEntries) {}

    /** Call it in the transaction that makes the writes. */
    void append(String map, Collection<Write> writes) {
        Changes changes = changesIn(map, writes);
        if (changes.equals(changesIn(map, List.of()))) {
            return;
        }
        database.execute("""
                WITH next AS (SELECT id, (%s) + 1 AS number FROM maps WHERE name = ?),
                trimmed AS (DELETE FROM map_changes USING next WHERE map = id AND revision = number - ?)
                INSERT INTO map_changes SELECT id, number, ? FROM next""".formatted(LAST), map, ClusterLimits.LOGGED_COMMITS, SqlStore.JSON.write(changes));
    }

    /** The present version of each stored map, by name. */
    Map<String, Version> versions() {
        Map<String, Version> versions = new HashMap<>();
        database.scan(
                "SELECT name, id, (" + LAST + ") FROM maps WHERE name IS NOT NULL",
                row -> versions.put(row.getString(1), new Version(row.getLong(2), row.getLong(3))));
        return versions;
    }

    /** What leads from one version to another, oldest first, or null if the map must be read whole. */
    @Nullable
    List<Changes> between(Version from, Version to) {
        if (from.mapId() != to.mapId()) {
            return null;
        }
        List<Changes> found = database.query(
                "SELECT changes FROM map_changes WHERE map = ? AND revision > ? AND revision <= ? ORDER BY revision",
                row -> SqlStore.JSON.read(row.getString(1), Changes.class, database.name() + ": the log of a map"),
                to.mapId(),
                from.revision(),
                to.revision());
        return found.size() == to.revision() - from.revision() && found.stream().noneMatch(Changes::restored)
                ? found
                : null;
    }

    private static Changes changesIn(String map, Collection<Write> writes) {
        boolean restored = writes.stream()
                .anyMatch(write ->
                        write instanceof Write.Restore restore && restore.map().equals(map));
        boolean definition = false;
        List<MapObject> objects = new ArrayList<>();
        List<Integer> removedObjects = new ArrayList<>();
        List<MapEntry> entries = new ArrayList<>();
        List<EntryName> removedEntries = new ArrayList<>();
        for (Write write : writes) {
            if (write instanceof Write.Definition changed) {
                definition |= changed.map().name().equals(map);
            } else if (write instanceof Write.Thing thing && thing.map().equals(map)) {
                if (thing.object() == null) {
                    removedObjects.add(thing.id());
                } else {
                    objects.add(thing.object());
                }
            } else if (write instanceof Write.Entry put && put.map().equals(map)) {
                if (put.entry().isRemoval()) {
                    removedEntries.add(EntryName.of(put.entry()));
                } else {
                    entries.add(put.entry());
                }
            }
        }
        return new Changes(restored, definition, objects, removedObjects, entries, removedEntries);
    }
}
