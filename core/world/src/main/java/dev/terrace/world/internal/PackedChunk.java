package dev.terrace.world.internal;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdException;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.chunk.Chunk;

/** A chunk as it is stored, sent and cached: one zstd frame, and the hash of what is in it. */
public final class PackedChunk {
    public static final PackedChunk EMPTY = of(Chunk.EMPTY);

    private static final int ZSTD_LEVEL = 3;

    private final ContentHash hash;
    private final byte[] body;

    /**
     * Keeps the array without copying it, so the caller must not change it. Nothing is checked until {@link #unpack}.
     */
    public PackedChunk(ContentHash hash, byte[] body) {
        this.hash = hash;
        this.body = body;
    }

    public static PackedChunk of(Chunk chunk) {
        byte[] content = ChunkCodec.encode(chunk);
        return new PackedChunk(ContentHash.of(content), Zstd.compress(content, ZSTD_LEVEL));
    }

    public ContentHash hash() {
        return hash;
    }

    /** The compressed bytes themselves, which the caller must not change. */
    public byte[] body() {
        return body;
    }

    /** Throws a {@link TerraceException} unless the body is whole and matches the hash. */
    public Chunk unpack() {
        byte[] content;
        try {
            long sizeBytes = body.length == 0 ? -1 : Zstd.getFrameContentSize(body);
            if (sizeBytes < 1 || sizeBytes > WorldLimits.MAX_CHUNK_BYTES) {
                throw new TerraceException("it is not a compressed chunk");
            }
            content = Zstd.decompress(body, (int) sizeBytes);
        } catch (ZstdException e) {
            throw new TerraceException("it does not decompress: " + e.getMessage(), e);
        }
        if (!ContentHash.of(content).equals(hash)) {
            throw new TerraceException("its content does not match its hash");
        }
        return ChunkCodec.decode(content);
    }
}
