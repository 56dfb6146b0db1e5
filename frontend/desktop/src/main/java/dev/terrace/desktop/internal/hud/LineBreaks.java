package dev.terrace.desktop.internal.hud;

import dev.terrace.play.internal.PlayLimits;
import java.text.Bidi;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** Breaks text into lines where its script allows that. */
final class LineBreaks {
    /** Starts each line of a right-to-left paragraph, so that one which opens with a Latin word keeps the direction. */
    private static final String RIGHT_TO_LEFT_MARK = "\u200F";

    /** Thai has no spaces, and only this locale's rules have its dictionary. They suit other scripts as well as any. */
    private static final Locale RULES = Locale.forLanguageTag("th");

    private LineBreaks() {}

    /** A word that is wider than a line is broken between its letters. */
    static List<String> wrap(String text, float width, ToDoubleFunction<String> widthOf) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : text.split("\n", -1)) {
            boolean leftToRight = new Bidi(paragraph, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).baseIsLeftToRight();
            String rest = paragraph;
            do {
                int end = endOfLine(rest, width, widthOf);
                lines.add((leftToRight ? "" : RIGHT_TO_LEFT_MARK)
                        + rest.substring(0, end).stripTrailing());
                rest = rest.substring(end);
            } while (!rest.isEmpty());
        }
        return lines;
    }

    /** Whether a line from {@link #wrap} belongs at the right edge. */
    static boolean isRightToLeft(String line) {
        return line.startsWith(RIGHT_TO_LEFT_MARK);
    }

    private static int endOfLine(String text, float width, ToDoubleFunction<String> widthOf) {
        if (text.length() < PlayLimits.MAX_TEXT_CHARS && widthOf.applyAsDouble(text) <= width) {
            return text.length();
        }
        int end = lastThatFits(BreakIterator.getLineInstance(RULES), text, width, widthOf);
        if (end > 0) {
            return end;
        }
        BreakIterator letters = BreakIterator.getCharacterInstance(RULES);
        end = lastThatFits(letters, text, width, widthOf);
        return end > 0 || text.isEmpty() ? end : letters.following(0);
    }

    private static int lastThatFits(BreakIterator breaks, String text, float width, ToDoubleFunction<String> widthOf) {
        breaks.setText(text);
        int fits = 0;
        for (int end = breaks.next();
                end != BreakIterator.DONE
                        && end < PlayLimits.MAX_TEXT_CHARS
                        && widthOf.applyAsDouble(text.substring(0, end).stripTrailing()) <= width;
                end = breaks.next()) {
            fits = end;
        }
        return fits;
    }
}
