package dev.terrace.cli.internal;

import dev.terrace.cluster.internal.node.ClusterFile;
import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.cluster.internal.postgres.WorldRules;
import dev.terrace.script.internal.ScriptFolder;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.store.internal.media.MediaLoader;
import dev.terrace.world.TerraceException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "publish",
        description = "Make a folder's world.toml, scripts, art and sounds the ones that every node of a cluster runs.",
        footer =
                "%nRunning nodes take up new scripts, art and sounds at once. To change a setting, stop every node first.")
final class PublishCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "WORLD", description = "The world folder.")
    Path world;

    @Option(names = "--cluster", required = true, paramLabel = "FILE", description = "The cluster file.")
    Path clusterFile;

    @Override
    public void run() {
        WorldFolder folder = new WorldFolder(world);
        try (WorldDatabase database =
                new WorldDatabase(folder, ClusterFile.read(clusterFile).database())) {
            WorldRules rules = WorldRules.of(folder);
            // A script that does not compile would leave running maps with its old version, and new ones with none.
            List<String> faults = new ArrayList<>(new ScriptFolder(world).check());
            faults.addAll(MediaLoader.check(world));
            if (!faults.isEmpty()) {
                throw new TerraceException("nothing was published: " + String.join("; ", faults));
            }
            folder.settings().startMapAmong(database.openToRead().mapNames());
            List<String> changes = new ArrayList<>(database.rules().publish(rules));
            changes.addAll(database.media().publish(world));
            spec.commandLine()
                    .getOut()
                    .println(
                            changes.isEmpty()
                                    ? "The cluster has these settings and scripts."
                                    : "Published: " + String.join("; ", changes) + ".");
        }
    }
}
