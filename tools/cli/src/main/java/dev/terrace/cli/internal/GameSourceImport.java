package dev.terrace.cli.internal;

import static java.util.Objects.requireNonNull;

import dev.terrace.formats.GameImporter;
import dev.terrace.formats.GameReport;
import dev.terrace.store.internal.ImportOutcome;
import dev.terrace.store.internal.ImportRequest;
import dev.terrace.store.internal.MapSnapshot;
import dev.terrace.store.internal.WorldHome;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.internal.PlainText;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Imports a whole game, and prints an account that stays short however many maps it has. */
record GameSourceImport(GameImporter importer) implements SourceImport {
    private static final int NAMES_SHOWN = 8;
    private static final int CAUSES_SHOWN = 6;

    @Override
    public void into(WorldHome world, boolean replace, PrintWriter out, Consumer<Path> reads) {
        AtomicReference<GameReport> read = new AtomicReference<>();
        ImportOutcome outcome = SourceImport.withProgress(
                importer.source(),
                progress -> world.putGame(
                        ImportRequest.ofFile(importer.source(), world.path(), replace),
                        sink -> read.set(importer.into(sink, progress, reads))));
        GameReport report = requireNonNull(read.get());
        out.println("Imported " + ReportText.count(report.maps().size(), "map") + " into " + world.path() + ": "
                + ReportText.count(report.tiles(), "tile") + ", " + ReportText.count(report.objects(), "object") + ".");
        changes(outcome).forEach(line -> out.println("  - " + line));
        if (outcome.added().isEmpty()
                && outcome.replaced().isEmpty()
                && outcome.removed().isEmpty()) {
            return;
        }
        ReportText.printList(out, "Warnings", report.warnings());
        ReportText.printList(out, "Not carried over", report.omitted());
        ReportText.printList(out, "How it will play", play(report, startMapOf(world)));
        if (!report.play().mapsWithoutBlocking().isEmpty()) {
            out.println("Warning: nothing blocks in " + names(report.play().mapsWithoutBlocking())
                    + ", so players can walk everywhere there.");
        }
        if (!report.play().suggestedRules().isEmpty()) {
            out.println(
                    "Name a layer with --solid-layer, or keep what fits of these lines in a file terrace-import.toml beside the maps:");
            report.play().suggestedRules().forEach(line -> out.println("  " + line));
        }
    }

    private static List<String> changes(ImportOutcome outcome) {
        List<String> lines = new ArrayList<>();
        addLine(lines, "New", outcome.added());
        addLine(lines, "Replaced", withSnapshots(outcome.replaced()));
        addLine(
                lines,
                "Their snapshots hold " + MapSnapshot.DROPPED_DATA,
                outcome.replaced().stream()
                        .filter(MapSnapshot::holdsDroppedData)
                        .map(MapSnapshot::map)
                        .toList());
        addLine(lines, "Removed, as their files are gone", withSnapshots(outcome.removed()));
        addLine(
                lines,
                "Kept although their files are gone, as builders have edited them or players start there",
                outcome.leftOver());
        if (!outcome.unchanged().isEmpty()) {
            lines.add("Unchanged since the last import, and left alone: "
                    + ReportText.count(outcome.unchanged().size(), "map") + ".");
        }
        return lines;
    }

    private static List<String> play(GameReport report, String worldStart) {
        GameReport.Play play = report.play();
        List<String> lines = new ArrayList<>();
        play.blocking().stream().limit(CAUSES_SHOWN).forEach(cause -> lines.add("Blocked: " + cause + "."));
        if (play.blocking().size() > CAUSES_SHOWN) {
            lines.add("Blocked: more, for " + ReportText.count(play.blocking().size() - CAUSES_SHOWN, "other cause")
                    + ".");
        }
        PlayAccount.addOpened(
                lines,
                report.maps().stream()
                        .mapToLong(map -> map.play().openedCells())
                        .sum());
        addLine(lines, "Hidden in play, as markers", play.hiddenLayers());

        lines.add(
                worldStart.equals(play.startMap())
                        ? "Start: map " + worldStart + ", as " + play.startReason()
                                + ". start_map in world.toml chooses another."
                        : "Start: map " + worldStart + ", as before. To start on " + play.startMap() + ", as "
                                + play.startReason() + ", put start_map = \"" + play.startMap() + "\" in world.toml.");
        report.maps().stream()
                .filter(map -> map.name().equals(worldStart))
                .forEach(map -> PlayAccount.addStart(lines, "On that map", map.spawn(), map.play()));
        lines.add("Joined: " + ReportText.count(play.joinedPortals(), "portal") + " between maps"
                + (play.joinedEdges() == 0
                        ? ""
                        : ", and the edges of " + ReportText.count(play.joinedEdges(), "pair") + " of neighbours")
                + ".");
        addLine(
                lines,
                "No way leads from " + play.startMap() + " to",
                report.maps().stream()
                        .filter(map -> !map.reachable())
                        .map(GameReport.MapSummary::name)
                        .toList());
        play.deadPortals().forEach(cause -> lines.add("Portals go astray, as " + cause + "."));
        return lines.stream().map(PlainText::of).toList();
    }

    private static String startMapOf(WorldHome world) {
        try (WorldStore store = world.openToRead()) {
            return Objects.requireNonNullElse(
                    new WorldFolder(world.path()).settings().startMap(),
                    store.mapNames().get(0));
        }
    }

    private static List<String> withSnapshots(List<MapSnapshot> snapshots) {
        return snapshots.stream()
                .map(snapshot -> snapshot.map() + " (snapshot " + snapshot.id() + ")")
                .toList();
    }

    private static void addLine(List<String> lines, String heading, List<String> names) {
        if (!names.isEmpty()) {
            lines.add(heading + ": " + names(names) + ".");
        }
    }

    private static String names(List<String> names) {
        int more = names.size() - NAMES_SHOWN;
        return names.stream().limit(NAMES_SHOWN).collect(Collectors.joining(", "))
                + (more > 0 ? " and " + more + " more" : "");
    }
}
