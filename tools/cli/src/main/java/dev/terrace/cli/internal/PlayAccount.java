package dev.terrace.cli.internal;

import dev.terrace.formats.ImportReport;
import dev.terrace.formats.PlayNotes;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.space.CellPos;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Prints how an imported map will play. */
final class PlayAccount {
    private static final int MOST_CAUSES = 10;

    private PlayAccount() {}

    static void print(ImportReport report, PrintWriter out) {
        PlayNotes play = report.play();
        List<String> lines = new ArrayList<>();
        play.blocking().stream().limit(MOST_CAUSES).forEach(cause -> lines.add("Blocked: " + cause + "."));
        if (play.blocking().size() > MOST_CAUSES) {
            lines.add("Blocked: more, for " + ReportText.count(play.blocking().size() - MOST_CAUSES, "other cause")
                    + ".");
        }
        addOpened(lines, play.openedCells());
        if (!play.hiddenLayers().isEmpty()) {
            lines.add("Hidden in play, as markers: "
                    + play.hiddenLayers().stream()
                            .map(name -> SourceNames.oneLine(SourceNames.quote(name)))
                            .collect(Collectors.joining(", "))
                    + ".");
        }
        addStart(lines, "Start", report.map().spawn(), play);
        play.deadPortals().forEach(cause -> lines.add("Portals lead nowhere, as " + cause + "."));
        ReportText.printList(out, "How it will play", lines);
        if (!play.suggestedRules().isEmpty()) {
            out.println(
                    "Warning: nothing blocks, so players can walk everywhere. Name a layer with --solid-layer, or keep what");
            out.println("fits of these lines in a file terrace-import.toml beside the map:");
            play.suggestedRules().forEach(line -> out.println("  " + line));
        }
    }

    static void addOpened(List<String> lines, long cells) {
        if (cells > 0) {
            lines.add("Opened: " + ReportText.count(cells, "cell")
                    + " that would block, by a bridge or another tile above that says it does not.");
        }
    }

    /** Adds where players start on a map and why, and how much of it they can reach. */
    static void addStart(List<String> lines, String heading, CellPos start, PlayNotes play) {
        lines.add(SourceNames.oneLine(heading + ": " + start.x() + ", " + start.y() + ", " + play.startReason() + "."));
        if (play.walkableCells() > 0) {
            lines.add("Reachable from there: " + ReportText.number(play.reachableCells()) + " of "
                    + ReportText.count(play.walkableCells(), "walkable cell") + " ("
                    + 100 * play.reachableCells() / play.walkableCells() + "%).");
        }
    }
}
