package dev.terrace.server.internal.storage;

import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.parallel.TickPhase;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import it.unimi.dsi.fastutil.objects.Object2ObjectLinkedOpenHashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The world's images, read when a client wants one and kept for the next within a budget. Tick thread only. */
public final class ImageCache {
    private static final Logger LOG = LoggerFactory.getLogger(ImageCache.class);

    private static final int RETRY_TICKS = 5 * ServerLimits.TICKS_PER_SECOND;

    private final Loader loader;
    private final TickPhase phase;
    private final Object2ObjectLinkedOpenHashMap<ContentHash, byte[]> loaded = new Object2ObjectLinkedOpenHashMap<>();
    private final Set<ContentHash> loading = new HashSet<>();
    private final Set<ContentHash> unreadable = new HashSet<>();
    private final Set<ContentHash> uploaded = new HashSet<>();
    private final Set<ContentHash> found = new HashSet<>();
    private final Set<ContentHash> reported = new HashSet<>();
    private long loadedBytes;

    public ImageCache(Loader loader, TickPhase phase) {
        this.phase = phase;
        this.loader = loader;
    }

    /** The image, or null while it is being read. A task of a parallel phase may call it. */
    public byte @Nullable [] get(ContentHash hash) {
        phase.whenSerial(() -> use(hash));
        return loaded.get(hash);
    }

    private void use(ContentHash hash) {
        if (loaded.getAndMoveToLast(hash) == null && !unreadable.contains(hash) && loading.add(hash)) {
            loader.load(store -> store.asset(hash), read -> keep(hash, read), failure -> {
                if (reported.add(hash)) {
                    LOG.error("Players will not get this image until it can be read: {}", failure.getMessage());
                }
                loading.remove(hash);
                unreadable.add(hash);
            });
        }
    }

    /** Stores an image on a worker. Throws a {@link TerraceException} if this run has taken too many. */
    public void store(byte[] png, Runnable whenStored, Consumer<RuntimeException> whenFailed) {
        WorldLimits.checkRange(
                "the number of images since the server started",
                uploaded.size() + 1L,
                0,
                ServerLimits.MAX_UPLOADED_IMAGES);
        loader.load(
                store -> store.putAsset(png),
                hash -> {
                    uploaded.add(hash);
                    unreadable.remove(hash);
                    whenStored.run();
                },
                whenFailed);
    }

    /** Notes that the store was found to hold an image, so that it counts as uploaded. */
    public void noteStored(ContentHash hash) {
        found.add(hash);
    }

    /** Whether {@link #store} has stored it in this run, or {@link #noteStored} was told of it. */
    public boolean isUploaded(ContentHash hash) {
        return uploaded.contains(hash) || found.contains(hash);
    }

    /** Whether reading it has failed lately. */
    public boolean isUnreadable(ContentHash hash) {
        return unreadable.contains(hash);
    }

    /** Call it at the end of a tick, so that an image is there for at least the tick that it arrives in. */
    public void endTick(long tick) {
        if (tick % RETRY_TICKS == 0) {
            unreadable.clear();
        }
        for (Iterator<byte[]> oldest = loaded.values().iterator(); loadedBytes > ServerLimits.ASSET_MEMORY_BYTES; ) {
            loadedBytes -= oldest.next().length;
            oldest.remove();
        }
    }

    private void keep(ContentHash hash, byte[] png) {
        loading.remove(hash);
        loaded.put(hash, png);
        loadedBytes += png.length;
    }
}
