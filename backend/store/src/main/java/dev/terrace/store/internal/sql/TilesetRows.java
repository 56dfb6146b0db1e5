package dev.terrace.store.internal.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdException;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.PlainText;
import dev.terrace.world.internal.TileSwaps;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.Tileset;
import dev.terrace.world.tile.TileCatalog;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The world's tilesets. Each version of one is stored once, under its hash, and like an image it is never changed or
 * removed. So a map keeps the version that it names, whatever is imported beside it.
 */
record TilesetRows(Database database, TilesetCache cache) {
    /**
     * One of the world's tilesets, and its present version.
     *
     * @param source the names that its file goes by, or none if a builder made it or format 1 held it
     */
    record Entry(String name, List<String> source, ContentHash hash) {}

    TilesetRows(Database database) {
        this(database, new TilesetCache());
    }

    /** Format 1 kept tiles in each map. Of two tilesets with one name, the later stays its map's own. */
    static void migrate(Database database, Dialect dialect) {
        dialect.define(database, """
                CREATE TABLE tileset_versions (hash BLOB PRIMARY KEY, body BLOB NOT NULL, checksum INTEGER NOT NULL) STRICT;
                CREATE TABLE tilesets (
                    name TEXT PRIMARY KEY, source TEXT NOT NULL, hash BLOB NOT NULL, checksum INTEGER NOT NULL) STRICT
                """);
        TilesetRows rows = new TilesetRows(database);
        MapDefinitions definitions = new MapDefinitions(rows);
        for (long id : database.query("SELECT id FROM maps ORDER BY rank", row -> row.getLong(1))) {
            MapDefinition map = definitions.readUnlessDamaged(id);
            if (map != null) {
                Map<String, Entry> known = rows.entries();
                Tileset.namesIn(map.tiles()).stream()
                        .filter(name -> !known.containsKey(name))
                        .forEach(name -> rows.share(Tileset.within(name, map.tiles(), map.tileProperties())));
            }
        }
    }

    /** By name, without those that are damaged. */
    Map<String, Entry> entries() {
        Map<String, Entry> entries = new TreeMap<>();
        Table.TILESETS.scanIntact(
                database,
                "",
                row -> entries.put(
                        row.getString(1),
                        new Entry(
                                row.getString(1),
                                List.of(SqlStore.JSON.read(row.getString(2), String[].class, "a tileset's source")),
                                ContentHash.fromBytes(row.getBytes(3)))));
        return entries;
    }

    /** The present version of each, by name, without those that are damaged or removed. */
    List<Tileset> all() {
        return entries().values().stream()
                .map(this::unlessDamaged)
                .filter(tileset -> tileset != null && !tileset.tiles().types().isEmpty())
                .toList();
    }

    void put(Entry entry) {
        Table.TILESETS.put(
                database,
                entry.name(),
                SqlStore.JSON.write(entry.source()),
                entry.hash().toBytes());
    }

    /** Makes a tileset the world's, unless one that was imported has its name. */
    void share(Tileset tileset) {
        Entry old = entries().get(tileset.name());
        if (old == null || old.source().isEmpty()) {
            put(new Entry(tileset.name(), List.of(), putVersion(tileset)));
        }
    }

    /**
     * A tileset that loses all its tiles keeps its source and its tiles' properties. Editors know neither, and could not
     * bring them back when the removal is undone.
     */
    void change(String name, Edit.SwapTiles swap) {
        Entry entry = entries().get(name);
        Tileset stored = entry == null ? null : unlessDamaged(entry);
        Tileset old = stored != null ? stored : new Tileset(name, TileCatalog.EMPTY, Map.of());
        TileCatalog tiles = TileSwaps.apply(swap, old.tiles());
        if (!tiles.equals(old.tiles())) {
            put(new Entry(
                    name,
                    entry == null ? List.of() : entry.source(),
                    putVersion(new Tileset(name, tiles, old.tileProperties()))));
        }
    }

    /** Stores it even if it is there, which mends a damaged one. */
    ContentHash putVersion(Tileset tileset) {
        byte[] content = SqlStore.JSON.write(tileset).getBytes(UTF_8);
        ContentHash hash = ContentHash.of(content);
        Table.TILESET_VERSIONS.put(database, hash.toBytes(), Zstd.compress(content));
        cache.put(hash, tileset);
        return hash;
    }

    /** Throws a {@link TerraceException} that names the tileset if that version is missing or damaged. */
    Tileset version(String name, ContentHash hash) {
        return cache.get(hash, () -> read(database.name() + ": tileset " + PlainText.of(name), hash));
    }

    @Nullable
    Tileset unlessDamaged(Entry entry) {
        try {
            return version(entry.name(), entry.hash());
        } catch (TerraceException damaged) {
            return null;
        }
    }

    private Tileset read(String place, ContentHash hash) {
        byte[] body = Table.TILESET_VERSIONS.find(database, row -> row.getBytes(2), new Object[] {hash.toBytes()});
        String damaged = place + " is damaged or missing; import its maps again";
        try {
            byte[] content = body == null ? new byte[0] : Zstd.decompress(body);
            if (!ContentHash.of(content).equals(hash)) {
                throw new TerraceException(damaged);
            }
            return SqlStore.JSON.read(new String(content, UTF_8), Tileset.class, place);
        } catch (ZstdException e) {
            throw new TerraceException(damaged, e);
        }
    }
}
