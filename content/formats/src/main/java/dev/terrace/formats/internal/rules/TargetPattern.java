package dev.terrace.formats.internal.rules;

import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Property;
import dev.terrace.world.space.CellPos;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The form of a text that holds a portal's target, such as {@code teleport {map},{x},{y}}. Each gap ends where the text
 * after it first appears, so matching never backtracks.
 */
public final class TargetPattern {
    private static final Pattern GAP = Pattern.compile("\\{[^{}]*}|\\*");
    private static final List<String> GAPS = List.of("{map}", "{x}", "{y}", "{entry}", "*");
    private static final Pattern LEADING_NUMBER = Pattern.compile("-?\\d{1,9}(?!\\d)");

    private final List<String> gaps;

    /** The text before each gap, and lastly the text after them all. */
    private final List<String> texts;

    public TargetPattern(String pattern) {
        gaps = GAP.matcher(pattern).results().map(MatchResult::group).toList();
        texts = List.of(GAP.split(pattern.strip(), -1));
    }

    /** Throws a {@link TerraceException} that says what is wrong with a pattern, if anything is. */
    static void check(String pattern) {
        TargetPattern parsed = new TargetPattern(pattern);
        List<String> gaps = parsed.gaps;
        for (String gap : gaps) {
            if (!GAPS.contains(gap)) {
                throw new TerraceException(gap + " means nothing; a pattern may have " + String.join(", ", GAPS));
            }
        }
        if (gaps.contains("{x}") != gaps.contains("{y}") || gaps.stream().allMatch("*"::equals)) {
            throw new TerraceException("it needs {map}, {entry}, or both {x} and {y}");
        }
        if (parsed.texts.subList(1, gaps.size()).contains("")) {
            throw new TerraceException("it needs some text, such as a comma, between one gap and the next");
        }
    }

    /** The target in a text, or null if the text has another form. What follows the last number is ignored. */
    public @Nullable PortalTarget read(String value) {
        String text = value.strip();
        if (!text.startsWith(texts.get(0))) {
            return null;
        }
        Map<String, String> found = new HashMap<>();
        int next = texts.get(0).length();
        for (int i = 0; i < gaps.size(); i++) {
            String after = texts.get(i + 1);
            int end = after.isEmpty() ? text.length() : text.indexOf(after, next);
            if (end < 0) {
                return null;
            }
            found.put(gaps.get(i), text.substring(next, end).strip());
            next = end + after.length();
        }
        String file = found.getOrDefault("{map}", "");
        if (!gaps.contains("{x}")) {
            return PortalTarget.toEntry(file, found.getOrDefault("{entry}", ""));
        }
        Integer x = coordinate(found.getOrDefault("{x}", ""));
        Integer y = coordinate(found.getOrDefault("{y}", ""));
        return x == null || y == null ? null : PortalTarget.toCell(file, new CellPos(x, y, 0));
    }

    private static @Nullable Integer coordinate(String text) {
        Matcher number = LEADING_NUMBER.matcher(text);
        int max = WorldLimits.MAX_COORDINATE_CELLS;
        return number.lookingAt() ? PropertyValues.integer(new Property.Text(number.group()), -max, max) : null;
    }
}
