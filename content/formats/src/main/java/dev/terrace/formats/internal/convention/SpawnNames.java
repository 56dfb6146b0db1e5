package dev.terrace.formats.internal.convention;

import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellBox;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Recognises the object that marks where players start. The word "spawn" is not enough, since many games also use it
 * for areas where monsters appear.
 */
public final class SpawnNames {
    /** The property that makes an object a place where portals arrive, as it does an area in WorkAdventure. */
    static final String ENTRY = "start";

    private static final Set<String> PLAYER = Set.of("player", "players", "hero");
    private static final Set<String> START = Set.of("spawn", "spawnpoint", "start", "starting", "startpoint");
    private static final Set<String> PLAYER_START = Set.of("playerspawn", "playerstart");
    private static final Set<String> NEUTRAL =
            Set.of("point", "position", "pos", "location", "marker", "default", "initial", "entity", "character");
    private static final Pattern OTHERS = Pattern.compile("(monster|mob|npc|item|creature)s?|enem(y|ies)");

    /** An object that is wider or taller than this is taken for an area, not a starting point. */
    private static final int MAX_SPOT_SIDE_CELLS = 2;

    private SpawnNames() {}

    /** Whether an object on the layer with this name plainly marks where players start. */
    public static boolean isPlayerSpawn(MapObject object, String layerName) {
        List<String> name = SourceNames.of(object.name());
        List<String> kind = SourceNames.of(object.kind());
        if (saysPlayerStart(name) || saysPlayerStart(kind) || (isEntry(object) && saysStart(object.name()))) {
            return true;
        }
        List<String> all = Stream.concat(name.stream(), kind.stream()).toList();
        if (!saysNothingElse(all)) {
            return false;
        }
        return hasAny(all, PLAYER) || (hasAny(all, START) && isBareSpot(object) && !isForOthers(layerName));
    }

    /** Whether the name of a layer or a class plainly means the players' start. "Spawn" alone does not. */
    public static boolean saysStart(String name) {
        List<String> words = SourceNames.of(name);
        return saysPlayerStart(words)
                || (saysNothingElse(words) && words.contains("start") && !name.matches(".*\\d.*"));
    }

    /** Whether an object says that players can arrive on it. */
    public static boolean isEntry(MapObject object) {
        return new PropertyBag(object.properties()).takeFlag(ENTRY).orElse(false);
    }

    private static boolean saysPlayerStart(List<String> words) {
        return saysNothingElse(words)
                && (hasAny(words, PLAYER_START) || (hasAny(words, PLAYER) && hasAny(words, START)));
    }

    private static boolean saysNothingElse(List<String> words) {
        return words.stream()
                .allMatch(
                        word -> Stream.of(PLAYER, START, PLAYER_START, NEUTRAL).anyMatch(set -> set.contains(word)));
    }

    private static boolean hasAny(List<String> words, Set<String> wanted) {
        return words.stream().anyMatch(wanted::contains);
    }

    private static boolean isBareSpot(MapObject object) {
        CellBox cells = object.placement().cells();
        return object.properties().isEmpty()
                && Math.max(cells.widthCells(), cells.heightCells()) <= MAX_SPOT_SIDE_CELLS;
    }

    private static boolean isForOthers(String layerName) {
        return SourceNames.of(layerName).stream().anyMatch(OTHERS.asMatchPredicate());
    }
}
