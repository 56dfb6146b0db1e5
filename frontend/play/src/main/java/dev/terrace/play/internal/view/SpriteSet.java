package dev.terrace.play.internal.view;

import dev.terrace.art.internal.BuiltInArt;
import dev.terrace.world.ContentHash;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.tile.Sprite;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How actors look.
 *
 * @param sprites the first also stands in for any appearance that none is named for
 * @param images the PNG images that they are cut from
 */
public record SpriteSet(List<Sprite> sprites, Map<ContentHash, byte[]> images) {
    public SpriteSet {
        WorldLimits.checkRange("the number of sprites", sprites.size(), 1, Integer.MAX_VALUE);
        sprites = List.copyOf(sprites);
        images = Map.copyOf(images);
    }

    public static SpriteSet builtIn() {
        Map<ContentHash, byte[]> images = new HashMap<>();
        List<Sprite> sprites = BuiltInArt.loadSprites(images);
        return new SpriteSet(sprites, images);
    }
}
