package dev.terrace.cli.internal;

import dev.terrace.cluster.internal.node.ClusterFile;
import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.store.internal.WorldHome;
import dev.terrace.store.internal.folder.WorldFolder;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** For a command that also works on a world whose data is in a cluster's database. */
final class ClusterOption {
    static final String HELP = "The cluster file, if the world was moved to a cluster.";

    @Option(names = "--cluster", paramLabel = "FILE", description = HELP)
    @Nullable
    Path file;

    WorldHome homeOf(Path world) {
        return homeOf(world, file);
    }

    static WorldHome homeOf(Path world, @Nullable Path clusterFile) {
        WorldFolder folder = new WorldFolder(world);
        return clusterFile == null
                ? folder
                : new WorldDatabase(folder, ClusterFile.read(clusterFile).database());
    }
}
