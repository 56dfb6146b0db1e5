package dev.terrace.cli.internal;

import dev.terrace.store.internal.MapSnapshot;
import dev.terrace.store.internal.WorldHome;
import dev.terrace.store.internal.folder.WorldFolder;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "restore",
        description =
                "Bring back one map from a snapshot, or the whole world from a backup. What this replaces is kept.")
final class RestoreCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "WORLD", description = "The world folder, which with --from may be damaged or missing.")
    Path world;

    @ArgGroup(multiplicity = "1")
    Source source;

    @Mixin
    ClusterOption cluster;

    static final class Source {
        @Option(
                names = "--snapshot",
                paramLabel = "ID",
                description = "One of those that terrace snapshots lists. A server may be running on WORLD.")
        long snapshotId;

        @Option(
                names = "--from",
                paramLabel = "BACKUP",
                description =
                        "The backup, which is checked first and never changed. No server may be running on WORLD.")
        @Nullable
        Path backup;
    }

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        if (source.backup == null) {
            restoreMap(source.snapshotId, out);
        } else {
            restoreWorld(source.backup, out);
        }
    }

    private void restoreMap(long snapshotId, PrintWriter out) {
        try (WorldHome home = cluster.homeOf(world)) {
            MapSnapshot replaced = home.restoreSnapshot(snapshotId);
            out.println("Restored snapshot " + snapshotId + " in " + world + ".");
            ReportText.printKept(out, replaced);
        }
    }

    private void restoreWorld(Path backup, PrintWriter out) {
        if (cluster.file != null) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--from restores into a folder; bring a cluster's world there first, with terrace move --from-cluster");
        }
        List<Path> kept = new WorldFolder(world).restoreFrom(new WorldFolder(backup));
        out.println("Restored " + world + " from " + backup + ".");
        kept.forEach(folder -> out.println("What it replaced is kept in " + folder));
    }
}
