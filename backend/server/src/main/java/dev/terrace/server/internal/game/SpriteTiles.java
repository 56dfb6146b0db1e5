package dev.terrace.server.internal.game;

import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.media.MediaLibrary;
import dev.terrace.store.internal.media.LoadedSprite;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.EditExpander;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.util.ArrayList;
import java.util.List;

/**
 * Lets a game's edits use sprites as tiles. The map gets a tile type of the sprite's name that has traits and no
 * picture, and players are sent it with the sprite's. So the stored map is whole whatever becomes of the file.
 */
final class SpriteTiles {
    private SpriteTiles() {}

    /** Adds the types that an edit needs to its map, and renews their traits. A type with a picture is left alone. */
    static void defineFor(Edit edit, RunningMap map, MediaLibrary library) {
        List<TileType> needed = new ArrayList<>();
        for (String name : EditExpander.tilesOf(edit).map(Tile::type).distinct().toList()) {
            TileType known = map.definition().tiles().find(name);
            LoadedSprite sprite = library.sprite(name);
            if (known == null ? library.hasSprite(name) : sprite != null && known.picture() == null) {
                TileType type = TileType.of(name, null, sprite == null ? Traits.GROUND : sprite.tileTraits());
                if (!type.equals(known)) {
                    needed.add(type);
                }
            }
        }
        if (!needed.isEmpty()) {
            map.edits().submitFromGame(new Edit.PutTileTypes(needed));
        }
    }
}
