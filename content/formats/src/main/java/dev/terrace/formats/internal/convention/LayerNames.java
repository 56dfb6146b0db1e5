package dev.terrace.formats.internal.convention;

import dev.terrace.formats.internal.source.SourceNames;
import java.util.List;
import java.util.regex.Pattern;

/** What the name of a layer, a tileset or a class suggests. Whatever its author says outright outranks this. */
public final class LayerNames {
    /** These words mean blocking wherever they stand in a name. */
    private static final Pattern COLLISION = Pattern.compile(".*(collision|collid).*");

    private static final Pattern OBSTACLE = Pattern.compile("obstacles?|impassables?|unwalkable");

    /** These mean it only on their own, as "solid sky" does not. */
    private static final Pattern SOLID = Pattern.compile("solids?|block(ed|ing|ers?)");

    private static final Pattern DENIAL = Pattern.compile("no|non|not|without|non?(collision|collid).*");
    private static final Pattern FILLER = Pattern.compile("layers?|maps?|tiles?|objects?|masks?|areas?|zones?|data|is");
    private static final Pattern MARKERS = Pattern.compile("meta|markers?|debug|invisible");

    /** The tilesets with which WorkAdventure marks zones, and The Mana World the height of the ground. */
    private static final Pattern KNOWN_MARKERS = Pattern.compile(".*specialzones.*|heights?(numbers)?");

    private static final Pattern CROSSING =
            Pattern.compile("(foot|draw)?bridges?|docks?|piers?|jetty|planks?|fords?|walkways?|stairs?|ladders?");
    private static final Pattern WATER = Pattern.compile("waters?|rivers?|lakes?|seas?|oceans?|ponds?");
    private static final Pattern STANDING = Pattern.compile(
            "(wall|tree|rock|stone|building|house|fence|cliff|mountain|block|barrier|border|hedge|object)s?|furniture");
    private static final Pattern EXIT = Pattern.compile("exits?|changepoints?");

    private LayerNames() {}

    public static boolean saysBlocking(String name) {
        List<String> words = telling(name);
        return !has(words, DENIAL)
                && (has(words, COLLISION) || has(words, OBSTACLE) || (words.size() == 1 && has(words, SOLID)));
    }

    /** Whether a name says "collision" and nothing of what is drawn, unlike "house-collisions" or "obstacles". */
    public static boolean saysOnlyBlocking(String name) {
        return saysBlocking(name)
                && telling(name).stream().allMatch(COLLISION.asMatchPredicate().or(SOLID.asMatchPredicate()));
    }

    /** Whether a tileset's or a layer's name is that of markers, which only an editor is meant to show. */
    public static boolean saysMarkers(String name) {
        return saysOnlyBlocking(name)
                || has(SourceNames.of(name), MARKERS)
                || KNOWN_MARKERS.matcher(SourceNames.joined(name)).matches();
    }

    static boolean mentionsCollision(String name) {
        return has(SourceNames.of(name), COLLISION);
    }

    public static boolean saysCrossing(String name) {
        return has(SourceNames.of(name), CROSSING);
    }

    public static boolean saysExit(String name) {
        return EXIT.matcher(SourceNames.joined(name)).matches();
    }

    public static boolean saysWater(String name) {
        return has(SourceNames.of(name), WATER);
    }

    /** Whether a name is that of things which usually block, although many games decide that tile by tile. */
    static boolean saysStanding(String name) {
        return has(SourceNames.of(name), STANDING);
    }

    private static List<String> telling(String name) {
        return SourceNames.of(name).stream()
                .filter(FILLER.asMatchPredicate().negate())
                .toList();
    }

    private static boolean has(List<String> words, Pattern wanted) {
        return words.stream().anyMatch(wanted.asMatchPredicate());
    }
}
