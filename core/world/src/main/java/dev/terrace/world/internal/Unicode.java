package dev.terrace.world.internal;

/** Finds unpaired surrogates, which a Java string can hold but UTF-8 cannot encode. */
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

    /** Whether a code point from {@link String#codePoints} is an unpaired surrogate. */
    public static boolean isLoneSurrogate(int point) {
        return point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE;
    }
}
