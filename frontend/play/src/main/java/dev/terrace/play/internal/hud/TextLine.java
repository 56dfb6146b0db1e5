package dev.terrace.play.internal.hud;

import dev.terrace.play.internal.PlayLimits;

/** A line of text that is put together again in each frame, in the same buffer. */
public final class TextLine {
    private static final String[] BYTE_UNITS = {" B", " KiB", " MiB", " GiB"};

    private final StringBuilder text = new StringBuilder(2 * PlayLimits.MAX_TEXT_CHARS);

    public TextLine start() {
        text.setLength(0);
        return this;
    }

    /** Appends text. Control characters, which would break the line, become spaces. */
    public TextLine add(String part) {
        for (int i = 0; i < Math.min(part.length(), PlayLimits.MAX_TEXT_CHARS); i++) {
            text.append(Character.isISOControl(part.charAt(i)) ? ' ' : part.charAt(i));
        }
        return this;
    }

    public TextLine add(long number) {
        text.append(number);
        return this;
    }

    /** Appends a separator, unless the line is empty. */
    public TextLine next() {
        return text.isEmpty() ? this : add("  ·  ");
    }

    /** Appends a number that is not negative, to one decimal place. */
    public TextLine addTenths(double number) {
        long tenths = Math.round(number * 10);
        return add(tenths / 10).add(".").add(tenths % 10);
    }

    public TextLine addBytes(long bytes) {
        int unit = Math.min(BYTE_UNITS.length - 1, Math.max(0, 63 - Long.numberOfLeadingZeros(bytes)) / 10);
        return (unit == 0 ? add(bytes) : addTenths((double) bytes / (1L << (10 * unit)))).add(BYTE_UNITS[unit]);
    }

    public CharSequence text() {
        return text;
    }
}
