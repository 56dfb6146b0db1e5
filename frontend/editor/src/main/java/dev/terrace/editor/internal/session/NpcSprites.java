package dev.terrace.editor.internal.session;

import dev.terrace.art.internal.BuiltInArt;
import dev.terrace.client.internal.terrain.KnownSprites;
import dev.terrace.world.internal.media.GameSprite;
import dev.terrace.world.tile.Picture;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sprites that an NPC can have: those of the world, and the built-in ones. */
public final class NpcSprites {
    /** A sprite as it stands. {@code cellPx} of its pixels span a cell, or with 0 they are as large as the map's. */
    public record Still(Picture picture, int cellPx) {}

    private static final int SOUTH = 2;

    private final KnownSprites own;
    private final Map<String, Still> builtIn = new TreeMap<>();

    NpcSprites(KnownSprites own) {
        this.own = own;
        BuiltInArt.loadSprites(new HashMap<>())
                .forEach(sprite ->
                        builtIn.put(sprite.name(), new Still(sprite.standing().get(SOUTH), sprite.cellPx())));
    }

    /** The world's own come first. */
    public List<String> names() {
        return Stream.concat(own.names().stream().sorted(), builtIn.keySet().stream())
                .distinct()
                .toList();
    }

    public @Nullable Still find(String name) {
        GameSprite sprite = own.find(name);
        return sprite == null ? builtIn.get(name) : new Still(sprite.resting(), sprite.cellPx());
    }
}
