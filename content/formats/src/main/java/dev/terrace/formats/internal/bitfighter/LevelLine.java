package dev.terrace.formats.internal.bitfighter;

import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.Point;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** One line of a level file, as words. The first is its keyword, which may carry an id: {@code BarrierMaker!12}. */
record LevelLine(Path file, int number, List<String> words) {
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"?|[^\\s\\p{Z}]+");
    private static final Pattern DECIMAL = Pattern.compile("[+-]?+(\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?+\\d++)?+");

    /** Splits a line into words. A word that starts with {@code #} begins a comment. */
    static LevelLine of(Path file, int number, String text) {
        List<String> words = WORD.matcher(text)
                .results()
                .takeWhile(word -> !word.group().startsWith("#"))
                .map(word -> Objects.requireNonNullElse(word.group(1), word.group()))
                .toList();
        return new LevelLine(file, number, words);
    }

    /** Only its place, for a later message. */
    LevelLine withoutWords() {
        return new LevelLine(file, number, List.of());
    }

    String keyword() {
        return words.get(0).replaceFirst("!.*", "");
    }

    /** Parses the word at an index as a finite number. */
    double numberAt(int index) {
        if (index >= words.size()) {
            throw fault(keyword() + " lacks a number");
        }
        String word = words.get(index);
        double value = DECIMAL.matcher(word).matches() ? Double.parseDouble(word) : Double.NaN;
        if (!Double.isFinite(value)) {
            throw fault(SourceNames.quote(word) + " is not a finite number");
        }
        return value;
    }

    /** Parses the word at an index and the next one as the x and y of a point. */
    Point pointAt(int index, double unitsPerStep) {
        return new Point(subunitsAt(index, unitsPerStep), subunitsAt(index + 1, unitsPerStep));
    }

    /** The points from an index on. A last number without a partner is dropped. */
    List<Point> pointsFrom(int first, double unitsPerStep) {
        List<Point> points = new ArrayList<>();
        for (int index = first; index < words.size(); index += 2) {
            numberAt(index);
            if (index + 1 < words.size()) {
                points.add(pointAt(index, unitsPerStep));
            }
        }
        return points;
    }

    FileException fault(String cause) {
        return new FileException(file, number, cause);
    }

    private long subunitsAt(int index, double unitsPerStep) {
        double units = numberAt(index) * unitsPerStep;
        if (Math.abs(units) > (double) WorldLimits.MAX_COORDINATE_CELLS * Point.UNITS_PER_CELL) {
            throw fault(SourceNames.quote(words.get(index)) + " lies beyond the edge of the world");
        }
        return Math.round(units * Point.SUBUNITS_PER_UNIT);
    }
}
