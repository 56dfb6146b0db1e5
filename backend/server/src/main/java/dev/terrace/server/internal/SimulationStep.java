package dev.terrace.server.internal;

import dev.terrace.server.internal.game.GameRuntime;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.parallel.ParallelRunner;
import dev.terrace.sim.internal.model.SimEvent;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The part of a tick that simulates the maps and tells the game of their events. Which maps run together depends on the
 * world alone, so the events come in the same order with any number of threads.
 */
final class SimulationStep {
    /** One tick of one map. */
    private static final class Run {
        final RunningMap map;
        List<SimEvent> events = List.of();

        @Nullable
        RuntimeException failure;

        Run(RunningMap map) {
            this.map = map;
        }

        void simulate(long tick) {
            try {
                events = map.simulate(tick);
            } catch (RuntimeException e) {
                failure = e;
            }
        }

        void takeIn() {
            try {
                map.takeIn(events);
            } catch (RuntimeException e) {
                failure = e;
            }
        }
    }

    private final GameRuntime game;
    private final ParallelRunner parallel;
    private final TickSteps steps;

    SimulationStep(GameRuntime game, ParallelRunner parallel, TickSteps steps) {
        this.game = game;
        this.parallel = parallel;
        this.steps = steps;
    }

    void run(RunningMaps maps, long tick, Consumer<Server.Part> ended) {
        Set<RunningMap> ahead = new HashSet<>();
        for (RunningMap map : maps.active()) {
            if (map.isPlayerLeaving()) {
                // It goes ahead of the others, so that the player can arrive on one of them in this same tick.
                ahead.add(map);
                runAlone(new Run(map), tick, ended);
            }
        }
        // A player's arrival may just have made another map active.
        List<Run> together = maps.active().stream()
                .filter(map -> !ahead.contains(map))
                .map(Run::new)
                .toList();
        if (game.hasSightRule() || game.hasVerticalRule()) {
            // A simulation calls those rules, and they may read any map.
            together.forEach(run -> runAlone(run, tick, ended));
        } else {
            parallel.forEach(together, run -> run.map.simulationNanos(), run -> run.simulate(tick));
            finish(together, tick, ended);
        }
    }

    private void runAlone(Run run, long tick, Consumer<Server.Part> ended) {
        run.simulate(tick);
        finish(List.of(run), tick, ended);
    }

    /** All maps take in their events before the game hears of any, since a listener may read any map. */
    private void finish(List<Run> runs, long tick, Consumer<Server.Part> ended) {
        runs.forEach(Run::takeIn);
        ended.accept(Server.Part.SIMULATION);
        runs.forEach(run -> report(run, tick));
        ended.accept(Server.Part.EVENTS);
    }

    /** A simulation that has thrown is half way through a tick and has lost its inputs, so it is replaced. */
    private void report(Run run, long tick) {
        RunningMap map = run.map;
        if (run.failure != null) {
            steps.report("simulating map " + map.name(), run.failure);
            steps.run("restarting map " + map.name(), () -> game.mapLifecycle().restartSimulation(map, tick));
            return;
        }
        for (SimEvent event : run.events) {
            steps.run("an event of a map", () -> game.simEvents().dispatch(map, event));
        }
    }
}
