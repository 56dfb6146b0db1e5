package dev.terrace.server.internal.cluster;

import dev.terrace.world.ContentHash;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.space.ChunkPos;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A chunk with its address, in a form that can be written as JSON.
 *
 * @param body in Base64
 */
public record PlacedChunk(ChunkPos pos, ContentHash hash, String body) {
    public static PlacedChunk of(ChunkPos pos, PackedChunk chunk) {
        return new PlacedChunk(pos, chunk.hash(), Base64.getEncoder().encodeToString(chunk.body()));
    }

    public static List<PlacedChunk> listOf(Map<ChunkPos, PackedChunk> chunks) {
        return chunks.entrySet().stream()
                .map(each -> of(each.getKey(), each.getValue()))
                .toList();
    }

    public static Map<ChunkPos, PackedChunk> mapOf(List<PlacedChunk> chunks) {
        return chunks.stream().collect(Collectors.toMap(PlacedChunk::pos, PlacedChunk::packed));
    }

    public PackedChunk packed() {
        return new PackedChunk(hash, Base64.getDecoder().decode(body));
    }
}
