package dev.terrace.testkit.internal.stepped;

import dev.terrace.client.internal.cache.ContentCache;
import dev.terrace.client.internal.cache.MemoryCache;
import dev.terrace.client.internal.net.ClientLimits;

/**
 * Who connects to a stepped world, and over what kind of link.
 *
 * @param latencyTicks how long a message takes, each way
 * @param bytesPerTick what the link carries towards the client
 */
public record Seat(
        String name,
        boolean builder,
        ContentCache cache,
        int latencyTicks,
        int bytesPerTick,
        String password,
        String address) {
    /** A player with an empty cache on a perfect link. */
    public static Seat of(String name) {
        return new Seat(name, false, new MemoryCache(ClientLimits.MEMORY_CACHE_BYTES), 0, Integer.MAX_VALUE, "", "");
    }

    public Seat asBuilder() {
        return new Seat(name, true, cache, latencyTicks, bytesPerTick, password, address);
    }

    public Seat withCache(ContentCache cache) {
        return new Seat(name, builder, cache, latencyTicks, bytesPerTick, password, address);
    }

    public Seat withLink(int latencyTicks, int bytesPerTick) {
        return new Seat(name, builder, cache, latencyTicks, bytesPerTick, password, address);
    }

    public Seat withPassword(String password) {
        return new Seat(name, builder, cache, latencyTicks, bytesPerTick, password, address);
    }

    /** As if it came from this network address. No socket is opened. */
    public Seat from(String address) {
        return new Seat(name, builder, cache, latencyTicks, bytesPerTick, password, address);
    }
}
