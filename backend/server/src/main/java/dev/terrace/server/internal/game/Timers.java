package dev.terrace.server.internal.game;

import static java.util.Objects.requireNonNull;

import dev.terrace.server.game.Registration;
import dev.terrace.world.WorldLimits;
import java.util.Comparator;
import java.util.NavigableSet;
import java.util.TreeSet;

/** Tasks that wait for a tick. Those of one tick run in the order in which they were added. */
final class Timers {
    private static final class Timer {
        final long serial;
        final int periodTicks;
        final Runnable task;
        long dueTick;

        Timer(long serial, long dueTick, int periodTicks, Runnable task) {
            this.serial = serial;
            this.dueTick = dueTick;
            this.periodTicks = periodTicks;
            this.task = task;
        }
    }

    private final GameCodeRunner runner;
    private final NavigableSet<Timer> waiting = new TreeSet<>(
            Comparator.<Timer>comparingLong(timer -> timer.dueTick).thenComparingLong(timer -> timer.serial));
    private long tick;
    private long lastSerial;

    Timers(GameCodeRunner runner, long tick) {
        this.runner = runner;
        this.tick = tick;
    }

    long clockTicks() {
        return tick;
    }

    Registration add(int ticks, boolean repeats, Runnable task) {
        WorldLimits.checkRange("a timer's ticks", ticks, 1, Integer.MAX_VALUE);
        Timer timer = new Timer(++lastSerial, tick + ticks, repeats ? ticks : 0, task);
        waiting.add(timer);
        return () -> waiting.remove(timer);
    }

    void setClock(long now) {
        tick = now;
    }

    void runThoseDue() {
        while (!waiting.isEmpty() && waiting.first().dueTick <= tick) {
            Timer timer = requireNonNull(waiting.pollFirst());
            // Before it runs, so that it can cancel itself.
            if (timer.periodTicks > 0) {
                timer.dueTick = tick + timer.periodTicks;
                waiting.add(timer);
            }
            runner.run("a timer", timer.task);
        }
    }
}
