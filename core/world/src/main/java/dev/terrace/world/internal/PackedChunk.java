package dev.terrace.world.internal;

import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.internal.platform.Platform;
import java.util.zip.DataFormatException;

/** A chunk as it is stored, sent and cached: its compressed bytes, and the hash of what is in them. */
public final class PackedChunk {
    public static final PackedChunk EMPTY = of(Chunk.EMPTY);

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
        return new PackedChunk(
                ContentHash.of(content), Platform.CURRENT.compression().compress(content));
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
            content = Platform.CURRENT.compression().decompress(body, WorldLimits.MAX_CHUNK_BYTES);
        } catch (DataFormatException e) {
            throw new TerraceException("it does not decompress: " + e.getMessage(), e);
        }
        if (!ContentHash.of(content).equals(hash)) {
            throw new TerraceException("its content does not match its hash");
        }
        return ChunkCodec.decode(content);
    }
}
