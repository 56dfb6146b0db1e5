package dev.terrace.scenario.internal;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellPos;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The words of one line, taken from left to right. Each method throws a {@link TerraceException} if the next word is not what it expects. */
final class LineTokens {
    /** A text in quotes, a comment, an arrow or a word. */
    private static final Pattern TOKEN =
            Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|;.*|->|(?:(?!->)[^\\s;])++", Pattern.UNICODE_CHARACTER_CLASS);

    private final String line;
    private final List<MatchResult> words;
    private int next;

    LineTokens(String line) {
        this.line = line;
        words = TOKEN.matcher(line)
                .results()
                .takeWhile(word -> !word.group().startsWith(";"))
                .toList();
    }

    /** The line without its comment and the space around it. */
    String text() {
        return words.isEmpty() ? "" : textFrom(0);
    }

    boolean contains(String word) {
        return words.stream().anyMatch(each -> each.group().equals(word));
    }

    boolean nextIs(String word) {
        return hasMore() && words.get(next).group().equalsIgnoreCase(word);
    }

    boolean nextIsQuoted() {
        return hasMore() && words.get(next).group().matches("(?s)\".*\"");
    }

    /** The rest of the line as it is written, or if that is one text in quotes, what is between them. */
    String rest(String what) {
        if (next >= words.size() - 1) {
            return take(what);
        }
        String rest = textFrom(next);
        next = words.size();
        return rest;
    }

    boolean hasMore() {
        return next < words.size();
    }

    String take(String what) {
        if (!hasMore()) {
            throw new TerraceException("the line ends where " + what + " should be");
        }
        boolean quoted = nextIsQuoted();
        String word = words.get(next++).group();
        return quoted ? word.substring(1, word.length() - 1).replaceAll("\\\\(.)", "$1") : word;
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
        return new CellPos(coordinate("x"), coordinate("y"), level());
    }

    int coordinate(String what) {
        return number(what, -WorldLimits.MAX_COORDINATE_CELLS, WorldLimits.MAX_COORDINATE_CELLS);
    }

    void end() {
        if (hasMore()) {
            throw new TerraceException("found '" + words.get(next).group() + "' where the line should end");
        }
    }

    private String textFrom(int first) {
        return line.substring(
                words.get(first).start(), words.get(words.size() - 1).end());
    }
}
