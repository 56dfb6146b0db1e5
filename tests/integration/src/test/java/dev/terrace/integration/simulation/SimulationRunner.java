package dev.terrace.integration.simulation;

import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.internal.Folders;
import dev.terrace.world.map.Movement;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Runs simulations, each on a fresh copy of the world that its features need. */
final class SimulationRunner {
    static final int TROUBLED_TICKS = 200;

    private final Path folder;
    private final Map<String, WorldFolder> templates = new HashMap<>();

    SimulationRunner(Path folder) {
        this.folder = folder;
    }

    Simulation.Outcome run(long seed, Set<Feature> features, Simulation.Plant plant) {
        return run(seed, features, 0, TROUBLED_TICKS, plant);
    }

    /** A failure names the options that repeat it. */
    Simulation.Outcome run(long seed, Set<Feature> features, int failingCall, int ticks, Simulation.Plant plant) {
        Path copy = folder.resolve("run");
        templateFor(features).copyTo(copy);
        try {
            return new Simulation(new WorldFolder(copy), seed, features, failingCall, plant).run(ticks);
        } catch (RuntimeException e) {
            String call = failingCall == 0 ? "" : " with store call " + failingCall + " failing";
            throw new AssertionError(
                    "-Dterrace.firstSeed=" + seed + " -Dterrace.seeds=1 -Dterrace.features="
                            + features.stream().map(Feature::name).collect(Collectors.joining(","))
                            + " fails" + call + ": " + e.getMessage(),
                    e);
        } finally {
            Folders.delete(copy);
        }
    }

    private WorldFolder templateFor(Set<Feature> features) {
        Movement movement = features.contains(Feature.FREE_MOVEMENT) ? Movement.FREE : Movement.GRID;
        return templates.computeIfAbsent(features.isEmpty() ? "town" : movement.name(), name -> {
            WorldFolder template = Town.createIn(folder.resolve(name));
            if (!features.isEmpty()) {
                template.putMap(Castle.SOURCE, Castle.map(0, movement)::copyTo);
            }
            return template;
        });
    }
}
