package dev.terrace.play.internal.view;

import dev.terrace.client.internal.terrain.KnownDefinitions;
import dev.terrace.client.internal.terrain.KnownSprites;
import dev.terrace.world.internal.media.GameSprite;
import dev.terrace.world.internal.media.MediaLimits;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Sprite;
import dev.terrace.world.tile.TileType;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the picture that a panel's icon names. Its image comes from {@link DecodedImages}. */
public final class Icons {
    /** The index of the picture that faces the viewer, among a sprite's four. */
    private static final int FACING_DOWN = 2;

    private final KnownSprites gameSprites;
    private final KnownDefinitions tiles;
    private final Map<String, Sprite> ownSprites;
    private final Map<String, @Nullable Frame> found = new HashMap<>();
    private long foundVersion;

    Icons(KnownSprites gameSprites, KnownDefinitions tiles, Map<String, Sprite> ownSprites) {
        this.tiles = tiles;
        this.gameSprites = gameSprites;
        this.ownSprites = ownSprites;
    }

    /** The game's art of this name, or else a built-in sprite, or a tile of the map. It is null if there is none, or none yet. */
    public @Nullable Frame frameOf(String name) {
        if (gameSprites.isComing(name)) {
            return null;
        }
        if (foundVersion != gameSprites.version() + tiles.typesVersion() || found.size() > MediaLimits.MAX_FILES) {
            foundVersion = gameSprites.version() + tiles.typesVersion();
            found.clear();
        }
        if (!found.containsKey(name)) {
            Picture picture = pictureOf(name);
            found.put(name, picture == null ? null : picture.frames().get(0));
        }
        return found.get(name);
    }

    private @Nullable Picture pictureOf(String name) {
        GameSprite art = gameSprites.find(name);
        Sprite own = ownSprites.get(name);
        if (art != null) {
            return art.resting();
        } else if (own != null) {
            return own.standing().get(FACING_DOWN);
        }
        TileType tile = tiles.find(name);
        return tile == null ? null : tile.picture();
    }
}
