package dev.terrace.cli.internal;

import dev.terrace.store.internal.folder.WorldFolder;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "restore", description = "Bring a world back from a backup, and keep all that this replaces.")
final class RestoreCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "WORLD", description = "The world folder, which may be damaged or missing.")
    Path world;

    @Option(
            names = "--from",
            paramLabel = "BACKUP",
            required = true,
            description = "The backup, which is checked first and never changed. No server may be running on WORLD.")
    Path backup;

    @Override
    public void run() {
        List<Path> kept = new WorldFolder(world).restoreFrom(new WorldFolder(backup));
        PrintWriter out = spec.commandLine().getOut();
        out.println("Restored " + world + " from " + backup + ".");
        kept.forEach(folder -> out.println("What it replaced is kept in " + folder));
    }
}
