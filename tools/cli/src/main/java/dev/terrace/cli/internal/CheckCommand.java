package dev.terrace.cli.internal;

import dev.terrace.generate.internal.GeneratedMap;
import dev.terrace.script.internal.ScriptFolder;
import dev.terrace.sim.internal.check.MapChecker;
import dev.terrace.store.internal.WorldHome;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.store.internal.media.MediaLoader;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.MapSource;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "check",
        description = "Report a world's faults, in storage, authoring, art, sounds and its scripts' syntax.")
final class CheckCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "WORLD", description = "The world folder.")
    Path world;

    @Mixin
    ClusterOption cluster;

    @Override
    public Integer call() {
        WorldFolder folder = new WorldFolder(world);
        // This is a set because several checks may report the same damaged record.
        Set<String> faults = new LinkedHashSet<>();
        try (WorldHome home = cluster.homeOf(world);
                WorldStore store = home.openToRead()) {
            attempt(() -> folder.settings().startMapAmong(store.mapNames()), faults);
            faults.addAll(store.verify());
            faults.addAll(new ScriptFolder(world).check());
            faults.addAll(MediaLoader.check(world));
            attempt(() -> checkAuthoring(store, faults), faults);
        }
        PrintWriter out = spec.commandLine().getOut();
        faults.forEach(out::println);
        out.println(world + ": " + (faults.isEmpty() ? "no faults" : ReportText.count(faults.size(), "fault")));
        return faults.isEmpty() ? CommandLine.ExitCode.OK : Main.FAILED;
    }

    private static void checkAuthoring(WorldStore store, Set<String> faults) {
        List<MapSource> maps = store.mapNames().stream()
                .map(store::authoredMap)
                .map(GeneratedMap::of)
                .toList();
        MapChecker.check(maps).forEach(finding -> faults.add(finding.describe()));
    }

    private static void attempt(Runnable check, Set<String> faults) {
        try {
            check.run();
        } catch (TerraceException fault) {
            faults.add(String.valueOf(fault.getMessage()));
        }
    }
}
