package dev.terrace.scenario.internal.stepped;

import dev.terrace.client.internal.cache.ContentCache;
import dev.terrace.client.internal.cache.MemoryCache;
import dev.terrace.client.internal.keys.LoginKeyStore;
import dev.terrace.client.internal.net.ClientLimits;
import org.jspecify.annotations.Nullable;

/**
 * Who connects to a stepped world, and over what kind of link.
 *
 * @param latencyTicks how long a message takes, each way
 * @param bytesPerTick what the link carries towards the client
 * @param keys null for those that the world keeps for all of its players
 */
public record ClientOptions(
        String name,
        boolean builder,
        ContentCache cache,
        int latencyTicks,
        int bytesPerTick,
        String password,
        String address,
        @Nullable LoginKeyStore keys) {
    /** A player with an empty cache on a perfect link. */
    public static ClientOptions of(String name) {
        return new ClientOptions(
                name, false, new MemoryCache(ClientLimits.MEMORY_CACHE_BYTES), 0, Integer.MAX_VALUE, "", "", null);
    }

    public ClientOptions asBuilder() {
        return new ClientOptions(name, true, cache, latencyTicks, bytesPerTick, password, address, keys);
    }

    public ClientOptions withCache(ContentCache cache) {
        return new ClientOptions(name, builder, cache, latencyTicks, bytesPerTick, password, address, keys);
    }

    public ClientOptions withLink(int latencyTicks, int bytesPerTick) {
        return new ClientOptions(name, builder, cache, latencyTicks, bytesPerTick, password, address, keys);
    }

    public ClientOptions withPassword(String password) {
        return new ClientOptions(name, builder, cache, latencyTicks, bytesPerTick, password, address, keys);
    }

    /** As if on a machine of its own, which has only these keys. */
    public ClientOptions withKeys(LoginKeyStore keys) {
        return new ClientOptions(name, builder, cache, latencyTicks, bytesPerTick, password, address, keys);
    }

    /** As if it came from this network address. No socket is opened. */
    public ClientOptions from(String address) {
        return new ClientOptions(name, builder, cache, latencyTicks, bytesPerTick, password, address, keys);
    }
}
