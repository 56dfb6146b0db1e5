package dev.terrace.world.ui;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.PlainText;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks the length of what an interface shows, and makes it plain text. */
final class InterfaceText {
    private InterfaceText() {}

    /** One line. */
    static String label(String what, String text) {
        WorldLimits.checkRange("the length of " + what, text.length(), 0, InterfaceLimits.MAX_LABEL_CHARS);
        return PlainText.of(text);
    }

    /** Text that keeps its line feeds. */
    static String paragraphs(String what, String text) {
        WorldLimits.checkRange("the length of " + what, text.length(), 0, InterfaceLimits.MAX_TEXT_CHARS);
        return Stream.of(text.split("\n", -1)).map(PlainText::of).collect(Collectors.joining("\n"));
    }
}
