package dev.terrace.server.internal.disclosure;

import dev.terrace.protocol.internal.BulkStream;
import dev.terrace.protocol.internal.codec.EditCodec;
import dev.terrace.protocol.internal.codec.ShortDelta;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.chunk.ChunkVersion;
import dev.terrace.server.internal.delivery.BulkChannel;
import dev.terrace.server.internal.storage.ServerCounters;
import dev.terrace.world.ContentHash;
import dev.terrace.world.chunk.CellChange;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.internal.ChunkCodec;
import dev.terrace.world.internal.MaskedChunk;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.List;

/**
 * What one client has of each chunk, or will have once what was sent has arrived. It brings a chunk up to date by the
 * cheapest of a delta, an offer and a body.
 */
final class HeldChunks {
    private final BulkChannel channel;
    private final DefinitionFeed definitions;
    private final ServerCounters counters;

    /** A shared version is known only by its hash, so that it can leave memory. */
    private final Long2ObjectOpenHashMap<ContentHash> shared = new Long2ObjectOpenHashMap<>();

    private final Long2ObjectOpenHashMap<MaskedChunk> fogged = new Long2ObjectOpenHashMap<>();
    private final LongSet wanted = new LongOpenHashSet();

    HeldChunks(BulkChannel channel, DefinitionFeed definitions, ServerCounters counters) {
        this.channel = channel;
        this.definitions = definitions;
        this.counters = counters;
    }

    boolean contains(long key) {
        return fogged.containsKey(key) || shared.containsKey(key);
    }

    /** The client has asked for the body of a chunk that it was offered. */
    void want(long key) {
        wanted.add(key);
    }

    void remove(long key) {
        shared.remove(key);
        fogged.remove(key);
        wanted.remove(key);
    }

    void retainAll(LongSet keys) {
        shared.keySet().retainAll(keys);
        fogged.keySet().retainAll(keys);
    }

    void send(long key, ChunkView view) {
        boolean bodyWanted = !wanted.isEmpty() && wanted.remove(key);
        if (view instanceof ChunkView.Fogged seen) {
            sendFogged(key, seen.tiles(), bodyWanted);
        } else {
            sendShared(key, ((ChunkView.Shared) view).version(), bodyWanted);
        }
    }

    private void sendShared(long key, ChunkVersion version, boolean bodyWanted) {
        fogged.remove(key);
        ContentHash before = shared.put(key, version.hash());
        if (!bodyWanted && version.hash().equals(before)) {
            return;
        }
        List<byte[]> deltas = before == null || bodyWanted ? List.of() : version.deltaMessagesFrom(before);
        if (deltas.isEmpty()) {
            sendWhole(version, bodyWanted);
        } else {
            definitions.sendNeedsOf(version);
            deltas.forEach(channel::add);
        }
    }

    /** What is sent depends on the tiles alone. The masks and the chunks under them depend on unseen edits too. */
    private void sendFogged(long key, MaskedChunk tiles, boolean bodyWanted) {
        ChunkPos pos = ChunkPos.fromKey(key);
        MaskedChunk before = fogged.put(key, tiles);
        if (before == null || bodyWanted) {
            shared.remove(key);
            sendWhole(ChunkVersion.pack(pos, tiles.toChunk()), bodyWanted);
            return;
        }
        List<CellChange> changes = before.changesTo(tiles);
        if (changes.isEmpty()) {
            return;
        }
        byte[] delta = channel.wantsShortDeltas() ? ShortDelta.frame(pos, changes) : hashedDelta(pos, changes, tiles);
        ChunkVersion whole =
                delta.length > ChunkVersion.SMALL_DELTA_BYTES ? ChunkVersion.pack(pos, tiles.toChunk()) : null;
        if (whole != null && whole.packed().body().length < delta.length) {
            sendWhole(whole, false);
        } else {
            definitions.sendNeedsOf(pos.z(), changes);
            channel.add(delta);
        }
    }

    private void sendWhole(ChunkVersion version, boolean bodyWanted) {
        definitions.sendNeedsOf(version);
        if (bodyWanted) {
            counters.chunkBodies().increment();
            channel.add(channel.wantsZlib() ? version.zlibBodyMessage() : version.bodyMessage());
        } else {
            counters.chunkOffers().add(version.chunk().isEmpty() ? 0 : 1);
            channel.add(version.offerMessage());
        }
    }

    private static byte[] hashedDelta(ChunkPos pos, List<CellChange> changes, MaskedChunk tiles) {
        Chunk result = tiles.toChunk();
        return BulkStream.frame(Wire.Bulk.newBuilder()
                .setChunkDelta(EditCodec.encodeDelta(pos, changes, result, ChunkCodec.hash(result))));
    }
}
