package dev.terrace.client.internal.terrain;

import com.google.protobuf.ByteString;
import dev.terrace.client.internal.cache.ContentCache;
import dev.terrace.client.internal.net.ClientLimits;
import dev.terrace.client.internal.net.Outbox;
import dev.terrace.protocol.internal.codec.Values;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Fetches the PNG images that tile types name, from the cache or else from the server. */
public final class Images {
    private final Map<ContentHash, byte[]> loaded = new ConcurrentHashMap<>();
    private final Set<ContentHash> awaited = new HashSet<>();
    private final Workers workers;
    private final ContentCache cache;
    private final Outbox outbox;
    private ByteString partial = ByteString.EMPTY;
    private long totalBytes;

    Images(Workers workers, ContentCache cache, Outbox outbox) {
        this.workers = workers;
        this.cache = cache;
        this.outbox = outbox;
    }

    /** The image, checked against its hash, or null if it has not arrived. Any thread may call it. */
    public byte @Nullable [] get(ContentHash hash) {
        return loaded.get(hash);
    }

    /** How many have arrived. */
    public int count() {
        return loaded.size();
    }

    /** Whether every image that a known tile type names is here. */
    public boolean isComplete() {
        return awaited.isEmpty();
    }

    void need(ContentHash hash) {
        if (loaded.containsKey(hash) || !awaited.add(hash)) {
            return;
        }
        workers.submit(() -> {
            byte[] png = cache.get(hash);
            return png != null && ContentHash.of(png).equals(hash)
                    ? () -> accept(hash, png)
                    : () -> outbox.message().addWantedAssets(Values.encode(hash));
        });
    }

    void read(Wire.AssetPart part) {
        int sizeBytes = WorldLimits.checkRange("an image's size", part.getTotalBytes(), 1, WorldLimits.MAX_ASSET_BYTES);
        partial = partial.concat(part.getData());
        if (partial.size() < sizeBytes) {
            return;
        }
        ContentHash hash = Values.hash(part.getHash());
        ByteString whole = partial;
        partial = ByteString.EMPTY;
        workers.submit(() -> {
            byte[] png = whole.toByteArray();
            if (!ContentHash.of(png).equals(hash)) {
                throw new TerraceException("an image does not match its hash");
            }
            cache.put(hash, png);
            return () -> accept(hash, png);
        });
    }

    void clear() {
        loaded.clear();
        awaited.clear();
        partial = ByteString.EMPTY;
        totalBytes = 0;
    }

    private void accept(ContentHash hash, byte[] png) {
        if (awaited.remove(hash)) {
            totalBytes += png.length;
            if (totalBytes > ClientLimits.MAX_IMAGE_BYTES) {
                throw new TerraceException("the map's images exceed " + ClientLimits.MAX_IMAGE_BYTES + " bytes");
            }
            loaded.put(hash, png);
        }
    }
}
