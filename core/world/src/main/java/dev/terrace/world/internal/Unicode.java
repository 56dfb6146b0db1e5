package dev.terrace.world.internal;

/** Finds what a Java string can hold and UTF-8 cannot: a surrogate that is not one of a pair. */
public final class Unicode {
    private Unicode() {}

    /** Whether the text comes back the same from UTF-8. */
    public static boolean isWellFormed(String text) {
        for (int i = 0; i < text.length(); ) {
            int point = text.codePointAt(i);
            if (isLoneSurrogate(point)) {
                return false;
            }
            i += Character.charCount(point);
        }
        return true;
    }

    /** Takes a code point, as {@link String#codePoints} gives them. */
    public static boolean isLoneSurrogate(int point) {
        return point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE;
    }
}
