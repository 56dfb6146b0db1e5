package dev.terrace.integration.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * {@code -Dterrace.seeds=10000} is the long form, and {@code -Dterrace.firstSeed=N} says where to begin. {@code
 * -Dterrace.features=WALLS,FLIGHT} names the features, in place of those that each seed draws.
 */
class SimulationTest {
    private static final int SEEDS = Integer.getInteger("terrace.seeds", 6);
    private static final long FIRST_SEED = Long.getLong("terrace.firstSeed", 0);
    private static final int SEEDS_PER_PROGRESS_LINE = 50;
    private static final int MAX_FAILURES = 10;
    private static final int SEEDS_THAT_DO_EVERYTHING = 24;
    private static final String FEATURES = "terrace.features";

    @TempDir
    static Path folder;

    private static SimulationRunner runner;

    @BeforeAll
    static void createTheRunner() {
        runner = new SimulationRunner(folder);
    }

    @Test
    void everySeedKeepsThePromises() {
        Map<String, Integer> totals = new TreeMap<>();
        Set<Trade.Deal> kindsOfDeal = EnumSet.noneOf(Trade.Deal.class);
        List<AssertionError> failures = new ArrayList<>();
        for (int done = 0; done < SEEDS && failures.size() < MAX_FAILURES; ) {
            long seed = FIRST_SEED + done;
            try {
                Simulation.Outcome outcome = runner.run(seed, featuresOr(Feature.drawnBy(seed)), Simulation.Plant.NONE);
                kindsOfDeal.addAll(outcome.kindsOfDeal());
                outcome.counts().forEach((what, count) -> totals.merge(what, count, Integer::sum));
            } catch (AssertionError failure) {
                System.out.println(failure.getMessage());
                failures.add(failure);
            }
            if (++done % SEEDS_PER_PROGRESS_LINE == 0) {
                System.out.printf(
                        "%d seeds have run, in %d ms of CPU, of which the JIT compiler and other threads took %d%n",
                        done, cpuMs(), cpuMs() - ownCpuMs());
            }
        }
        if (!failures.isEmpty()) {
            throw failures.get(0);
        }
        System.out.printf("%d seeds from %d: %s%n", SEEDS, FIRST_SEED, totals);
        if (SEEDS >= SEEDS_THAT_DO_EVERYTHING && System.getProperty(FEATURES) == null) {
            assertThat(totals)
                    .doesNotContainValue(0)
                    .containsKeys(
                            "cut links",
                            "restarts",
                            "crashes",
                            "power cuts",
                            "power cuts at a start",
                            "power cuts that ended an import",
                            "walls built",
                            "keys held",
                            "falls",
                            "visits to the vault",
                            "trips by portal",
                            InstancePlay.OPENED,
                            "scripts saved with a mistake",
                            "imports",
                            "restores",
                            "arrows landed",
                            "presses",
                            "strangers refused",
                            "images uploaded");
            assertThat(kindsOfDeal).containsExactly(Trade.Deal.values());
        }
    }

    @Test
    void aClientThatDialsAsTheServerStopsGetsInLater() {
        assertThat(runner.run(3871, Set.of(), Simulation.Plant.NONE).counts()).containsKey("restarts");
    }

    @Test
    @Tag("slow")
    void eachCallOfTheStoreMayFailInTurn() {
        int ticks = Integer.getInteger("terrace.ticks", 40);
        Set<Feature> features = featuresOr(Set.of());
        int calls = runner.run(FIRST_SEED, features, 0, ticks, Simulation.Plant.NONE)
                .storeCalls();
        for (int call = 1; call <= calls; call++) {
            runner.run(FIRST_SEED, features, call, ticks, Simulation.Plant.NONE);
        }
        System.out.printf("each of %d calls failed in turn%n", calls);
    }

    @Test
    void aSeedGivesTheSameRunAgain() {
        Supplier<Map<String, Integer>> run = () -> runner.run(1, EnumSet.allOf(Feature.class), Simulation.Plant.NONE)
                .counts();

        assertThat(run.get()).isEqualTo(run.get());
    }

    private static Set<Feature> featuresOr(Set<Feature> otherwise) {
        String named = System.getProperty(FEATURES);
        return named == null
                ? otherwise
                : Stream.of(named.split(",", -1))
                        .filter(name -> !name.isEmpty())
                        .map(Feature::valueOf)
                        .collect(Collectors.toCollection(() -> EnumSet.noneOf(Feature.class)));
    }

    private static long cpuMs() {
        return ProcessHandle.current()
                .info()
                .totalCpuDuration()
                .orElse(Duration.ZERO)
                .toMillis();
    }

    private static long ownCpuMs() {
        return TimeUnit.NANOSECONDS.toMillis(ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime());
    }
}
