package dev.terrace.cli.internal;

import static java.util.Objects.requireNonNull;

import dev.terrace.cluster.internal.node.ClusterFile;
import dev.terrace.cluster.internal.postgres.DatabaseAddress;
import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.store.internal.folder.WorldFolder;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "move",
        description =
                "Move a world's maps, players, accounts and images into a cluster's PostgreSQL database, or back.",
        footer = "%nNo server may be running on it. The database's password is read from "
                + DatabaseAddress.PASSWORD_VARIABLE + ".")
final class MoveCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "WORLD", description = "The world folder, which keeps the settings and scripts.")
    Path world;

    @ArgGroup(multiplicity = "1")
    Direction direction;

    @Override
    public void run() {
        WorldFolder folder = new WorldFolder(world);
        PrintWriter out = spec.commandLine().getOut();
        if (direction.to != null) {
            DatabaseAddress database = ClusterFile.read(direction.to).database();
            WorldDatabase.moveIn(folder, database);
            out.println("Moved " + world + " to " + database + ". To serve it: terrace serve " + world + " --cluster "
                    + direction.to);
        } else {
            try (WorldDatabase database = new WorldDatabase(
                    folder, ClusterFile.read(requireNonNull(direction.from)).database())) {
                database.moveOut();
            }
            out.println("Moved the world back into " + world + ".");
        }
    }

    static final class Direction {
        @Option(
                names = "--to-cluster",
                paramLabel = "FILE",
                description = "Into the database that this cluster file names.")
        @Nullable
        Path to;

        @Option(names = "--from-cluster", paramLabel = "FILE", description = "Out of it, into the folder.")
        @Nullable
        Path from;
    }
}
