package dev.terrace.scenario.internal;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellPos;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The words of one line, taken from left to right. Each method throws a {@link TerraceException} if the next word is not what it expects. */
final class LineTokens {
    private final List<String> words;
    private int next;

    LineTokens(String line) {
        words = Pattern.compile("\\s+", Pattern.UNICODE_CHARACTER_CLASS)
                .splitAsStream(line.replace("->", " -> "))
                .toList();
    }

    boolean contains(String word) {
        return words.contains(word);
    }

    boolean hasMore() {
        return next < words.size();
    }

    String take(String what) {
        if (!hasMore()) {
            throw new TerraceException("the line ends where " + what + " should be");
        }
        return words.get(next++);
    }

    /** All the words that are left, of which there must be one, with a space between each two. */
    String rest(String what) {
        StringBuilder text = new StringBuilder(take(what));
        while (hasMore()) {
            text.append(' ').append(take(what));
        }
        return text.toString();
    }

    /** One of the options, in any letter case, as the options spell it. */
    String oneOf(String... options) {
        String what = options.length == 1 ? options[0] : "one of " + String.join(", ", options);
        String word = take(what);
        return Stream.of(options)
                .filter(word::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new TerraceException("found '" + word + "' where " + what + " should be"));
    }

    /** The word that was just taken, as a constant. */
    <E extends Enum<E>> E again(Class<E> type) {
        next--;
        return constant(type);
    }

    <E extends Enum<E>> E constant(Class<E> type) {
        String[] names = Stream.of(type.getEnumConstants())
                .map(constant -> constant.name().toLowerCase(Locale.ROOT))
                .toArray(String[]::new);
        return Enum.valueOf(type, oneOf(names).toUpperCase(Locale.ROOT));
    }

    int number(String what, int min, int max) {
        String word = take(what);
        try {
            return WorldLimits.checkRange(what, Long.parseLong(word), min, max);
        } catch (NumberFormatException e) {
            throw new TerraceException("found '" + word + "' where " + what + " should be, as a whole number", e);
        }
    }

    int level() {
        return number("the level", -WorldLimits.MAX_LEVEL, WorldLimits.MAX_LEVEL);
    }

    CellPos cell() {
        int limit = WorldLimits.MAX_COORDINATE_CELLS;
        return new CellPos(number("x", -limit, limit), number("y", -limit, limit), level());
    }

    void end() {
        if (hasMore()) {
            throw new TerraceException("found '" + words.get(next) + "' where the line should end");
        }
    }
}
