package dev.terrace.integration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.internal.parallel.TickThreads;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.space.CellPos;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ParallelTickTest {
    private static final int THREADS = 4;

    @TempDir
    Path folder;

    static LongStream seeds() {
        return LongStream.rangeClosed(1, Integer.getInteger("terrace.seeds", 1));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anyNumberOfThreadsGivesTheBytesEventsAndHashesOfOne(long seed) throws IOException {
        Executor unused = task -> fail("a world this small must ask for no thread");
        BusyPlay alone = new BusyPlay(folder.resolve("alone"), seed, TickThreads.of(THREADS, unused));
        assertThat(alone.calls).contains("Joined", "Left", "Moved", "Acted", "Hit", "WalkEnded");
        assertThat(alone.calls).anyMatch(call -> call.contains(" looks at "));
        assertThat(alone.calls)
                .filteredOn("EnteredLevel"::equals)
                .hasSizeGreaterThan(alone.received.size() + BusyPlay.NPCS);
        assertThat(alone.received.values().stream()
                        .flatMap(List::stream)
                        .map(message -> new String(message.toByteArray(), UTF_8))
                        .collect(Collectors.joining()))
                .contains("lua join", "lua move", "lua enter", "lua action", "lua aim", "lua guard", "lua timer");

        // A helper that runs at once does all of the work, in another order. That needs no luck to show a fault.
        assertSame(
                alone, new BusyPlay(folder.resolve("reordered"), seed, new TickThreads(THREADS, Runnable::run, 1, 0)));

        ExecutorService pool = Executors.newFixedThreadPool(THREADS - 1);
        try {
            TickThreads threads = new TickThreads(THREADS, task -> startOn(pool, task), 1, 0);
            assertSame(alone, new BusyPlay(folder.resolve("shared"), seed, threads));
        } finally {
            pool.shutdown();
        }
    }

    @Test
    void aPlayerArrivesOnAnotherMapInTheTickInWhichItLeaves() {
        WorldFolder stored = Fields.folder(folder, Fields.map("main", 1, 1), Fields.map("other", 1, 1));
        try (SteppedWorld world = new SteppedWorld(stored, Game.NONE)) {
            world.join(ClientOptions.of("Ann"));
            for (String map : List.of("other", "main")) {
                world.change("Ann", new ActorChange.Teleport(map, CellPos.ORIGIN));
                world.tick();

                assertThat(world.server().maps().get(map).simulatedActors()).hasSize(1);
                world.settle();
            }
        }
    }

    private static void assertSame(BusyPlay expected, BusyPlay actual) {
        assertThat(actual.gameThreads).containsExactly(Thread.currentThread());
        assertThat(actual.calls).isEqualTo(expected.calls);
        assertThat(actual.recording).isEqualTo(expected.recording);
        expected.received.forEach((name, messages) ->
                assertThat(actual.received.get(name)).as(name).isEqualTo(messages));
    }

    /** Returns once the task runs, or the tick thread would finish work this small before any helper woke. */
    private static void startOn(Executor pool, Runnable task) {
        Semaphore started = new Semaphore(0);
        pool.execute(() -> {
            started.release();
            task.run();
        });
        started.acquireUninterruptibly();
    }
}
