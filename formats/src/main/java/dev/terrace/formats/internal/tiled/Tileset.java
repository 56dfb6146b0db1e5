package dev.terrace.formats.internal.tiled;

import dev.terrace.formats.internal.convention.TileTraits;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.source.Notes;
import dev.terrace.formats.internal.source.Words;
import dev.terrace.formats.internal.tiled.document.Element;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One tileset. It makes a tile type for each tile that is asked for. */
final class Tileset {
    private static final Set<String> PARTS =
            Set.of("image", "tile", "tileoffset", "properties", "grid", "transformations", "editorsettings");

    private final Element source;
    private final String name;
    private final ImportJob job;
    private final Notes omitted;
    private final TilePictures pictures;
    private final Traits traits;
    private final Map<Integer, Element> tiles = new HashMap<>();
    private final NavigableMap<Integer, TileType> types = new TreeMap<>();

    /** {@code name} is unique in the map, and starts the name of each tile type. */
    Tileset(Element source, String name, ImportJob job) {
        this.source = source;
        this.name = name;
        this.job = job;
        this.omitted = job.omitted();
        pictures = new TilePictures(source, label(), job);
        traits = TileTraits.apply(
                Traits.GROUND,
                TiledProperties.of(source, omitted),
                unused -> omitted.add("tileset properties", Words.quote(unused)));
        source.children("tile").forEach(tile -> tiles.put(TilePictures.idOf(tile), tile));
        noteOmissions();
    }

    String label() {
        return Words.quote(name);
    }

    Element source() {
        return source;
    }

    TilePictures pictures() {
        return pictures;
    }

    /** What the tileset says of one tile, or null if it says nothing. */
    @Nullable
    Element tile(int id) {
        return tiles.get(id);
    }

    TileType type(int id) {
        return types.computeIfAbsent(id, this::newType);
    }

    /** The types that have been asked for, by id. */
    Collection<TileType> types() {
        return types.values();
    }

    /** The ids of tiles that have a picture, and have not been asked for. */
    IntStream spareIds() {
        return pictures.ids().filter(id -> !types.containsKey(id));
    }

    private TileType newType(int id) {
        Element tile = tiles.get(id);
        String typeName = name + "/" + pictures.key(id);
        Picture picture = pictures.picture(id, tile == null ? null : tile.child("animation"));
        if (picture == null) {
            job.warnings().add("tiles that their tileset lacks are kept with no picture", typeName);
        }
        return TileType.of(typeName, picture, tile == null ? traits : traitsOf(tile));
    }

    private Traits traitsOf(Element tile) {
        if (!TiledProperties.kindOf(tile).isEmpty()) {
            omitted.add("classes of tiles, except on objects", Words.quote(TiledProperties.kindOf(tile)));
        }
        Element shapes = tile.child("objectgroup");
        if (shapes != null && shapes.child("object") != null) {
            omitted.add("collision shapes of tiles, in tilesets", label());
        }
        if (tile.has("probability")) {
            omitted.add("probabilities of tiles, in tilesets", label());
        }
        return TileTraits.apply(
                traits,
                TiledProperties.of(tile, omitted),
                unused -> omitted.add("tile properties that set no trait", Words.quote(unused)));
    }

    private void noteOmissions() {
        for (Element part : source.children()) {
            if (part.tag().equals("wangsets") || part.tag().equals("terraintypes")) {
                omitted.add("terrain sets, in tilesets", label());
            } else if (!PARTS.contains(part.tag())) {
                omitted.add("unknown elements", "<" + part.tag() + ">");
            }
        }
        if (source.string("fillmode").equals("preserve-aspect-fit")) {
            omitted.add("the fill mode, so scaled tiles are stretched, in tilesets", label());
        }
        if (!TiledProperties.kindOf(source).isEmpty()) {
            omitted.add("classes of tilesets", label());
        }
    }
}
