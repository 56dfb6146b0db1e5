package dev.terrace.formats.internal.ldtk;

import dev.terrace.formats.internal.source.Words;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.Traits;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What an IntGrid value or a tagged tile does to its cell. Where two meet, the one that is listed later wins. */
enum Meaning {
    PLAIN("ladders?|stairs?|floors?|walkable|passable|empty|none|doors?"),
    HOLE("holes?|pits?|void|air|gaps?|chasms?|abyss"),
    CLOUD("clouds?"),
    WATER("waters?|rivers?|lakes?|seas?|oceans?"),
    FIRE("lava|magma|fire"),
    BRIDGE("bridges?"),
    SOLID("solids?|collisions?|colliders?|collide|blocks?|blocked|blocking|obstacles?|impassable"),
    WALL("walls?");

    private final Pattern words;

    Meaning(String words) {
        this.words = Pattern.compile(words);
    }

    /** What a name says, or null. Its last telling word counts, so a "wall_ladder" is a ladder. */
    static @Nullable Meaning of(String name) {
        List<String> words = Words.of(name);
        if (!Collections.disjoint(words, List.of("no", "non", "not", "bg", "background", "back"))) {
            return null;
        }
        Meaning found = null;
        for (String word : words) {
            for (Meaning meaning : values()) {
                found = meaning.words.matcher(word).matches() ? meaning : found;
            }
        }
        return found;
    }

    Meaning and(Meaning other) {
        return compareTo(other) >= 0 ? this : other;
    }

    boolean isSolid() {
        return this == SOLID || this == WALL;
    }

    /** All but solidity, which a layer of its own carries. */
    Traits traits() {
        return switch (this) {
            case PLAIN, BRIDGE, SOLID -> Traits.GROUND;
            case HOLE -> Traits.NONE;
            case CLOUD -> Traits.NONE.withFloor(Terrain.CLOUD);
            case WATER -> Traits.NONE.withFloor(Terrain.WATER);
            case FIRE -> Traits.NONE.withFloor(Terrain.FIRE);
            case WALL -> Traits.GROUND.withOpaque(true);
        };
    }
}
