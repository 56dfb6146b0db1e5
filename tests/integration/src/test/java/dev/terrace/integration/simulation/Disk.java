package dev.terrace.integration.simulation;

import dev.terrace.store.internal.Accounts;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.TerraceException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.random.RandomGenerator;

/** Stands between the server and its store. Its work takes a few ticks, and chosen calls fail. */
final class Disk implements Executor {
    private static final int MAX_DELAY_TICKS = 3;

    private record Job(long dueTick, Runnable work) {}

    private final RandomGenerator random;
    private final int failingCall;
    private final Queue<Job> jobs = new ArrayDeque<>();
    private WorldStore real;
    private boolean hurrying;
    private boolean mended;
    private long tick;
    private long outageEndTick;
    private long lastFailureTick = Integer.MIN_VALUE;
    private int calls;

    /** Calls count from 1. */
    Disk(RandomGenerator random, int failingCall) {
        this.random = random;
        this.failingCall = failingCall;
    }

    /** The store as it really is. */
    WorldStore real() {
        return real;
    }

    int calls() {
        return calls;
    }

    long ticksSinceFailure() {
        return tick - lastFailureTick;
    }

    WorldStore wrap(WorldStore store) {
        real = store;
        return failing(WorldStore.class, store);
    }

    void failFor(int ticks) {
        outageEndTick = tick + ticks;
    }

    void mend() {
        mended = true;
    }

    void tick() {
        tick++;
        while (!jobs.isEmpty() && jobs.peek().dueTick() <= tick) {
            jobs.remove().work().run();
        }
    }

    /** Finishes what waits, and from now on works at once, or no longer. */
    void hurry(boolean on) {
        hurrying = on;
        while (!jobs.isEmpty()) {
            jobs.remove().work().run();
        }
    }

    void loseWaitingWork() {
        jobs.clear();
    }

    @Override
    public void execute(Runnable work) {
        if (hurrying) {
            work.run();
        } else {
            jobs.add(new Job(tick + random.nextInt(MAX_DELAY_TICKS + 1), work));
        }
    }

    private <T> T failing(Class<T> type, T target) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    if (method.getName().equals("accounts")) {
                        return failing(Accounts.class, real.accounts());
                    }
                    boolean fails = !method.getName().equals("close")
                            && (++calls == failingCall || tick < outageEndTick)
                            && !mended;
                    try {
                        // A commit that reports a failure may have reached the disk all the same.
                        Object result = fails && random.nextBoolean() ? null : method.invoke(target, arguments);
                        if (fails) {
                            lastFailureTick = tick;
                            throw new TerraceException("the disk failed in " + method.getName());
                        }
                        return result;
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                }));
    }
}
