package dev.terrace.server.internal.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ParallelRunnerTest {
    private static final List<Integer> ITEMS = IntStream.range(0, 500).boxed().toList();

    private final TickPhase phase = new TickPhase();
    private final List<Integer> effects = new ArrayList<>();

    @Test
    void runsEffectsOnTheCallersThreadInTheOrderOfTheItems() {
        Thread caller = Thread.currentThread();
        CompletableFuture<Void> helped = new CompletableFuture<>();
        runnerOn(task -> new Thread(task).start()).forEach(ITEMS, item -> 1, item -> {
            if (Thread.currentThread().equals(caller)) {
                helped.join();
            } else {
                helped.complete(null);
            }
            phase.whenSerial(() -> effects.add(Thread.currentThread().equals(caller) ? item : -1));
        });

        assertThat(effects).isEqualTo(ITEMS);
    }

    @Test
    void refusesATaskWhatBelongsToTheTickThreadEvenOnThatThread() {
        ParallelRunner runner = new ParallelRunner(TickThreads.ONE, phase);

        assertThatThrownBy(() -> runner.forEach(ITEMS, item -> 1, item -> phase.checkSerial()))
                .hasMessageContaining("belongs to the tick thread");
        assertThat(phase.isParallel()).isFalse();
    }

    @Test
    void throwsTheFirstItemsFailureAfterAllHaveRun() {
        ParallelRunner runner = runnerOn(Runnable::run);

        assertThatThrownBy(() -> runner.forEach(ITEMS, item -> 1, item -> {
                    note(item);
                    throw new IllegalArgumentException("item " + item);
                }))
                .hasMessage("item 0");
        assertThat(effects).isEqualTo(ITEMS);
    }

    @Test
    void neitherWaitsForABusyPoolNorFillsItsQueue() {
        List<Runnable> queued = new ArrayList<>();
        ParallelRunner runner = runnerOn(queued::add);
        runner.forEach(ITEMS, item -> 1, this::note);
        runner.forEach(ITEMS, item -> 1, this::note);
        queued.forEach(Runnable::run);

        assertThat(queued).hasSize(2);
        assertThat(effects).hasSize(2 * ITEMS.size());
    }

    @Test
    void asksForHelpOnlyWhileRecentTicksHaveHadWork() {
        List<Runnable> asked = new ArrayList<>();
        ParallelRunner runner = new ParallelRunner(new TickThreads(2, asked::add, 1, 1_000), phase);
        runner.forEach(ITEMS, item -> 1, item -> LockSupport.parkNanos(20_000));
        assertThat(asked).isEmpty();

        runner.endTick();
        runner.forEach(ITEMS, item -> 1, this::note);
        assertThat(asked).hasSize(1);

        asked.remove(0).run();
        IntStream.range(0, 200).forEach(tick -> runner.endTick());
        runner.forEach(ITEMS, item -> 1, this::note);
        assertThat(asked).isEmpty();
    }

    private ParallelRunner runnerOn(Executor helpers) {
        return new ParallelRunner(new TickThreads(3, helpers, 1, 0), phase);
    }

    private void note(int item) {
        phase.whenSerial(() -> effects.add(item));
    }
}
