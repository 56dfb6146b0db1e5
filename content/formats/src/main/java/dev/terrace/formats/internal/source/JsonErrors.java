package dev.terrace.formats.internal.source;

import com.fasterxml.jackson.core.JacksonException;
import java.util.regex.Pattern;

/** Puts Jackson's messages in a user's terms. */
public final class JsonErrors {
    /** The parts that name Jackson's options and classes, on which only a programmer could act. */
    private static final Pattern DETAIL = Pattern.compile(
            "( \\((start marker|for \\w+ starting) at \\[|: enable `|: maybe a \\(| \\(consider enabling )[\\s\\S]*|, from `[^`]*`");

    private JsonErrors() {}

    /** What is wrong with a file whose parser has this failure, and allows texts up to the usual limit. */
    public static String refusalOf(JacksonException failure) {
        return String.valueOf(failure.getOriginalMessage()).startsWith("String value length")
                ? "a text is longer than the limit of " + FormatLimits.MAX_TEXT_CHARS + " characters"
                : "it is not valid JSON: " + causeOf(failure);
    }

    public static String causeOf(JacksonException failure) {
        String message = String.valueOf(failure.getOriginalMessage());

        return message.startsWith("Unexpected end-of-input")
                ? "it ends too early, as if it was cut off"
                : DETAIL.matcher(message).replaceAll("");
    }
}
