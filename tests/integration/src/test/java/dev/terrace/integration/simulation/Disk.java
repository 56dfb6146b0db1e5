package dev.terrace.integration.simulation;

import dev.terrace.store.internal.Accounts;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.TerraceException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/** Stands between the server and its store. Its work takes a few ticks, chosen calls fail, and its power may be cut. */
final class Disk implements Executor {
    static final String FAILURE = "the disk failed";

    private static final int MAX_DELAY_TICKS = 3;

    private static final Set<String> WRITES = Set.of("commit", "putAsset", "claimForGuest");

    private record Job(long dueTick, Runnable work) {}

    private final RandomGenerator random;
    private final int failingCall;
    private final Queue<Job> jobs = new ArrayDeque<>();
    private final PowerCut powerCut;
    private final WatchedFileSystem files;
    private Consumer<WorldStore> storedListener = store -> {};
    private WorldStore real;
    private boolean hurrying;
    private boolean mended;
    private long tick;
    private long outageEndTick;
    private long lastFailureTick = Integer.MIN_VALUE;
    private int calls;

    /** Calls count from 1. */
    Disk(RandomGenerator random, int failingCall, PowerCut powerCut) {
        this.powerCut = powerCut;
        files = new WatchedFileSystem(powerCut);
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
        storedListener.accept(store);
        return failing(WorldStore.class, store);
    }

    /** A path through which the power cut learns what is synced. */
    Path watched(Path path) {
        return files.wrap(path);
    }

    /** The listener is called when a store opens, and after each commit that no power cut has struck. */
    void whenStored(Consumer<WorldStore> listener) {
        storedListener = listener;
    }

    PowerCut powerCut() {
        return powerCut;
    }

    void failFor(int ticks) {
        outageEndTick = tick + ticks;
    }

    void mend() {
        mended = true;
    }

    void tick() {
        tick++;
        while (!jobs.isEmpty() && jobs.peek().dueTick() <= tick && !powerCut.hasStruck()) {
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

    private Object invoke(Object target, Method method, Object[] arguments) throws ReflectiveOperationException {
        boolean writes = WRITES.contains(method.getName());
        if (writes) {
            powerCut.beforeWrite();
        }
        Object result = method.invoke(target, arguments);
        if (writes) {
            powerCut.afterWrite();
        }
        if (method.getName().equals("commit") && !powerCut.hasStruck()) {
            storedListener.accept(real);
        } else if (method.getName().equals("close")) {
            powerCut.afterClose();
        }
        return result;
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
                        Object result = fails && random.nextBoolean() ? null : invoke(target, method, arguments);
                        if (fails) {
                            lastFailureTick = tick;
                            throw new TerraceException(FAILURE + " in " + method.getName());
                        }
                        return result;
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                }));
    }
}
