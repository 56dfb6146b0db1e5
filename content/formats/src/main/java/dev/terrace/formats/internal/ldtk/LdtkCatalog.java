package dev.terrace.formats.internal.ldtk;

import dev.terrace.formats.internal.image.PixelConversion;
import dev.terrace.formats.internal.image.StoredImage;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The images and tile types of one project, each made when it is first needed. */
final class LdtkCatalog {
    /** The name of a tile on a tileset's grid, as opposed to a picture that is cut or made from it. */
    private static final Pattern GRID_TILE = Pattern.compile(".+:\\d+,\\d+");

    private final ImportJob job;
    private final LdtkDefinitions tilesets;
    private final Map<Integer, LdtkTileset> loaded = new TreeMap<>();
    private final Map<String, TileType> types = new LinkedHashMap<>();
    private final Map<Integer, Frame> colours = new HashMap<>();

    LdtkCatalog(ImportJob job, LdtkNode project) {
        this.job = job;
        this.tilesets = new LdtkDefinitions(project.get("defs").get("tilesets"), "tileset");
    }

    static boolean canDecode(LdtkNode path) {
        return !SourceNames.fold(path.text()).matches("(?s).*\\.(ase|aseprite)");
    }

    Path imageFile(LdtkNode path) {
        Path file = job.files().find(path.file(), path.text());
        if (file == null) {
            throw path.fault("the image " + SourceNames.quote(path.text()) + " is missing");
        }
        return file;
    }

    LdtkTileset tileset(LdtkNode uid) {
        return loaded.computeIfAbsent(uid.whole(), unused -> new LdtkTileset(tilesets.named(uid), this, job));
    }

    StoredImage store(Path file) {
        return job.images().store(file, OptionalInt.empty());
    }

    /** An empty image to draw on. There must be room for it twice, as it is encoded when it is stored. */
    BufferedImage newImage(int widthPx, int heightPx) {
        job.memory().checkRoom(job.source(), 2L * Integer.BYTES * widthPx * heightPx);
        return new BufferedImage(widthPx, heightPx, BufferedImage.TYPE_INT_ARGB);
    }

    StoredImage store(BufferedImage drawn) {
        return job.images().store(job.source(), PixelConversion.toPng(drawn), OptionalInt.empty());
    }

    /** A frame that shows a square of one colour. */
    Frame colour(int argb, int sidePx) {
        Frame known = colours.get(argb);
        if (known == null || known.widthPx() < sidePx) {
            WorldLimits.checkRange(
                    "the number of pixels in a coloured square",
                    (long) sidePx * sidePx,
                    1,
                    FormatLimits.MAX_DRAWN_PIXELS);
            BufferedImage square = newImage(sidePx, sidePx);
            Arrays.fill(((DataBufferInt) square.getRaster().getDataBuffer()).getData(), argb);
            known = new Frame(store(square).hash(), 0, 0, sidePx, sidePx, 0);
            colours.put(argb, known);
        }
        return new Frame(known.image(), 0, 0, sidePx, sidePx, 0);
    }

    @Nullable
    TileType find(String name) {
        return types.get(name);
    }

    /**
     * Adds a type that has a picture and no traits. A null frame, for a tile beyond its image, gives a type that is not
     * drawn.
     */
    TileType add(String name, @Nullable Frame frame, TileType.Form form, boolean keepsAspect) {
        if (frame == null) {
            job.warnings().add("tiles that lie beyond their image are not drawn", name);
        }
        Picture picture = frame == null ? null : new Picture(List.of(frame), 0, 0, false, keepsAspect);
        return add(new TileType(name, picture, Traits.NONE, form, null));
    }

    TileType add(TileType type) {
        WorldLimits.checkRange("the number of different tiles", types.size(), 0, FormatLimits.MAX_PLACED_TILE_TYPES);
        return types.computeIfAbsent(type.name(), unused -> type);
    }

    int size() {
        return types.size();
    }

    /** The map's catalog, with as many unplaced tiles as fit the limit. The world is given every tileset whole. */
    TileCatalog finish() {
        loaded.values().forEach(used -> used.addSpareTiles(FormatLimits.MAX_SPARE_TILE_TYPES));
        // The tiles of each tileset lie in a row, so that the map can be stored with the world's copy of them.
        TileCatalog own =
                new TileCatalog(Stream.concat(sorted(true), sorted(false)).toList());
        for (LdtkNode definition : tilesets.all()) {
            if (loaded.containsKey(definition.get("uid").whole()) || hasUsableImage(definition)) {
                LdtkTileset tileset = tileset(definition.get("uid"));
                job.putTileset(tileset.typePrefix(), () -> whole(tileset));
            } else if (definition.get("relPath").isPresent()) {
                job.omitted()
                        .add(
                                "unused tilesets whose image is missing or cannot be read",
                                SourceNames.quote(definition.get("identifier").text()));
            }
        }
        return own;
    }

    private boolean hasUsableImage(LdtkNode tileset) {
        LdtkNode path = tileset.get("relPath");
        return path.isPresent() && canDecode(path) && job.files().find(path.file(), path.text()) != null;
    }

    private TileCatalog whole(LdtkTileset tileset) {
        if (!tileset.addSpareTiles(FormatLimits.MAX_PLACED_TILE_TYPES)) {
            job.omitted().add("tiles that no level places, in large tilesets", SourceNames.quote(tileset.name()));
        }
        return new TileCatalog(sorted(true).toList());
    }

    private Stream<TileType> sorted(boolean onGrid) {
        return types.values().stream()
                .filter(type -> GRID_TILE.matcher(type.name()).matches() == onGrid)
                .sorted(Comparator.comparing(TileType::name));
    }
}
