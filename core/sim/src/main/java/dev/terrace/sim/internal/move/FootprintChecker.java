package dev.terrace.sim.internal.move;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.ActorChunkLoader;
import dev.terrace.sim.internal.cells.CellFlagSource;
import dev.terrace.sim.internal.cells.ChunkRange;
import dev.terrace.sim.internal.cells.LevelStack;
import dev.terrace.sim.internal.cells.LoadedCells;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.motion.Obstacles;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;

/**
 * Checks where an actor fits, for its whole footprint.
 *
 * <p>It records each missing chunk that an answer depended on. A rule first makes its decision without changing
 * anything, then asks {@link #mustWait}, and discards the decision if that returns true.
 */
public final class FootprintChecker {
    /** An extra bit beside the {@link CellFlags}, which is set if at least one cell of a footprint is a floor. */
    static final int SOME_FLOOR = 1 << 20;

    private static final int NEEDED_OF_ALL = CellFlags.INSIDE | CellFlags.FLOOR;

    private final LevelStack levels;
    private final LoadedCells cells;
    private final BodyCollisions collisions;
    private final ActorChunkLoader chunkLoader;
    private final WallRules walls;
    private final LongList missing = new LongArrayList();
    private long cellChecks;

    public FootprintChecker(MapState state, ActorChunkLoader chunkLoader) {
        this.levels = state.levels();
        this.cells = state.cells();
        this.collisions = new BodyCollisions(state);
        this.chunkLoader = chunkLoader;
        this.walls = new WallRules(state);
    }

    public BodyCollisions collisions() {
        return collisions;
    }

    public WallRules walls() {
        return walls;
    }

    /**
     * Returns whether the decision just made has read a chunk that is not loaded. If so, it requests that chunk for the
     * actor. Either way, the next decision starts afresh.
     */
    public boolean mustWait(Body body) {
        if (missing.isEmpty()) {
            return false;
        }
        chunkLoader.await(body, missing);
        missing.clear();
        return true;
    }

    /**
     * The combined {@link CellFlags} of a footprint. It is inside the level, or is a floor, only if all its cells are.
     * It has each other flag if any cell has it.
     */
    public int flags(Body body, int x, int y, int z) {
        int any = 0;
        int all = NEEDED_OF_ALL;
        for (int dy = 0; dy < body.sizeCells(); dy++) {
            for (int dx = 0; dx < body.sizeCells(); dx++) {
                int flags = flags(x + dx, y + dy, z);
                any |= flags;
                all &= flags;
            }
        }
        return all | (any & ~NEEDED_OF_ALL) | ((any & CellFlags.FLOOR) != 0 ? SOME_FLOOR | CellFlags.SEAL : 0);
    }

    /** How often the rules of movement have read a cell, or tested whether one is free. It measures their work, and is the same on every machine. */
    public long cellChecks() {
        return cellChecks;
    }

    int flags(int x, int y, int z) {
        cellChecks++;
        int flags = cells.flags(x, y, z);
        if (flags == CellFlagSource.UNKNOWN && cells.isMissing(x, y, z)) {
            long key = ChunkPos.keyContaining(x, y, z);
            if (!missing.contains(key)) {
                missing.add(key);
            }
        }
        return flags;
    }

    /** Forgets the missing chunks, after a decision that treats them as solid and does not wait for them. */
    public void discardGuesses() {
        missing.clear();
    }

    /** Has the decision that is being made wait for these chunks too, as if it had read them. */
    void need(ChunkRange chunks) {
        chunks.forEachKey(key -> {
            if (!cells.isLoaded(key) && !missing.contains(key)) {
                missing.add(key);
            }
        });
    }

    /** Whether the decision that is being made has read a chunk that is not loaded. */
    public boolean isGuessing() {
        return !missing.isEmpty();
    }

    /** The flags whose closed sides stop an actor on its level. Each cell of a large actor crosses a side in a step. */
    public Obstacles.Flags edgesFor(Body body) {
        return meetsEdges(body) ? (x, y) -> flags(body, x, y, body.z()) : Obstacles.Flags.NONE;
    }

    public boolean meetsEdges(Body body) {
        return cells.hasEdges() && !body.flying();
    }

    boolean isPassable(Body body, int x, int y, int z) {
        return CellFlags.isPassable(flags(body, x, y, z)) && walls.fits(body, x, y, z);
    }

    public boolean isFree(Body body, int x, int y, int z) {
        cellChecks++;
        return !collisions.isOccupied(body, x, y, z) && levels.admits(body, z) && isPassable(body, x, y, z);
    }

    boolean canStand(Body body, int x, int y, int z) {
        return isFree(body, x, y, z) && CellFlags.isWalkable(flags(body, x, y, z), body.terrains());
    }

    boolean canHover(Body body, int x, int y, int z) {
        return body.canFly() && levels.allowsFlight(body, z) && isFree(body, x, y, z);
    }

    /** The level on which a straight fall ends. The starting place need not be free. */
    int fallEnd(Body body, int x, int y, int startZ) {
        int z = startZ;
        while (levels.isLinkedAbove(z - 1)
                && !CellFlags.closesBoundary(flags(body, x, y, z))
                && isFree(body, x, y, z - 1)) {
            z--;
        }
        return z;
    }
}
