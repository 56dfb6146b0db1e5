package dev.terrace.formats.internal.tiled;

import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.source.Words;
import dev.terrace.formats.internal.tiled.document.Documents;
import dev.terrace.formats.internal.tiled.document.Element;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.TileTypes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** All tilesets of a map and of its templates, each read once, and the tile types that the map places. */
final class Tilesets implements TileTypes {
    private static final int MAX_NAME_CHARS = 200;

    private final Documents documents;
    private final ImportJob job;
    private final Map<String, Tileset> byName = new LinkedHashMap<>();
    private final Map<Path, Tileset> byFile = new HashMap<>();
    private final Map<String, TileType> placed = new HashMap<>();

    Tilesets(Documents documents, ImportJob job) {
        this.documents = documents;
        this.job = job;
    }

    /** Reads the tilesets that a map or template lists. */
    GidTable tableOf(Element owner) {
        NavigableMap<Integer, Supplier<Tileset>> byFirstGid = new TreeMap<>();
        for (Element entry : owner.children("tileset")) {
            byFirstGid.put(entry.integer("firstgid", 1, Integer.MAX_VALUE), open(entry));
        }
        return new GidTable(byFirstGid, this);
    }

    /** The type of a tile that the map places. */
    TileType place(Tileset tileset, int id) {
        TileType type = tileset.type(id);
        placed.put(type.name(), type);
        WorldLimits.checkRange("the number of different tiles", placed.size(), 0, FormatLimits.MAX_PLACED_TILE_TYPES);
        return type;
    }

    @Override
    public @Nullable TileType find(String name) {
        return placed.get(name);
    }

    /** The placed types, and the rest of as many tilesets as fit the limit. */
    TileCatalog catalog() {
        List<TileType> types = new ArrayList<>();
        int room = FormatLimits.MAX_SPARE_TILE_TYPES;
        for (Tileset tileset : byName.values()) {
            int[] spare = tileset.spareIds().limit(room + 1L).toArray();
            if (spare.length <= room) {
                room -= spare.length;
                IntStream.of(spare).forEach(tileset::type);
            } else {
                job.omitted().add("tiles that the map does not place, in large tilesets", tileset.label());
            }
            types.addAll(tileset.types());
        }
        return new TileCatalog(types);
    }

    private Supplier<Tileset> open(Element entry) {
        if (!entry.has("source")) {
            Tileset embedded = add(entry);
            return () -> embedded;
        }
        Path file = entry.referredFile("source", "tileset");
        if (!Documents.canRead(file)) {
            // It is no reason to refuse a map that places none of its tiles.
            job.omitted().add("tilesets in JSON that the map does not use", Words.quote(SourceFiles.name(file)));
            return () -> {
                throw Documents.unreadable(file);
            };
        }
        Tileset external =
                byFile.computeIfAbsent(file.toAbsolutePath().normalize(), key -> add(documents.read(file, "tileset")));
        return () -> external;
    }

    private Tileset add(Element source) {
        if (byName.size() == FormatLimits.MAX_TILESETS) {
            throw source.fault("there are more tilesets than the limit of " + FormatLimits.MAX_TILESETS);
        }
        String wanted = nameOf(source);
        String name = wanted;
        for (int count = 2; byName.containsKey(name); count++) {
            name = wanted + "~" + count;
        }
        Tileset tileset = new Tileset(source, name, job);
        byName.put(name, tileset);
        return tileset;
    }

    // Some tools name a tileset by the whole path of its image, which differs from machine to machine.
    private static String nameOf(Element source) {
        String name = source.string("name").replace('\\', '/');
        String last = name.substring(name.lastIndexOf('/') + 1).strip();
        return last.isEmpty() ? "tileset" : Words.shorten(last, MAX_NAME_CHARS);
    }
}
