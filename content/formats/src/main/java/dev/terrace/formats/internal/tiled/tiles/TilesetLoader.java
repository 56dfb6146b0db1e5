package dev.terrace.formats.internal.tiled.tiles;

import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.formats.internal.tiled.document.DocumentReader;
import dev.terrace.formats.internal.tiled.document.TiledElement;
import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileCatalog;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** All tilesets of a source's maps and templates, each read once. */
public final class TilesetLoader {
    private static final int MAX_NAME_CHARS = 200;

    private final DocumentReader documents;
    private final TileRegistry registry;
    private final ImportJob job;
    private final Map<String, TiledTileset> byName = new LinkedHashMap<>();
    private final Map<Object, TiledTileset> bySource = new HashMap<>();

    public TilesetLoader(DocumentReader documents, TileRegistry registry, ImportJob job) {
        this.documents = documents;
        this.registry = registry;
        this.job = job;
    }

    public TileRegistry registry() {
        return registry;
    }

    /** Reads the tilesets that a map or template lists. */
    public GidTable tableOf(TiledElement owner) {
        NavigableMap<Integer, TiledTileset> byFirstGid = new TreeMap<>();
        for (TiledElement entry : owner.children("tileset")) {
            byFirstGid.put(entry.integer("firstgid", 1, Integer.MAX_VALUE), open(entry));
        }
        return new GidTable(byFirstGid, registry);
    }

    /** A tile of the type with this name, or null if no tileset has it. */
    public @Nullable Tile named(String typeName) {
        for (TiledTileset tileset : byName.values()) {
            int id = tileset.idOf(typeName);
            if (id >= 0) {
                return Tile.of(registry.place(tileset, id));
            }
        }
        return null;
    }

    /** Whether any tile has collision shapes. */
    public boolean haveShapes() {
        return byName.values().stream()
                .flatMap(tileset -> tileset.source().children("tile").stream())
                .anyMatch(tile -> tile.child("objectgroup") != null);
    }

    /** The map's catalog: all placed types, and the unplaced tiles of as many tilesets as fit the limit. */
    public TileCatalog catalog() {
        int room = FormatLimits.MAX_SPARE_TILE_TYPES;
        for (TiledTileset tileset : byName.values()) {
            Set<Integer> made = registry.namesIn(tileset).keySet();
            int[] spare = tileset.ids()
                    .filter(id -> !made.contains(id))
                    .limit(room + 1L)
                    .toArray();
            if (spare.length <= room) {
                room -= spare.length;
                IntStream.of(spare).forEach(id -> registry.nameOf(tileset, id));
            } else {
                job.omitted().add("tiles that the map does not place, in large tilesets", tileset.label());
            }
        }
        List<TerrainSet> terrainSets = byName.values().stream()
                .flatMap(tileset -> new WangSets(tileset, registry, job.omitted()).read().stream())
                .toList();
        return new TileCatalog(registry.inOrderOf(byName.values()), terrainSets);
    }

    private TiledTileset open(TiledElement entry) {
        if (!entry.has("source")) {
            // The maps of a world often each embed the same tileset.
            Path folder = entry.file().toAbsolutePath().normalize().resolveSibling("");
            return bySource.computeIfAbsent(List.of(folder, entry.contentWithout("firstgid")), key -> add(entry));
        }
        Path file = entry.referredFile("source", "tileset");
        return bySource.computeIfAbsent(file.toAbsolutePath().normalize(), key -> add(documents.read(file, "tileset")));
    }

    private TiledTileset add(TiledElement source) {
        if (byName.size() == FormatLimits.MAX_TILESETS) {
            throw source.fault("there are more tilesets than the limit of " + FormatLimits.MAX_TILESETS);
        }
        String name = SourceNames.unused(nameFor(source.string("name")), byName::containsKey);
        TiledTileset tileset = new TiledTileset(source, name, job);
        byName.put(name, tileset);
        return tileset;
    }

    /**
     * Turns the name that a tileset states into the one to use. Only the last part of a path is kept, since some tools
     * state the image's whole path, which differs between machines.
     */
    public static String nameFor(String stated) {
        String last = SourceFiles.lastPart(stated).strip();
        return last.isEmpty() ? "tileset" : SourceNames.shorten(last, MAX_NAME_CHARS);
    }
}
