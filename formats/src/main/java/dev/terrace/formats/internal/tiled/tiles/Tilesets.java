package dev.terrace.formats.internal.tiled.tiles;

import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.source.Words;
import dev.terrace.formats.internal.tiled.document.Documents;
import dev.terrace.formats.internal.tiled.document.Element;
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
public final class Tilesets {
    private static final int MAX_NAME_CHARS = 200;

    private final Documents documents;
    private final TileRegistry registry;
    private final ImportJob job;
    private final Map<String, Tileset> byName = new LinkedHashMap<>();
    private final Map<Object, Tileset> bySource = new HashMap<>();

    public Tilesets(Documents documents, TileRegistry registry, ImportJob job) {
        this.documents = documents;
        this.registry = registry;
        this.job = job;
    }

    public TileRegistry registry() {
        return registry;
    }

    /** Reads the tilesets that a map or template lists. */
    public GidTable tableOf(Element owner) {
        NavigableMap<Integer, Tileset> byFirstGid = new TreeMap<>();
        for (Element entry : owner.children("tileset")) {
            byFirstGid.put(entry.integer("firstgid", 1, Integer.MAX_VALUE), open(entry));
        }
        return new GidTable(byFirstGid, registry);
    }

    /** A tile of the type with this name, or null if no tileset has it. */
    public @Nullable Tile named(String typeName) {
        for (Tileset tileset : byName.values()) {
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

    /** The placed types, and the rest of as many tilesets as fit the limit. */
    public TileCatalog catalog() {
        int room = FormatLimits.MAX_SPARE_TILE_TYPES;
        for (Tileset tileset : byName.values()) {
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

    private Tileset open(Element entry) {
        if (!entry.has("source")) {
            // The maps of a world often each embed the same tileset.
            Path folder = entry.file().toAbsolutePath().normalize().resolveSibling("");
            return bySource.computeIfAbsent(List.of(folder, entry.contentWithout("firstgid")), key -> add(entry));
        }
        Path file = entry.referredFile("source", "tileset");
        return bySource.computeIfAbsent(file.toAbsolutePath().normalize(), key -> add(documents.read(file, "tileset")));
    }

    private Tileset add(Element source) {
        if (byName.size() == FormatLimits.MAX_TILESETS) {
            throw source.fault("there are more tilesets than the limit of " + FormatLimits.MAX_TILESETS);
        }
        String name = Words.unused(nameFor(source.string("name")), byName::containsKey);
        Tileset tileset = new Tileset(source, name, job);
        byName.put(name, tileset);
        return tileset;
    }

    /** The name for a tileset that states this. Some tools state the whole path of its image, which differs between machines. */
    public static String nameFor(String stated) {
        String last = SourceFiles.lastPart(stated).strip();
        return last.isEmpty() ? "tileset" : Words.shorten(last, MAX_NAME_CHARS);
    }
}
