package dev.terrace.cli.internal.fuzz;

import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.CellChange;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.internal.ChunkCodec;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import java.util.List;

/** The bytes as a chunk's content, and as its compressed body. */
final class ChunkTarget implements Target {
    @Override
    public void run(byte[] input) {
        try {
            new PackedChunk(PackedChunk.EMPTY.hash(), input).unpack();
        } catch (TerraceException refused) {
            // Then it may be content.
        }
        Chunk chunk;
        try {
            chunk = ChunkCodec.decode(input);
        } catch (TerraceException refused) {
            return;
        }
        if (!PackedChunk.of(chunk).unpack().equals(chunk)) {
            throw new AssertionError("the chunk changes when it is packed");
        }
    }

    @Override
    public List<byte[]> seeds() {
        TileStack stack = TileStack.of(Tile.of("a"), new Tile("b", 3, -4, 5, 128));
        Chunk plain = new Chunk(List.of(ChunkLayer.of(0, cell -> stack)));
        Chunk mixed = plain.with(List.of(new CellChange(7, 5, stack)));
        return List.of(
                ChunkCodec.encode(plain),
                ChunkCodec.encode(mixed),
                PackedChunk.of(mixed).body());
    }
}
