package dev.terrace.server.internal.disclosure;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.ChunkPos;
import java.util.function.LongConsumer;

/**
 * The chunks that a player is kept up to date on: a square of them around one, on a range of levels.
 *
 * @param seesAll for a builder's free camera, to which no fog and no rule of sight applies
 */
record ChunkScope(int chunkX, int chunkY, int radiusChunks, int lowestLevel, int highestLevel, boolean seesAll) {
    static final ChunkScope NOTHING = new ChunkScope(0, 0, -1, 1, 0, false);

    /** How far beyond the scope things are remembered, so that pacing to and fro sends nothing again. */
    static final int MARGIN = 1;

    boolean contains(long key) {
        return isWithin(key, 0);
    }

    boolean nearlyContains(long key) {
        return isWithin(key, MARGIN);
    }

    /** Whether a chunk is at most so many chunks and levels outside it. */
    boolean isWithin(long key, int margin) {
        int z = ChunkPos.zOf(key);
        return z >= lowestLevel - margin
                && z <= highestLevel + margin
                && Math.abs(ChunkPos.xOf(key) - chunkX) <= radiusChunks + margin
                && Math.abs(ChunkPos.yOf(key) - chunkY) <= radiusChunks + margin;
    }

    /** Gives the key of each chunk within {@code chunks} of the middle that has a cell inside a level of the map. */
    void forEachChunk(MapDefinition map, int chunks, LongConsumer action) {
        for (int z = lowestLevel; z <= highestLevel; z++) {
            Level level = map.level(z);
            if (level != null) {
                forEachChunkOf(level, chunks, action);
            }
        }
    }

    private void forEachChunkOf(Level level, int chunks, LongConsumer action) {
        int limit = WorldLimits.MAX_COORDINATE_CELLS;
        CellBox box = level.extent() instanceof Extent.Bounded bounded
                ? bounded.box()
                : new CellBox(-limit, -limit, limit, limit);
        int maxX = Math.min(chunkX + chunks, Math.min(box.maxX(), limit) >> ChunkPos.SHIFT);
        int maxY = Math.min(chunkY + chunks, Math.min(box.maxY(), limit) >> ChunkPos.SHIFT);
        for (int y = Math.max(chunkY - chunks, Math.max(box.minY(), -limit) >> ChunkPos.SHIFT); y <= maxY; y++) {
            for (int x = Math.max(chunkX - chunks, Math.max(box.minX(), -limit) >> ChunkPos.SHIFT); x <= maxX; x++) {
                action.accept(ChunkPos.key(x, y, level.z()));
            }
        }
    }
}
