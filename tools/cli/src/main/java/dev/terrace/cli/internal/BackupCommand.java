package dev.terrace.cli.internal;

import dev.terrace.store.internal.WorldHome;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "backup", description = "Copy a world as of one moment, also while it is served.")
final class BackupCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "WORLD", description = "The world folder.")
    Path world;

    @Mixin
    ClusterOption cluster;

    @Parameters(index = "1", paramLabel = "COPY", description = "A new or empty folder, which becomes a world.")
    Path copy;

    @Override
    public void run() {
        try (WorldHome home = cluster.homeOf(world)) {
            home.copyTo(copy);
        }
        spec.commandLine()
                .getOut()
                .println("Copied " + world + " to " + copy + ". To verify it: terrace check " + copy);
    }
}
