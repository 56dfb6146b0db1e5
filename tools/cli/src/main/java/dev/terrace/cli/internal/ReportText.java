package dev.terrace.cli.internal;

import dev.terrace.store.internal.MapSnapshot;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Pieces of the commands' reports. They read the same in any locale. */
final class ReportText {
    static final String REPLACE_HELP =
            "Also replace a map that came from another source, or that builders have edited. A snapshot of it is kept.";

    private ReportText() {}

    /** Prints nothing if no map was replaced. */
    static void printKept(PrintWriter out, @Nullable MapSnapshot replaced) {
        if (replaced != null) {
            out.println("The map that it replaced is kept as snapshot " + replaced.id() + "."
                    + (replaced.holdsDroppedData() ? " That holds " + MapSnapshot.DROPPED_DATA + "." : ""));
        }
    }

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
