package dev.terrace.store.internal.media;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * A world's art and sound at one moment.
 *
 * @param problems one line for each sprite or sound whose files are bad now, by their stem, such as {@code art/slime}
 */
public record MediaSet(
        Map<String, LoadedSprite> sprites, Map<String, LoadedSound> sounds, Map<String, String> problems) {
    public MediaSet {
        sprites = Map.copyOf(sprites);
        sounds = Map.copyOf(sounds);
        problems = Collections.unmodifiableMap(new TreeMap<>(problems));
    }

    public boolean isBadSprite(String name) {
        return problems.containsKey(MediaFiles.ART + "/" + name);
    }

    public boolean isBadSound(String name) {
        return problems.containsKey(MediaFiles.SOUNDS + "/" + name);
    }
}
