package dev.terrace.formats.internal.convention;

import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Property;
import dev.terrace.world.tile.Edges;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.Traits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The traits that a tile's properties give it. */
public final class TileTraits {
    private static final Pattern RADIUS = Pattern.compile("\\d{1,9}(\\.\\d+)?");
    private static final Pattern BETWEEN_TERRAINS = Pattern.compile("[,\\s]+");

    private TileTraits() {}

    /**
     * Changes {@code base} as the properties say.
     *
     * @param unused is told of each property that means nothing to the rules
     */
    public static Traits apply(Traits base, Map<String, Property> properties, Consumer<String> unused) {
        Traits traits = base;
        // "floor" is applied last, because in alphabetical order "terrain" would undo it.
        List<Map.Entry<String, Property>> floorLast = new ArrayList<>(properties.entrySet());
        floorLast.sort(
                Comparator.comparing(entry -> SourceNames.fold(entry.getKey()).equals("floor")));
        for (Map.Entry<String, Property> entry : floorLast) {
            Traits changed = apply(traits, SourceNames.fold(entry.getKey()), entry.getValue());
            if (changed == null) {
                unused.accept(entry.getKey());
            } else {
                traits = changed;
            }
        }
        return traits;
    }

    /** The inverse of {@link #apply}: the properties that change {@link Traits#GROUND} into these traits. */
    public static Map<String, Property> describe(Traits traits) {
        Map<String, Property> properties = new TreeMap<>();
        if (!traits.floor()) {
            properties.put("floor", new Property.Flag(false));
        } else if (!traits.terrain().equals(Traits.GROUND.terrain())) {
            properties.put(
                    "terrain",
                    new Property.Text(traits.terrain().stream()
                            .map(terrain -> SourceNames.fold(terrain.name()))
                            .collect(Collectors.joining(", "))));
        }
        Map.of("solid", traits.solid(), "opaque", traits.opaque(), "seal", traits.seal())
                .forEach((name, on) -> {
                    if (on) {
                        properties.put(name, new Property.Flag(true));
                    }
                });
        properties.putAll(EdgeProperties.describe(traits.edges()));
        if (traits.lightRadiusCells() > 0) {
            properties.put("light", new Property.Whole(traits.lightRadiusCells()));
        }
        return properties;
    }

    private static @Nullable Traits apply(Traits traits, String name, Property value) {
        if (name.equals("terrain")) {
            Set<Terrain> terrain = terrain(PropertyValues.text(value));
            return terrain == null ? null : withTerrain(traits, terrain);
        }
        if (name.equals("light")) {
            return withLight(traits, PropertyValues.text(value));
        }
        Edges edges = EdgeProperties.apply(traits.edges(), name, value);
        if (edges != null) {
            return traits.withEdges(edges);
        }
        Boolean on = PropertyValues.flag(value);
        if (on == null) {
            return null;
        }
        return switch (name) {
            case "floor" -> withFloor(traits, on);
            case "solid", "collides", "collision", "blocked" -> traits.withSolid(on);
            case "walkable", "passable" -> traits.withSolid(!on);
            case "opaque" -> traits.withOpaque(on);
            case "seal" -> traits.withSeal(on);
            default -> null;
        };
    }

    private static Traits withFloor(Traits traits, boolean floor) {
        return floor == traits.floor() ? traits : withTerrain(traits, floor ? Set.of(Terrain.LAND) : Set.of());
    }

    private static Traits withTerrain(Traits traits, Set<Terrain> terrain) {
        return new Traits(
                !terrain.isEmpty(),
                traits.solid(),
                traits.opaque(),
                traits.seal(),
                terrain,
                traits.lightRadiusCells(),
                traits.edges(),
                traits.shapes());
    }

    private static @Nullable Traits withLight(Traits traits, String radiusCells) {
        if (!RADIUS.matcher(radiusCells).matches()) {
            return null;
        }
        long rounded = Math.round(Double.parseDouble(radiusCells));
        return rounded > WorldLimits.MAX_LIGHT_RADIUS_CELLS ? null : traits.withLight((int) rounded);
    }

    private static @Nullable Set<Terrain> terrain(String names) {
        Set<String> wanted = BETWEEN_TERRAINS
                .splitAsStream(names)
                .limit(FormatLimits.MAX_NAME_PARTS)
                .collect(Collectors.toSet());
        Set<Terrain> known = Stream.of(Terrain.values())
                .filter(terrain -> wanted.contains(SourceNames.fold(terrain.name())))
                .collect(Collectors.toSet());
        return !known.isEmpty() && known.size() == wanted.size() ? known : null;
    }
}
