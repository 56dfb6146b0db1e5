package dev.terrace.client.internal.terrain;

import dev.terrace.world.map.Level;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileTypes;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns chunks into whatever a painter draws. */
public interface ChunkMesher<M> {
    /** One of the six chunks that share a face with another, as seen from that. */
    enum Side {
        NORTH(0, -1, 0),
        EAST(1, 0, 0),
        SOUTH(0, 1, 0),
        WEST(-1, 0, 0),
        ABOVE(0, 0, 1),
        BELOW(0, 0, -1);

        private final int dx;
        private final int dy;
        private final int dz;

        Side(int dx, int dy, int dz) {
            this.dx = dx;
            this.dy = dy;
            this.dz = dz;
        }

        /** The key of the chunk that lies {@code steps} from {@code pos} towards this side. */
        long keyFrom(ChunkPos pos, int steps) {
            return ChunkPos.key(pos.x() + steps * dx, pos.y() + steps * dy, pos.z() + steps * dz);
        }
    }

    /** All that a mesh is made from. Immutable; a neighbour that the client does not hold is left out. */
    record Input(ChunkPos pos, KnownChunk content, Level level, TileTypes types, Map<Side, KnownChunk> neighbours) {}

    /** Called on a worker thread, on several at once. */
    M mesh(Input input);

    /** What a mesh takes of the heap, which stays the same until it is freed. Any thread. */
    default long heapBytes(M mesh) {
        return 0;
    }

    /** Called on the frame thread, once for each mesh, when it is replaced or evicted. */
    void free(M mesh);

    /** Whether a mesh must be made again when its neighbour on that side changes so. Frame thread. */
    boolean isAffected(Side side, @Nullable KnownChunk before, KnownChunk after);
}
