package dev.terrace.formats.internal.atrinik;

import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.Traits;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the built-in tile that best matches an Atrinik object, from the words in its own name and its archetype's.
 */
final class TileMatcher {
    private record Rule(int rank, String tile) {}

    private static final List<String> ENDINGS = List.of("", "s", "es", "d", "ed", "en", "y");

    /** In these tables the last word of each line is a tile, and the other words select it. Earlier lines win. */
    private static final Map<String, Rule> FLOORS = rules("""
            roof red-roof
            grass lawn meadow grass
            moss swamp forest jungle moss
            sand desert beach sand
            snow ice marble white marble-floor
            wood plank parquet bridge plank-floor
            cobble road street cobble
            pave paving tile paving
            dirt earth mud path path
            field farm soil soil
            carpet rug carpet
            cave rock cellar-floor
            """);

    private static final Map<String, Rule> THINGS = rules("""
            roof red-roof
            carpet rug carpet
            pine fir conifer evergreen pine
            palm palm
            tree oak
            bush shrub hedge bush
            flower blooms
            reed plant fern reeds
            wheat corn wheat
            fence railing fence
            torch sconce brazier candle torch
            lamp lantern lamp
            fireplace campfire oven stove forge hearth
            pillar column statue pedestal pillar
            altar shrine crystal shrine
            fountain basin fountain
            well well
            shelf bookcase cabinet cupboard shelves
            table desk counter table
            chair stool throne stool
            bench bench
            bed bed
            chest chest
            barrel keg cauldron amphora barrel
            box crate crate
            sign signpost
            boat ship boat
            flag banner flag
            log logs
            rock boulder stalagmite grave rock
            """);

    private static final Map<String, Rule> WALLS = rules("""
            wood log timber timber
            marble temple white temple
            """);

    /**
     * Atrinik's layer for decorations that hang on walls. They get no tile, since the built-in ones stand on the floor.
     */
    private static final int WALL_DECORATION_LAYER = 7;

    private TileMatcher() {}

    /** The name of the matching tile or set of walls, or null if nothing matches. */
    static @Nullable String of(AtrinikObject object, Traits traits) {
        if (object.isHidden()) {
            return null;
        }
        List<String> words = SourceNames.of(object.archetype().name() + " " + object.text("name"));
        if (traits.floor() && !traits.solid()) {
            return floorLike(words, traits.terrain());
        }
        if (object.isExit() && !traits.solid()) {
            LinkDirection side = LinkDirection.numbered(object.number("last_heal"));
            boolean up = side == LinkDirection.UP || words.contains("up");
            return up ? "stairs-up" : side == LinkDirection.DOWN || words.contains("down") ? "stairs-down" : "plate";
        }
        String like = find(THINGS, words);
        boolean wall = traits.solid() && traits.opaque();
        if (wall && (like == null || words.contains("wall"))) {
            return material(object) + "-wall";
        }
        if (traits.solid() && like == null) {
            return !Collections.disjoint(words, List.of("wall", "window", "grate", "gate")) ? "glass" : "rock";
        }
        return !traits.solid() && object.number("layer") == WALL_DECORATION_LAYER && !words.contains("roof")
                ? null
                : like;
    }

    /** The built-in material, such as "stone", for a wall or a door. */
    static String material(AtrinikObject object) {
        return Objects.requireNonNullElse(
                find(WALLS, SourceNames.of(object.archetype().name() + " " + object.text("name"))), "stone");
    }

    private static String floorLike(List<String> words, Set<Terrain> terrains) {
        if (terrains.contains(Terrain.FIRE)) {
            return "lava";
        }
        if (terrains.contains(Terrain.WATER)) {
            return words.contains("deep") ? "deep-water" : "water";
        }
        return terrains.contains(Terrain.CLOUD)
                ? "cloud"
                : Objects.requireNonNullElse(find(FLOORS, words), "stone-floor");
    }

    private static @Nullable String find(Map<String, Rule> rules, List<String> words) {
        return words.stream()
                .map(rules::get)
                .filter(Objects::nonNull)
                .min(Comparator.comparingInt(Rule::rank))
                .map(Rule::tile)
                .orElse(null);
    }

    private static Map<String, Rule> rules(String table) {
        Map<String, Rule> byWord = new HashMap<>();
        table.lines().forEachOrdered(line -> {
            List<String> words = List.of(line.split(" ", -1));
            Rule rule = new Rule(byWord.size(), words.get(words.size() - 1));
            for (String word : words.subList(0, words.size() - 1)) {
                ENDINGS.forEach(ending -> byWord.putIfAbsent(word + ending, rule));
            }
        });
        return Map.copyOf(byWord);
    }
}
