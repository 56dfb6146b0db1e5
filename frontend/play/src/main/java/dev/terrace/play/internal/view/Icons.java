package dev.terrace.play.internal.view;

import dev.terrace.art.internal.BuiltInArt;
import dev.terrace.client.internal.terrain.KnownSprites;
import dev.terrace.world.internal.media.GameSprite;
import dev.terrace.world.internal.media.MediaLimits;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Sprite;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileType;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the picture that a panel's icon names. Its image comes from {@link DecodedImages}. */
public final class Icons {
    /** The index of the picture that faces the viewer, among a sprite's four. */
    private static final int FACING_DOWN = 2;

    private final KnownSprites gameSprites;
    private final Map<String, Sprite> ownSprites;
    private final Map<String, @Nullable Frame> found = new HashMap<>();
    private long foundVersion;
    private @Nullable TileCatalog builtInTiles;

    Icons(KnownSprites gameSprites, Map<String, Sprite> ownSprites) {
        this.gameSprites = gameSprites;
        this.ownSprites = ownSprites;
    }

    /** The game's art of this name, or else a built-in sprite or tile. It is null if there is none, or none yet. */
    public @Nullable Frame frameOf(String name) {
        if (gameSprites.isComing(name)) {
            return null;
        }
        if (foundVersion != gameSprites.version() || found.size() > MediaLimits.MAX_FILES) {
            foundVersion = gameSprites.version();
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
        if (builtInTiles == null) {
            builtInTiles = BuiltInArt.load().tiles();
        }
        TileType tile = builtInTiles.find(name);
        return tile == null ? null : tile.picture();
    }
}
