package dev.terrace.world.internal;

import java.util.regex.Pattern;

/** Keeps other people's text from acting on a terminal or forging a line of a log. */
public final class PlainText {
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    private PlainText() {}

    /** The text with a space for each control character, line break or change of writing direction. */
    public static String of(String text) {
        return UNPRINTABLE.matcher(text).replaceAll(" ");
    }
}
