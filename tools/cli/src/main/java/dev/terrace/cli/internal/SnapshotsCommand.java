package dev.terrace.cli.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.terrace.store.internal.MapSnapshot;
import dev.terrace.store.internal.WorldHome;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.internal.PlainText;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "snapshots",
        description = "List the kept copies of maps that were replaced or deleted, newest first, or delete some.",
        footer = "%nterrace restore WORLD --snapshot ID brings one back.")
final class SnapshotsCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "WORLD", description = "The world folder.")
    Path world;

    @Mixin
    ClusterOption cluster;

    @Option(names = "--json", description = "Print one JSON value.")
    boolean json;

    @Option(
            names = "--delete",
            paramLabel = "ID",
            split = ",",
            description = "Delete these for good, and list the rest. A server may be running on WORLD.")
    Set<Long> toDelete = new LinkedHashSet<>();

    @Override
    public void run() {
        List<MapSnapshot> snapshots;
        try (WorldHome home = cluster.homeOf(world)) {
            if (!toDelete.isEmpty()) {
                home.deleteSnapshots(toDelete);
            }
            try (WorldStore store = home.openToRead()) {
                snapshots = store.snapshots();
            }
        }
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            ArrayNode list = JsonNodeFactory.instance.arrayNode();
            snapshots.forEach(snapshot -> list.addObject()
                    .put("id", snapshot.id())
                    .put("map", snapshot.map())
                    .put("time", timeOf(snapshot))
                    .put("reason", snapshot.reason()));
            JsonOutput.print(list, out);
        } else {
            toDelete.forEach(id -> out.println("Deleted snapshot " + id + "."));
            out.println(world + ": " + ReportText.count(snapshots.size(), "snapshot"));
            snapshots.forEach(snapshot -> out.println(String.format(
                    Locale.ROOT,
                    "%6d  %s  map %s, %s",
                    snapshot.id(),
                    timeOf(snapshot),
                    PlainText.of(snapshot.map()),
                    snapshot.reason())));
        }
    }

    private static String timeOf(MapSnapshot snapshot) {
        return snapshot.time().truncatedTo(ChronoUnit.SECONDS).toString();
    }
}
