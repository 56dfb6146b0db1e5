package dev.terrace.server.internal.chunk;

import dev.terrace.protocol.internal.BulkStream;
import dev.terrace.protocol.internal.codec.EditCodec;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.CellChange;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.internal.CellMask;
import dev.terrace.world.internal.ChunkCodec;
import dev.terrace.world.internal.MaskedChunk;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.internal.platform.ZlibCompression;
import dev.terrace.world.space.ChunkPos;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One version of the chunk at an address, with its messages, each encoded once for all who get it. It remembers the
 * latest changes that led to it, for clients that hold an older version. Any thread may call it.
 */
public final class ChunkVersion {
    /** Deltas that outweigh the body are not worth sending, unless they are so small that they beat an offer's round trip. */
    public static final int SMALL_DELTA_BYTES = ChunkPos.CELLS;

    private static final int MAX_REMEMBERED_DELTAS = 16;

    // Rough sizes on the heap, for the memory budget.
    private static final int FIXED_BYTES = 512 + Short.BYTES * ChunkPos.CELLS;
    private static final int LAYER_BYTES = 128 + Short.BYTES * ChunkPos.CELLS;
    private static final int STACK_BYTES = 160;

    @SuppressWarnings(
            "ArrayRecordComponent") // It is never compared, and the array is shared so that no client needs a copy.
    private record Delta(ContentHash from, byte[] message) {}

    /** What players get of {@code source}, and what that was made with. */
    private record PlayersVersion(ContentHash source, PlayerLayers layers, CellMask shown, ChunkVersion version) {
        boolean isMadeOf(ContentHash source, PlayerLayers layers, CellMask shown) {
            return this.source.equals(source) && this.layers.isSameAs(layers) && this.shown.equals(shown);
        }
    }

    private record CachedOutline(PlayerLayers layers, ChunkOutline outline) {}

    private final ChunkPos pos;
    private final Chunk chunk;
    private final PackedChunk packed;
    private final List<Delta> history;
    /**
     * By how many levels above it the players are. The next version inherits these, to make its deltas from them. The
     * map is replaced and never changed, so that a crowd under fog reads it without a lock.
     */
    private volatile Map<Integer, PlayersVersion> playersVersions = Map.of();

    private @Nullable CachedOutline outline;
    private @Nullable Set<String> typeNames;
    private byte @Nullable [] offer;
    private byte @Nullable [] body;
    private byte @Nullable [] zlibBody;

    private ChunkVersion(ChunkPos pos, Chunk chunk, PackedChunk packed, List<Delta> history) {
        this.pos = pos;
        this.chunk = chunk;
        this.packed = packed;
        this.history = history;
    }

    /** From its stored form, or empty for null. Throws a {@link TerraceException} if that is damaged. */
    public static ChunkVersion of(ChunkPos pos, @Nullable PackedChunk stored) {
        return stored == null
                ? new ChunkVersion(pos, Chunk.EMPTY, PackedChunk.EMPTY, List.of())
                : new ChunkVersion(pos, stored.unpack(), stored, List.of());
    }

    /** One with no history. */
    public static ChunkVersion pack(ChunkPos pos, Chunk chunk) {
        return new ChunkVersion(pos, chunk, chunk.isEmpty() ? PackedChunk.EMPTY : PackedChunk.of(chunk), List.of());
    }

    /** The next version, or this one if the changes change nothing. */
    public ChunkVersion with(List<CellChange> changes) {
        Chunk result = chunk.with(changes);
        if (result.equals(chunk)) {
            return this;
        }
        ChunkVersion next = followedBy(changes, result, PackedChunk.of(result));
        next.playersVersions = playersVersions;
        return next;
    }

    /**
     * What players who are so many levels above it get: its shown cells, without hidden layers. It is made once for all
     * of them. It has a history of its own, so an edit of what they do not get leaves no trace in it.
     */
    public ChunkVersion forPlayers(PlayerLayers layers, int depthLevels, CellMask shown) {
        PlayersVersion last = playersVersions.get(depthLevels);
        return last != null && last.isMadeOf(hash(), layers, shown)
                ? last.version()
                : makeForPlayers(layers, depthLevels, shown);
    }

    private synchronized ChunkVersion makeForPlayers(PlayerLayers layers, int depthLevels, CellMask shown) {
        PlayersVersion last = playersVersions.get(depthLevels);
        if (last != null && last.isMadeOf(hash(), layers, shown)) {
            return last.version();
        }
        Chunk content = new MaskedChunk(layers.chunk(pos, chunk), shown, Chunk.EMPTY).toChunk();
        ChunkVersion version;
        if (last != null && last.version().chunk.equals(content)) {
            version = last.version();
        } else {
            PackedChunk repacked = content.equals(chunk) ? packed : PackedChunk.of(content);
            version = last == null
                    ? new ChunkVersion(pos, content, repacked, List.of())
                    : last.version()
                            .followedBy(
                                    MaskedChunk.of(last.version().chunk).changesTo(MaskedChunk.of(content)),
                                    content,
                                    repacked);
        }
        Map<Integer, PlayersVersion> more = new HashMap<>(playersVersions);
        more.put(depthLevels, new PlayersVersion(hash(), layers, shown, version));
        playersVersions = Map.copyOf(more);
        return version;
    }

    public synchronized ChunkOutline outline(PlayerLayers layers) {
        if (outline == null || !outline.layers().isSameAs(layers)) {
            outline = new CachedOutline(layers, ChunkOutline.of(layers.traitsOf(pos, chunk)));
        }
        return outline.outline();
    }

    private ChunkVersion followedBy(List<CellChange> changes, Chunk result, PackedChunk repacked) {
        Wire.ChunkDelta delta = EditCodec.encodeDelta(pos, changes, result, repacked.hash());
        List<Delta> longer = new ArrayList<>(history);
        longer.add(new Delta(hash(), BulkStream.frame(Wire.Bulk.newBuilder().setChunkDelta(delta))));
        int maxBytes = Math.max(repacked.body().length, SMALL_DELTA_BYTES);
        while (longer.size() > MAX_REMEMBERED_DELTAS || bytesOf(longer) > maxBytes) {
            longer.remove(0);
        }
        return new ChunkVersion(pos, result, repacked, longer);
    }

    public ChunkPos pos() {
        return pos;
    }

    public Chunk chunk() {
        return chunk;
    }

    public PackedChunk packed() {
        return packed;
    }

    public ContentHash hash() {
        return packed.hash();
    }

    public synchronized Set<String> typeNames() {
        if (typeNames == null) {
            typeNames = chunk.typeNames();
        }
        return typeNames;
    }

    public synchronized byte[] offerMessage() {
        if (offer == null) {
            offer = BulkStream.frame(Wire.Bulk.newBuilder()
                    .setChunkOffer(Wire.ChunkOffer.newBuilder()
                            .setAt(ValueCodec.encode(pos))
                            .setHash(chunk.isEmpty() ? ByteString.EMPTY : ValueCodec.encode(hash()))));
        }
        return offer;
    }

    public synchronized byte[] bodyMessage() {
        if (body == null) {
            body = bodyMessageOf(packed.body());
        }
        return body;
    }

    /** The same for a client that has no zstd. */
    public synchronized byte[] zlibBodyMessage() {
        if (zlibBody == null) {
            zlibBody = bodyMessageOf(new ZlibCompression().compress(ChunkCodec.encode(chunk)));
        }
        return zlibBody;
    }

    private byte[] bodyMessageOf(byte[] compressed) {
        return BulkStream.frame(Wire.Bulk.newBuilder()
                .setChunkBody(Wire.ChunkBody.newBuilder()
                        .setAt(ValueCodec.encode(pos))
                        .setHash(ValueCodec.encode(hash()))
                        .setBody(ByteString.wrap(compressed))));
    }

    /** The deltas that lead here from the version with this hash, or none if that is too long ago. */
    public List<byte[]> deltaMessagesFrom(ContentHash held) {
        for (int i = history.size() - 1; i >= 0; i--) {
            if (history.get(i).from().equals(held)) {
                return history.subList(i, history.size()).stream()
                        .map(Delta::message)
                        .toList();
            }
        }
        return List.of();
    }

    public int heapBytes() {
        int bytes = FIXED_BYTES + 3 * packed.body().length + bytesOf(history);
        for (ChunkLayer layer : chunk.layers()) {
            bytes += LAYER_BYTES + STACK_BYTES * layer.palette().size();
        }
        return bytes;
    }

    private static int bytesOf(List<Delta> deltas) {
        return deltas.stream().mapToInt(delta -> delta.message().length).sum();
    }
}
