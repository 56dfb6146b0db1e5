package dev.terrace.client.internal.terrain;

import dev.terrace.client.internal.cache.ContentCache;
import dev.terrace.client.internal.net.MemoryBudget;
import dev.terrace.client.internal.net.Outbox;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.proto.ByteCollector;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Fetches one kind of file that the server names by hash, such as images or sounds, from the cache or else from the server. */
public final class AssetFetcher {
    private final Map<ContentHash, byte[]> loaded = new ConcurrentHashMap<>();
    private final Set<ContentHash> awaited = new HashSet<>();
    private final NearestFirstExecutor workers;
    private final ContentCache cache;
    private final Outbox outbox;
    private final MemoryBudget.Account account;
    private ByteCollector partial = new ByteCollector();
    private long totalBytes;

    AssetFetcher(NearestFirstExecutor workers, ContentCache cache, Outbox outbox, MemoryBudget.Account account) {
        this.account = account;
        this.workers = workers;
        this.cache = cache;
        this.outbox = outbox;
    }

    /** The file, checked against its hash, or null if it has not arrived. Any thread may call it. */
    public byte @Nullable [] get(ContentHash hash) {
        return loaded.get(hash);
    }

    /** How many have arrived. */
    public int count() {
        return loaded.size();
    }

    /** Whether every file that is needed is here. */
    public boolean isComplete() {
        return awaited.isEmpty();
    }

    /** Starts to fetch a file, unless it is here or on its way. */
    public void need(ContentHash hash) {
        if (loaded.containsKey(hash) || !awaited.add(hash)) {
            return;
        }
        book(MemoryBudget.OVERHEAD_BYTES);
        workers.submitHolding(0, () -> {
            byte[] content = cache.get(hash);
            return content != null && ContentHash.of(content).equals(hash)
                    ? accepting(hash, content)
                    : () -> outbox.message().addWantedAssets(ValueCodec.encode(hash));
        });
    }

    void read(Wire.AssetPart part) {
        int sizeBytes = WorldLimits.checkRange("a file's size", part.getTotalBytes(), 1, WorldLimits.MAX_ASSET_BYTES);
        partial.add(part.getData());
        if (partial.size() < sizeBytes) {
            return;
        }
        ContentHash hash = ValueCodec.hash(part.getHash());
        ByteCollector whole = partial;
        partial = new ByteCollector();
        workers.submitHolding(whole.size(), () -> {
            byte[] content = whole.toArray();
            if (!ContentHash.of(content).equals(hash)) {
                throw new TerraceException("a file does not match its hash");
            }
            cache.put(hash, content);
            return accepting(hash, content);
        });
    }

    /** Lets go of a file that is no longer needed. */
    public void release(ContentHash hash) {
        byte[] content = loaded.remove(hash);
        if (content != null || awaited.remove(hash)) {
            book(-MemoryBudget.OVERHEAD_BYTES - (content == null ? 0 : content.length));
        }
    }

    void clear() {
        loaded.clear();
        awaited.clear();
        partial = new ByteCollector();
        book(-totalBytes);
    }

    /** Charges the file to the memory budget at once, since many may be finished before the next frame. */
    private Runnable accepting(ContentHash hash, byte[] content) {
        account.spend(content.length);
        return () -> {
            account.refund(content.length);
            accept(hash, content);
        };
    }

    private void book(long bytes) {
        totalBytes += bytes;
        account.spend(bytes);
    }

    private void accept(ContentHash hash, byte[] content) {
        if (awaited.remove(hash)) {
            book(content.length);
            loaded.put(hash, content);
        }
    }
}
