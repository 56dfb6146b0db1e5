package dev.terrace.integration.simulation;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.cache.ContentCache;
import dev.terrace.client.internal.cache.MemoryCache;
import dev.terrace.client.internal.net.ClientLimits;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.store.internal.WorldStore;
import java.util.List;
import java.util.random.RandomGenerator;

/** Someone who keeps coming back, with one cache, over a link that is different each time. */
abstract class Visitor {
    final String name;
    final RandomGenerator random;
    SteppedPlayer session;

    private final ContentCache cache = new MemoryCache(ClientLimits.MEMORY_CACHE_BYTES);

    Visitor(String name, RandomGenerator random) {
        this.name = name;
        this.random = random;
    }

    abstract ClientOptions seat();

    /** Does something, or nothing. It is on a map. */
    abstract void act(SteppedWorld world);

    /** Holds what it has just been told against the promises. */
    abstract void check(WorldStore disk);

    void connect(SteppedWorld world) {
        int bytesPerTick = random.nextBoolean() ? Integer.MAX_VALUE : random.nextInt(300, 3000);
        session = world.connect(seat().withCache(cache).withLink(random.nextInt(4), bytesPerTick));
        client().resumeWhenDropped();
    }

    final GameClient client() {
        return session.client();
    }

    final boolean isIn() {
        return client().endReason() == null
                && !client().isResuming()
                && client().actors().self() != null;
    }

    final <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
