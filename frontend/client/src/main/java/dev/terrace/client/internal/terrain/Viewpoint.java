package dev.terrace.client.internal.terrain;

import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.space.ChunkPos;

/**
 * Where the camera and the player are, in chunks: what to work on first, what to skip and what to evict.
 *
 * @param z the camera's level
 * @param radiusChunks how far from the camera's chunk the view can reach
 */
public record Viewpoint(int cameraX, int cameraY, int z, int playerX, int playerY, int radiusChunks) {
    private static final int HELD_DEPTH = SimLimits.MAX_TERRAIN_DEPTH_LEVELS;

    /** A picture can hang into view from a chunk outside it. */
    private static final int OVERHANG_CHUNKS = 1;

    /** Chunks are kept this far beyond the view, so that a player who moves back and forth evicts nothing. */
    private static final int HYSTERESIS = 2;

    long distanceSquared(long key) {
        long dx = ChunkPos.xOf(key) - (long) cameraX;
        long dy = ChunkPos.yOf(key) - (long) cameraY;
        long dz = ChunkPos.zOf(key) - (long) z;
        return dx * dx + dy * dy + dz * dz;
    }

    /** Whether a chunk can be seen or walked into, and so is worth working on. */
    boolean isNear(long key) {
        return Math.abs(ChunkPos.zOf(key) - z) <= HELD_DEPTH + HYSTERESIS
                && (isWithin(key, cameraX, cameraY, radiusChunks + OVERHANG_CHUNKS)
                        || isWithin(key, playerX, playerY, 1));
    }

    /** Whether a chunk stays. That includes all that the server would at once send again. */
    boolean keeps(long key) {
        int reachChunks = radiusChunks + OVERHANG_CHUNKS + HYSTERESIS;
        return Math.abs(ChunkPos.zOf(key) - z) <= HELD_DEPTH + HYSTERESIS
                && (isWithin(key, cameraX, cameraY, reachChunks) || isWithin(key, playerX, playerY, reachChunks));
    }

    private static boolean isWithin(long key, int x, int y, int chunks) {
        return Math.abs(ChunkPos.xOf(key) - x) <= chunks && Math.abs(ChunkPos.yOf(key) - y) <= chunks;
    }
}
