package dev.terrace.server.internal.disclosure;

import dev.terrace.protocol.internal.BulkStream;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.delivery.BulkChannel;
import dev.terrace.server.internal.storage.ImageCache;
import dev.terrace.world.ContentHash;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Sends one client the files that it asks for, one after another. It can fetch only those that it was told of. */
final class AssetFeed {
    private static final int PART_BYTES = 8 << 10;

    private final ImageCache stored;
    private final BulkChannel channel;
    private final BiFunction<Wire.Bulk.Builder, Wire.AssetPart, Wire.Bulk.Builder> field;
    private final Set<ContentHash> named = new HashSet<>();

    /** Files that are not in the store. The client may ask for one even after a newer version has replaced it. */
    private final Map<ContentHash, byte[]> held = new HashMap<>();

    private final Set<ContentHash> wanted = new LinkedHashSet<>();
    private final Set<ContentHash> postponed = new LinkedHashSet<>();
    private byte @Nullable [] current;
    private int sentOfCurrent;

    /** Whether any file is wanted or postponed. Reading it is cheaper than asking the sets. */
    private boolean hasWork;

    /** Each kind of file has its own {@code field} of the bulk message, so that a long one delays only its kind. */
    AssetFeed(
            ImageCache stored,
            BulkChannel channel,
            BiFunction<Wire.Bulk.Builder, Wire.AssetPart, Wire.Bulk.Builder> field) {
        this.stored = stored;
        this.channel = channel;
        this.field = field;
    }

    /** Lets the client fetch a stored image. */
    void offer(ContentHash hash) {
        named.add(hash);
    }

    /** Lets the client fetch a file that is in memory. */
    void offer(ContentHash hash, byte[] content) {
        named.add(hash);
        held.put(hash, content);
    }

    void want(ContentHash hash) {
        if (named.contains(hash)) {
            wanted.add(hash);
            hasWork = true;
        }
    }

    boolean isIdle() {
        return wanted.isEmpty();
    }

    /** Whether nothing is wanted, not even a file that cannot be read at present. */
    boolean mayRest() {
        return !hasWork;
    }

    void send() {
        if (hasWork) {
            sendWanted();
            hasWork = !wanted.isEmpty() || !postponed.isEmpty();
        }
    }

    private void sendWanted() {
        if (!postponed.isEmpty()) {
            postponed.removeIf(hash -> !stored.isUnreadable(hash) && wanted.add(hash));
        }
        while (!wanted.isEmpty() && channel.hasRoom()) {
            ContentHash hash = wanted.iterator().next();
            byte[] content = current != null ? current : contentOf(hash);
            if (content != null) {
                sendPart(hash, content);
            } else if (stored.isUnreadable(hash)) {
                wanted.remove(hash);
                postponed.add(hash);
            } else {
                wanted.forEach(this::contentOf);
                return;
            }
        }
    }

    /** The file, or null while it is being read. */
    private byte @Nullable [] contentOf(ContentHash hash) {
        byte[] content = held.get(hash);
        return content != null ? content : stored.get(hash);
    }

    private void sendPart(ContentHash hash, byte[] content) {
        int count = Math.min(PART_BYTES, content.length - sentOfCurrent);
        Wire.AssetPart part = Wire.AssetPart.newBuilder()
                .setHash(ValueCodec.encode(hash))
                .setTotalBytes(content.length)
                .setData(ByteString.wrap(content, sentOfCurrent, count))
                .build();
        channel.add(BulkStream.frame(field.apply(Wire.Bulk.newBuilder(), part)));
        sentOfCurrent += count;
        current = content;
        if (sentOfCurrent == content.length) {
            wanted.remove(hash);
            current = null;
            sentOfCurrent = 0;
        }
    }
}
