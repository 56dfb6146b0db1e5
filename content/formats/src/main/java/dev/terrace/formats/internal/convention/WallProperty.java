package dev.terrace.formats.internal.convention;

import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.WallSettings;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The properties with which a source sets a level's {@link WallSettings}. */
public enum WallProperty {
    WALL_CELL_SIZE,
    WALL_CELLS_PER_TICK,
    SHARED_WALL_SCOPE;

    private static final Pattern SEPARATORS = Pattern.compile("[\\s_-]+");

    /** A number such as 1,024. Three digits before the comma are left out, since 256,256 may mean a width and a height. */
    private static final Pattern THOUSANDS = Pattern.compile("\\d{1,2}(,\\d{3}){1,2}");

    /** The property with this name, however its words are joined: {@code wall_cell_size} or {@code WallCellSize}. */
    public static Optional<WallProperty> named(String name) {
        return Stream.of(values())
                .filter(property -> joined(property.name()).equals(joined(name)))
                .findFirst();
    }

    /** The properties that give these settings, without those that have their default. */
    static Map<String, Property> describe(WallSettings settings) {
        Map<String, Property> properties = new TreeMap<>();
        if (settings.cellUnits() != 0) {
            properties.put(WALL_CELL_SIZE.key(), new Property.Whole(settings.cellUnits()));
        }
        if (settings.cellsPerTick() != 0) {
            properties.put(WALL_CELLS_PER_TICK.key(), new Property.Whole(settings.cellsPerTick()));
        }
        if (settings.sharedScope()) {
            properties.put(SHARED_WALL_SCOPE.key(), new Property.Flag(true));
        }
        return properties;
    }

    /**
     * The change that a value of this property makes. A bad value throws a {@link TerraceException}, which calls the
     * property {@code name}, as its author did.
     */
    public UnaryOperator<WallSettings> parse(String name, String value) {
        return switch (this) {
            case WALL_CELL_SIZE -> {
                int units = number(
                        name, value, "world units", WorldLimits.MIN_WALL_CELL_UNITS, WorldLimits.MAX_WALL_CELL_UNITS);
                yield settings -> settings.withCellUnits(units);
            }
            case WALL_CELLS_PER_TICK -> {
                int cells = number(name, value, "wall cells", 1, WorldLimits.MAX_WALL_CELLS_PER_TICK);
                yield settings -> settings.withCellsPerTick(cells);
            }
            case SHARED_WALL_SCOPE -> {
                Boolean shared = PropertyValues.flag(new Property.Text(value));
                if (shared == null) {
                    throw invalid(name, value, "true or false");
                }
                yield settings -> settings.withSharedScope(shared);
            }
        };
    }

    private String key() {
        return SourceNames.fold(name());
    }

    /** A whole number in a range, or 0 if the value leaves the choice to the engine. */
    private static int number(String name, String value, String unit, int min, int max) {
        String text = SourceNames.fold(value.strip());
        if (text.isEmpty() || text.equals("auto") || text.equals("automatic")) {
            return 0;
        }
        String digits = THOUSANDS.matcher(text).matches() ? text.replace(",", "") : text;
        Integer number = PropertyValues.integer(new Property.Text(digits), 0, max);
        if (number == null || (number != 0 && number < min)) {
            throw invalid(name, value, "a whole number of " + unit + " from " + min + " to " + max + ", or auto");
        }
        return number;
    }

    private static TerraceException invalid(String name, String value, String wanted) {
        return new TerraceException(name + " is " + SourceNames.quote(value) + ", but must be " + wanted);
    }

    private static String joined(String name) {
        return SEPARATORS.matcher(SourceNames.fold(name)).replaceAll("");
    }
}
