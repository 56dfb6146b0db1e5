package dev.terrace.art.internal;

import dev.terrace.world.ContentHash;
import dev.terrace.world.tile.Sprite;
import dev.terrace.world.tile.TileCatalog;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** The tiles and sprites that ship with Terrace. docs/built-in-art.md lists them. Safe on any thread. */
public final class BuiltInArt {
    /** How many pixels of a picture span one cell. */
    public static final int CELL_PX = 32;

    private final TileCatalog tiles;
    private final List<Sprite> sprites;
    private final Map<ContentHash, byte[]> images = new LinkedHashMap<>();

    private BuiltInArt() {
        tiles = new TileCatalog(readSheet("tiles", SheetIndex::tileType, images), BuiltInTerrain.sets());
        sprites = loadSprites(images);
    }

    /** Reads the sheets, without decoding them. */
    public static BuiltInArt load() {
        return new BuiltInArt();
    }

    /** Reads the sprites alone, and puts their sheet in {@code images}. A client is sent its tiles by the server. */
    public static List<Sprite> loadSprites(Map<ContentHash, byte[]> images) {
        return readSheet("sprites", SheetIndex::sprite, images);
    }

    public TileCatalog tiles() {
        return tiles;
    }

    public List<Sprite> sprites() {
        return sprites;
    }

    /** The PNG images that the tiles and sprites are cut from. Do not change the arrays. */
    public Map<ContentHash, byte[]> images() {
        return Collections.unmodifiableMap(images);
    }

    private static <T> List<T> readSheet(
            String name, BiFunction<SheetIndex, String, T> entry, Map<ContentHash, byte[]> images) {
        byte[] png = Resources.bytes(BuiltInArt.class, name + ".png");
        SheetIndex index = new SheetIndex(ContentHash.of(png));
        images.put(index.image(), png);
        return Resources.lines(BuiltInArt.class, name + ".txt").stream()
                .map(line -> entry.apply(index, line))
                .toList();
    }
}
