package dev.terrace.formats.internal.tiled.tiles;

import dev.terrace.formats.internal.image.StoredImage;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.formats.internal.tiled.document.DocumentReader;
import dev.terrace.formats.internal.tiled.document.TiledElement;
import dev.terrace.formats.internal.tiled.document.TiledProject;
import dev.terrace.formats.internal.tiled.geometry.Orientations;
import dev.terrace.world.edit.TilesetSource;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileType;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All tilesets of a source's maps and templates, each read once. */
public final class TilesetLoader {
    static final int MAX_NAME_CHARS = 200;

    /** A collection of images states the size of its largest, which changes as images are added. */
    private static final PixelSize ANY_SIZE = new PixelSize(1, 1);

    private final DocumentReader documents;
    private final TileRegistry registry;
    private final ImportJob job;
    private final TiledProject project;
    private final Map<String, TiledTileset> byName = new LinkedHashMap<>();
    private final Map<Object, Supplier<TiledTileset>> bySource = new HashMap<>();

    public TilesetLoader(DocumentReader documents, TileRegistry registry, ImportJob job) {
        this.documents = documents;
        this.registry = registry;
        this.job = job;
        this.project = new TiledProject(job.source(), job::willRead, job.memory(), job.omitted());
    }

    public TiledProject project() {
        return project;
    }

    public TileRegistry registry() {
        return registry;
    }

    /** Reads the tilesets that a map or template lists. */
    public GidTable tableOf(TiledElement owner) {
        NavigableMap<Integer, Supplier<TiledTileset>> byFirstGid = new TreeMap<>();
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

    /**
     * The map's catalog: all placed types, and the unplaced tiles of as many tilesets as fit the limit. The world is given
     * every tileset whole.
     */
    public TileCatalog catalog() {
        makeUnplacedTypes(FormatLimits.MAX_SPARE_TILE_TYPES);
        Map<String, List<TerrainSet>> terrainSets = new LinkedHashMap<>();
        byName.forEach((name, tileset) -> terrainSets.put(name, new WangSets(tileset, registry, job).read()));
        TileCatalog catalog = new TileCatalog(
                registry.inOrderOf(byName.values()),
                terrainSets.values().stream().flatMap(List::stream).toList());
        byName.forEach((name, tileset) -> job.putTileset(
                name, () -> new TileCatalog(allTypesOf(tileset), Objects.requireNonNull(terrainSets.get(name)))));
        return catalog;
    }

    private void makeUnplacedTypes(int limit) {
        int room = limit;
        for (TiledTileset tileset : byName.values()) {
            int[] unplaced = unplacedIds(tileset, room);
            if (unplaced.length <= room) {
                room -= unplaced.length;
                IntStream.of(unplaced).forEach(id -> registry.nameOf(tileset, id));
            }
        }
    }

    private List<TileType> allTypesOf(TiledTileset tileset) {
        int room = Math.max(0, FormatLimits.MAX_PLACED_TILE_TYPES - registry.size());
        int[] unplaced = unplacedIds(tileset, room);
        if (unplaced.length <= room) {
            IntStream.of(unplaced).forEach(id -> registry.nameOf(tileset, id));
        } else {
            job.omitted().add("tiles that the map does not place, in large tilesets", tileset.label());
        }
        return registry.namesIn(tileset).entrySet().stream()
                .filter(type -> tileset.still(type.getKey()) != null)
                .map(type -> Objects.requireNonNull(registry.find(type.getValue())))
                .toList();
    }

    /** The ids of the tiles that have no type yet, or one more than {@code limit} of them. */
    private int[] unplacedIds(TiledTileset tileset, int limit) {
        Set<Integer> made = registry.namesIn(tileset).keySet();
        return tileset.ids().filter(id -> !made.contains(id)).limit(limit + 1L).toArray();
    }

    private Supplier<TiledTileset> open(TiledElement entry) {
        if (!entry.has("source")) {
            // The maps of a world often each embed the same tileset.
            Path folder = entry.file().toAbsolutePath().normalize().resolveSibling("");
            return bySource.computeIfAbsent(List.of(folder, entry.contentWithout("firstgid")), key -> add(entry, null));
        }
        Path file = job.files().find(entry.file(), entry.string("source"));
        return file == null
                ? missing(entry, "tileset")
                : bySource.computeIfAbsent(
                        file.toAbsolutePath().normalize(), key -> add(documents.read(file, "tileset"), file));
    }

    /** {@code ownFile} is null for a tileset that is embedded in a map. */
    private Supplier<TiledTileset> add(TiledElement source, @Nullable Path ownFile) {
        if (byName.size() == FormatLimits.MAX_TILESETS) {
            throw source.fault("there are more tilesets than the limit of " + FormatLimits.MAX_TILESETS);
        }
        TiledElement sheet = source.child("image");
        if (sheet != null && sheet.has("source") && job.files().find(sheet.file(), sheet.string("source")) == null) {
            return missing(sheet, "image");
        }
        StoredImage image = TilesetPictures.imageOf(source, job);
        Path file = ownFile != null ? ownFile : firstImageFile(source);
        PixelSize tile = image == null ? ANY_SIZE : Orientations.tileSize(source);
        String name = job.nameTileset(
                new TilesetSource(
                        nameFor(source.string("name")), file.toString(), tile, image == null ? null : image.hash()),
                byName::containsKey);
        TiledTileset tileset = new TiledTileset(source, name, project, job);
        byName.put(name, tileset);
        return () -> tileset;
    }

    /** Maps that embed a tileset have the same one if they name the same images. */
    private Path firstImageFile(TiledElement tileset) {
        return Stream.concat(Stream.of(tileset), tileset.children("tile").stream())
                .flatMap(owner -> owner.children("image").stream())
                .filter(image -> image.has("source"))
                .findFirst()
                .map(image -> image.referredFile("source", "image", job.files()))
                .orElse(tileset.file());
    }

    /** Stands for a tileset whose file or sheet is missing. It refuses the import only if one of its tiles is used. */
    private Supplier<TiledTileset> missing(TiledElement reference, String what) {
        String path = reference.string("source");
        job.willRead(SourceFiles.placeOf(reference.file(), path));
        job.warnings()
                .add("tilesets that no cell uses are left out, as these files are missing", SourceNames.quote(path));
        return () -> {
            throw reference.missing("source", what);
        };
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
