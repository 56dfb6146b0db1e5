package dev.terrace.cli.internal;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;

/** Pieces of the commands' reports. They read the same in any locale. */
final class Phrases {
    private Phrases() {}

    static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** "1 tile", or "1,782 tiles". */
    static String count(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** Prints nothing for an empty list. */
    static void printList(PrintWriter out, String heading, List<String> lines) {
        if (!lines.isEmpty()) {
            out.println(heading + ":");
            lines.forEach(line -> out.println("  - " + line));
        }
    }
}
