package dev.terrace.store.internal.sql;

import dev.terrace.world.ContentHash;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a stored map came from, and whether it still is what its source made.
 *
 * @param source as in {@link ImportRequest#source}, or null for a map of format 1, which did not record it
 * @param edited whether builders have changed the map since, or may have
 * @param game what is known of a map that was imported with a whole game, and null for any other
 */
record MapOrigin(
        @Nullable List<String> source,
        boolean edited,
        @Nullable GamePart game) {
    /**
     * A map's place in an imported game.
     *
     * @param source the names that the game's folder or project goes by
     * @param digest the hash of all that the import made of the map's file
     */
    record GamePart(List<String> source, ContentHash digest) {}

    static final MapOrigin EDITOR = new MapOrigin(List.of(), true);

    MapOrigin(@Nullable List<String> source, boolean edited) {
        this(source, edited, null);
    }

    /** If the record is damaged, the map is taken to be someone's work. */
    static MapOrigin of(Database database, long mapId) {
        return Table.ORIGINS
                .queryIntact(
                        database,
                        "WHERE map = ?",
                        row -> SqlStore.JSON.read(row.getString(2), MapOrigin.class, "a map's origin"),
                        mapId)
                .stream()
                .findAny()
                .orElse(new MapOrigin(null, true));
    }

    void put(Database database, long mapId) {
        Table.ORIGINS.put(database, mapId, SqlStore.JSON.write(this));
    }

    boolean isFrom(List<String> otherSource) {
        return source != null && !Collections.disjoint(source, otherSource);
    }
}
