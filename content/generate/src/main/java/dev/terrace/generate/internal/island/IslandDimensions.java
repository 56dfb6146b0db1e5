package dev.terrace.generate.internal.island;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import java.util.ArrayList;
import java.util.List;

/**
 * The measurements of an island, in cells. The constructor refuses any that cannot be met, so every seed yields an
 * island for every instance.
 *
 * @param length from the westmost land to the eastmost
 * @param buffer the least land on each side of the city
 */
public record IslandDimensions(Size map, Size city, int length, int buffer) {
    public static final Size DEFAULT_MAP = new Size(128, 96);
    public static final Size DEFAULT_CITY = new Size(28, 19);
    public static final int DEFAULT_BUFFER = 2;

    /** The least distance between two resource sites, along one axis or the other. */
    public static final int SITE_SPACING = 3;

    /** The cells of ocean that a row or column must have, which is one at each edge of the map. */
    private static final int BORDERS = 2;

    public IslandDimensions {
        int most = IslandLimits.MAX_SIDE_CELLS;
        WorldLimits.checkRange("the map's width", map.width(), BORDERS + 1, most);
        WorldLimits.checkRange("the map's height", map.height(), BORDERS + 1, most);
        WorldLimits.checkRange("the city's width", city.width(), 1, most - BORDERS);
        WorldLimits.checkRange("the city's height", city.height(), 1, most - BORDERS);
        WorldLimits.checkRange("the buffer", buffer, 0, (most - BORDERS - 1) / 2);
        checkCity(map, city, buffer);
        checkLength(map, city, length, buffer);
    }

    /** The default length: four fifths of the map's width, or more if the city and its buffer need it. */
    public static int usualLength(Size map, Size city, int buffer) {
        return Math.max(city.width() + 2 * buffer, Math.min(map.width() / 5 * 4, map.width() - BORDERS));
    }

    /** The size of the city together with its buffer. */
    Size core() {
        return new Size(city.width() + 2 * buffer, city.height() + 2 * buffer);
    }

    /** The least number of land cells in a column, which is counted from the west tip. */
    int leastThickness(int column) {
        int fromTip = Math.min(column, length - 1 - column);
        return 1 + Math.min(fromTip * 2 / 3, Math.min(length, map.height() - BORDERS) / 4);
    }

    /**
     * How many resource sites fit, whatever the seed. It counts the cells that {@link SitePlacer} is sure to have to
     * choose from.
     */
    public int siteCapacity() {
        int byArea = -spaced(city.width()) * spaced(city.height());
        for (int column = 0; column < length; column += SITE_SPACING) {
            byArea += spaced(leastThickness(column));
        }
        int byNorthCoast = spaced(length) - (buffer == 0 ? spaced(city.width()) : 0);
        return Math.min(IslandLimits.MAX_SITES, Math.max(byArea, byNorthCoast));
    }

    private static int spaced(int cells) {
        return (cells + SITE_SPACING - 1) / SITE_SPACING;
    }

    private static void checkCity(Size map, Size city, int buffer) {
        int around = 2 * buffer + BORDERS;
        int spare = Math.min(map.width() - city.width(), map.height() - city.height()) - BORDERS;
        if (spare >= 2 * buffer) {
            return;
        }
        List<String> cures = new ArrayList<>();
        if (Math.max(city.width(), city.height()) + around <= IslandLimits.MAX_SIDE_CELLS) {
            cures.add("a size of at least " + new Size(city.width() + around, city.height() + around));
        }
        if (Math.min(map.width(), map.height()) > around) {
            cures.add("a city of at most " + new Size(map.width() - around, map.height() - around));
        }
        if (spare >= 0) {
            cures.add("a buffer of at most " + spare / 2);
        }
        if (cures.isEmpty()) {
            cures.add("a buffer of 0 and a city of at most " + new Size(map.width() - BORDERS, map.height() - BORDERS));
        }
        throw new TerraceException("a " + city + " city with a buffer of " + buffer + " does not fit in a " + map
                + " map with ocean all round; use " + String.join(", or ", cures));
    }

    private static void checkLength(Size map, Size city, int length, int buffer) {
        int least = city.width() + 2 * buffer;
        int most = map.width() - BORDERS;
        String cure = "; use a length from " + least + " to " + most;
        if (length < least) {
            int widest = length - 2 * buffer;
            throw new TerraceException(
                    "a length of " + length + " is too short for a " + city + " city with a buffer of " + buffer + cure
                            + (length > 2 * buffer ? ", or a city at most " + widest + " wide" : ""));
        }
        if (length > most) {
            boolean canWiden = length <= IslandLimits.MAX_SIDE_CELLS - BORDERS;
            throw new TerraceException(
                    "a length of " + length + " does not fit in a " + map + " map with ocean all round" + cure
                            + (canWiden ? ", or a size of at least " + new Size(length + BORDERS, map.height()) : ""));
        }
    }
}
