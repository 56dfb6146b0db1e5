package dev.terrace.formats.internal.convention;

import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.map.Property;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Edges;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The properties that close single sides of a tile. */
public final class EdgeProperties {
    private static final String NO_ENTRY = "no_entry";
    private static final String NO_EXIT = "no_exit";

    /** Grid-engine's {@code ge_collide_left}, and the like of Phaser's {@code collideLeft}. */
    private static final Pattern ONE_SIDE = Pattern.compile("(?:ge)?(?:collides?|collision|block(?:ed|s)?)(\\w{2,})");

    private static final Map<Direction, Pattern> SIDE_NAMES = Map.of(
            Direction.N, Pattern.compile("n|north|up|top"),
            Direction.E, Pattern.compile("e|east|right"),
            Direction.S, Pattern.compile("s|south|down|bottom"),
            Direction.W, Pattern.compile("w|west|left"));

    private EdgeProperties() {}

    /** Terrace's own properties: these edges with one applied, or null if it is not one of them. */
    static @Nullable Edges apply(Edges edges, String name, Property value) {
        Set<Direction> sides = sidesOf(value);
        if (sides == null) {
            return null;
        }
        return switch (name) {
            case NO_ENTRY -> plus(edges, new Edges(sides, Set.of()));
            case NO_EXIT -> plus(edges, new Edges(Set.of(), sides));
            case "fence" -> plus(edges, new Edges(sides, sides));
            case "ledge" -> sides.stream().map(Edges::ledge).reduce(edges, EdgeProperties::plus);
            default -> null;
        };
    }

    /** The inverse of {@link #apply}. */
    static Map<String, Property> describe(Edges edges) {
        Map<String, Property> properties = new TreeMap<>();
        Map.of(NO_ENTRY, edges.noEntry(), NO_EXIT, edges.noExit()).forEach((name, sides) -> {
            if (!sides.isEmpty()) {
                properties.put(
                        name,
                        new Property.Text(sides.stream().map(Direction::name).collect(Collectors.joining(", "))));
            }
        });
        return properties;
    }

    /** The sides that the properties of other games close. */
    public static Edges ofOtherGames(Map<String, Property> properties) {
        Set<Direction> noEntry = new HashSet<>();
        properties.forEach((name, value) -> {
            Matcher property = ONE_SIDE.matcher(SourceNames.joined(name));
            Direction side = property.matches() ? sideOf(property.group(1)) : null;
            if (side != null && Boolean.TRUE.equals(PropertyValues.flag(value))) {
                noEntry.add(side);
            }
        });
        // Tuxemon lists the open sides. A tile that lists only its exits is entered through the other sides.
        PropertyBag bag = new PropertyBag(properties);
        Optional<Set<Direction>> entries = bag.take(EdgeProperties::sidesOf, "enter_from", "enter");
        // "exit" alone is too common a name for other things.
        Set<Direction> exits = bag.take(EdgeProperties::sidesOf, "exit_from", "exit_to")
                .or(() -> entries.flatMap(unused -> bag.take(EdgeProperties::sidesOf, "exit")))
                .orElse(Set.of());
        noEntry.addAll(entries.filter(sides -> !sides.isEmpty() || exits.isEmpty())
                .map(EdgeProperties::allBut)
                .orElse(exits));
        return new Edges(noEntry, exits.isEmpty() ? Set.of() : allBut(exits));
    }

    static Edges plus(Edges one, Edges other) {
        return new Edges(union(one.noEntry(), other.noEntry()), union(one.noExit(), other.noExit()));
    }

    private static Set<Direction> union(Set<Direction> one, Set<Direction> other) {
        return Stream.concat(one.stream(), other.stream()).collect(Collectors.toSet());
    }

    private static Set<Direction> allBut(Set<Direction> sides) {
        return Edges.SIDES.stream().filter(side -> !sides.contains(side)).collect(Collectors.toSet());
    }

    /** The sides in a text such as "left, down", or null if it holds anything else. */
    private static @Nullable Set<Direction> sidesOf(Property value) {
        String text = PropertyValues.text(value);
        List<String> words = SourceNames.of(text);
        boolean sound = value instanceof Property.Text
                && words.isEmpty() == text.isEmpty()
                && words.stream().allMatch(word -> sideOf(word) != null);
        return sound ? words.stream().map(EdgeProperties::sideOf).collect(Collectors.toSet()) : null;
    }

    private static @Nullable Direction sideOf(String word) {
        return SIDE_NAMES.entrySet().stream()
                .filter(side -> side.getValue().matcher(word).matches())
                .map(Map.Entry::getKey)
                .findAny()
                .orElse(null);
    }
}
