package dev.terrace.scenario.internal.stepped;

import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.TerraceException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.Map;

/** Stands between a {@link SteppedWorld} and its real store, and makes chosen calls fail until it is mended. */
public final class StoreFaults {
    private final Map<String, Throwable> failureByMethod = new HashMap<>();

    public void fillDisk() {
        fail("commit", new TerraceException("the disk is full"));
    }

    /** Has every call of this method of {@link WorldStore} throw. */
    public void fail(String method, Throwable failure) {
        failureByMethod.put(method, failure);
    }

    public void mend() {
        failureByMethod.clear();
    }

    public WorldStore wrap(WorldStore real) {
        return (WorldStore) Proxy.newProxyInstance(
                WorldStore.class.getClassLoader(), new Class<?>[] {WorldStore.class}, (proxy, method, arguments) -> {
                    Throwable failure = failureByMethod.get(method.getName());
                    if (failure != null) {
                        throw failure;
                    }
                    try {
                        return method.invoke(real, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                });
    }
}
