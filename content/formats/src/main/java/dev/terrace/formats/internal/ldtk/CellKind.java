package dev.terrace.formats.internal.ldtk;

import dev.terrace.formats.internal.rules.ImportRule;
import dev.terrace.formats.internal.rules.RuleMatcher;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.Traits;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What an IntGrid value or a tagged tile makes of its cell. If a cell has two kinds, the one that is declared later
 * wins.
 */
enum CellKind {
    PLAIN("ladders?|stairs?|floors?|walkable|passable|empty|none|doors?"),
    HOLE("holes?|pits?|void|air|gaps?|chasms?|abyss"),
    CLOUD("clouds?"),
    WATER("waters?|rivers?|lakes?|seas?|oceans?"),
    FIRE("lava|magma|fire"),
    BRIDGE("bridges?"),
    SOLID("solids?|collisions?|colliders?|collides?|blocks?|blocked|blocking|obstacles?|impassable"),
    WALL("walls?");

    private final Pattern words;

    CellKind(String words) {
        this.words = Pattern.compile(words);
    }

    /**
     * The kind that a name suggests, or null. The last word that is recognised decides, so a "wall_ladder" is a ladder.
     */
    static @Nullable CellKind of(String name) {
        List<String> words = SourceNames.of(name);
        if (!Collections.disjoint(words, List.of("no", "non", "not", "bg", "background", "back"))) {
            return null;
        }
        CellKind found = null;
        for (String word : words) {
            for (CellKind kind : values()) {
                found = kind.words.matcher(word).matches() ? kind : found;
            }
        }
        return found;
    }

    /** The kind that the user's rules give to the name of an IntGrid value or a tag, or else the one that it suggests. */
    static @Nullable CellKind of(String name, RuleMatcher rules) {
        if (rules.hasClass(ImportRule.Meaning.SOLID, name)) {
            return SOLID;
        }
        return rules.hasClass(ImportRule.Meaning.WATER, name) ? WATER : of(name);
    }

    CellKind and(CellKind other) {
        return compareTo(other) >= 0 ? this : other;
    }

    boolean isSolid() {
        return this == SOLID || this == WALL;
    }

    /** The traits of this kind apart from solidity, which is stored in a separate layer. */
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
