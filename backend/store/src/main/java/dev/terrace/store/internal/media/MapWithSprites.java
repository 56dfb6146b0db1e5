package dev.terrace.store.internal.media;

import dev.terrace.world.ContentHash;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.ForwardingMapSource;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A stored map as players see it: a tile type with no picture has that of the world's sprite of its name. Immutable. */
public final class MapWithSprites extends ForwardingMapSource {
    private final MapDefinition definition;
    private final Map<ContentHash, byte[]> sheets = new HashMap<>();

    /** Reads the art of a world folder. A tile whose files are missing or bad stays without a picture. */
    public MapWithSprites(MapSource stored, Path world) {
        super(stored);
        Map<String, LoadedSprite> sprites =
                new MediaLoader(new MediaFolder(world)).refresh().sprites();
        TileCatalog tiles = stored.definition().tiles();
        List<TileType> drawn = new ArrayList<>();
        for (TileType type : tiles.types()) {
            LoadedSprite sprite = sprites.get(type.name());
            if (type.picture() == null && sprite != null) {
                drawn.add(sprite.drawing(type));
                sheets.put(sprite.sprite().image(), sprite.png());
            }
        }
        definition = stored.definition().withTiles(tiles.with(drawn));
    }

    @Override
    public MapDefinition definition() {
        return definition;
    }

    @Override
    public byte[] asset(ContentHash hash) {
        byte[] sheet = sheets.get(hash);
        return sheet != null ? sheet : super.asset(hash);
    }
}
