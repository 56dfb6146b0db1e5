package dev.terrace.scenario.internal.stepped;

import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;

/** Stands between a {@link SteppedWorld} and its real store, and makes chosen calls fail until it is mended. */
public final class StoreFaults {
    private final Map<String, Throwable> failureByMethod = new HashMap<>();

    private Predicate<Write> failsOnceStored = write -> false;

    /** Has the next commit with such a write reach the disk, and report a failure all the same. */
    public void failOnceAfterStoring(Predicate<Write> chosen) {
        failsOnceStored = chosen;
    }

    public void fillDisk() {
        fail("commit", new TerraceException("the disk is full"));
    }

    /** Has every call of this method of {@link WorldStore} throw. */
    public void fail(String method, Throwable failure) {
        failureByMethod.put(method, failure);
    }

    public void mend() {
        failureByMethod.clear();
        failsOnceStored = write -> false;
    }

    public WorldStore wrap(WorldStore real) {
        return (WorldStore) Proxy.newProxyInstance(
                WorldStore.class.getClassLoader(), new Class<?>[] {WorldStore.class}, (proxy, method, arguments) -> {
                    Throwable failure = failureByMethod.get(method.getName());
                    if (failure != null) {
                        throw failure;
                    }
                    try {
                        Object result = method.invoke(real, arguments);
                        if (method.getName().equals("commit")) {
                            failIfChosen((Collection<?>) arguments[1]);
                        }
                        return result;
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                });
    }

    private void failIfChosen(Collection<?> stored) {
        if (stored.stream().map(Write.class::cast).anyMatch(failsOnceStored)) {
            failsOnceStored = write -> false;
            throw new TerraceException("the disk failed after it had taken the commit");
        }
    }
}
