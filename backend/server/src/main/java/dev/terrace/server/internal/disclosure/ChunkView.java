package dev.terrace.server.internal.disclosure;

import dev.terrace.server.internal.chunk.ChunkVersion;
import dev.terrace.world.internal.CellMask;
import dev.terrace.world.internal.MaskedChunk;

/** What one player may be sent of a chunk. */
sealed interface ChunkView {
    /** The cells that no floor hides. It is empty for a chunk of which the player has seen nothing. */
    CellMask shown();

    /** A version that all players on a level share, with its messages. */
    record Shared(ChunkVersion version, CellMask shown) implements ChunkView {}

    /** The cells that this player has seen through fog. */
    record Fogged(MaskedChunk tiles, CellMask shown) implements ChunkView {}
}
