package dev.terrace.play.internal.input;

/** A line of text that the player is typing. */
final class LineEditor {
    private final StringBuilder line;
    private final int maxChars;

    /** Until a key goes down, characters come from a key that was down already, such as the one that opened the line. */
    private boolean awaitsKey;

    LineEditor(int maxChars) {
        this.maxChars = maxChars;
        line = new StringBuilder(maxChars);
    }

    CharSequence text() {
        return line;
    }

    void start(String text) {
        awaitsKey = true;
        set(text);
    }

    void set(String text) {
        line.replace(0, line.length(), text);
    }

    void noteKey() {
        awaitsKey = false;
    }

    void type(char character) {
        if (awaitsKey) {
            return;
        }
        if (character == '\b') {
            line.setLength(Math.max(0, line.length() - 1));
        } else if (!Character.isISOControl(character)
                && !Character.isSurrogate(character)
                && line.length() < maxChars) {
            line.append(character);
        }
    }
}
