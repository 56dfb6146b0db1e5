package dev.terrace.formats.internal.source;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Splits, compares and quotes the names that authors give to things. */
public final class SourceNames {
    private static final int MAX_QUOTED_CHARS = 80;
    private static final int MAX_FILE_NAME_CHARS = 64;
    private static final Pattern UNSAFE_IN_FILES = Pattern.compile("[^A-Za-z0-9_-]+");
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}+");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("\\P{L}+|(?<=\\p{Ll})(?=\\p{Lu})");

    private SourceNames() {}

    /** The words of a name, in lower case: "playerStart_2" has "player" and "start". */
    public static List<String> of(String name) {
        return BETWEEN_WORDS
                .splitAsStream(name)
                .filter(word -> !word.isEmpty())
                .limit(FormatLimits.MAX_NAME_PARTS)
                .map(SourceNames::fold)
                .toList();
    }

    /**
     * Normalises a name, so that names which differ only in letter case or in how their accents are composed become
     * equal.
     */
    public static String fold(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    /** The words of a name with nothing between them, so that {@code exit_url} and {@code exitUrl} become equal. */
    public static String joined(String name) {
        return String.join("", of(name));
    }

    /** The wanted name, or if that is taken the first of "name~2", "name~3" and so on that is not. */
    public static String unused(String wanted, Predicate<String> taken) {
        String name = wanted;
        for (int count = 2; taken.test(name); count++) {
            name = wanted + "~" + count;
        }
        return name;
    }

    /**
     * Turns a name into one that is safe for a file on any system. It is in lower case, because some file systems
     * ignore case.
     */
    public static String fileName(String name) {
        return fold(UNSAFE_IN_FILES.matcher(shorten(name, MAX_FILE_NAME_CHARS)).replaceAll("_"));
    }

    public static String quote(String text) {
        return '"' + (text.length() > MAX_QUOTED_CHARS ? shorten(text, MAX_QUOTED_CHARS) + "..." : text) + '"';
    }

    /** Cuts a text to a length, without splitting a surrogate pair. */
    public static String shorten(String text, int maxChars) {
        if (text.length() <= maxChars) {
            return text;
        }
        return text.substring(0, Character.isHighSurrogate(text.charAt(maxChars - 1)) ? maxChars - 1 : maxChars);
    }

    public static String oneLine(String text) {
        return CONTROL.matcher(text).replaceAll(" ");
    }
}
