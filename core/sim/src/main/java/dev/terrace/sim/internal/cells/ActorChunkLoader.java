package dev.terrace.sim.internal.cells;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongIterator;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongList;

/** Keeps loaded the chunks that each actor needs for settling, sight and light, and any others that it waits for. */
public final class ActorChunkLoader {
    /** The farthest from an actor that settling reads a cell. */
    private static final int SETTLING_CELLS = SimLimits.MAX_SETTLING_STEPS + 1;

    /** Chunks are requested this many cells before they are needed, so that a walking actor does not wait. */
    private static final int LEAD_CELLS = 4;

    private static final class Held {
        ChunkRange forSettling = ChunkRange.EMPTY;
        ChunkRange forSight = ChunkRange.EMPTY;
        ChunkRange forReturn = ChunkRange.EMPTY;
        final LongLinkedOpenHashSet awaited = new LongLinkedOpenHashSet(0);
    }

    private final LevelStack levels;
    private final LoadedCells cells;
    private final ChunkLeases leases;
    private final int viewRadiusCells;
    private final Int2ObjectOpenHashMap<Held> byActor = new Int2ObjectOpenHashMap<>();
    private ChunkRange atSpawn = ChunkRange.EMPTY;
    private long atSpawnVersion = -1;

    public ActorChunkLoader(LevelStack levels, LoadedCells cells, ChunkLeases leases, int viewRadiusCells) {
        this.levels = levels;
        this.cells = cells;
        this.leases = leases;
        this.viewRadiusCells = viewRadiusCells;
    }

    /** Updates which chunks are held for an actor, after it has moved. */
    public void follow(Body body) {
        Held held = heldBy(body);
        ChunkRange stack = stackAround(body.footprint(), body.z(), SETTLING_CELLS + LEAD_CELLS);
        held.forSettling = exchange(held.forSettling, stack);
        held.forSight = exchange(held.forSight, inSight(body, stack));

        // Settling may send the actor back to where it last stood, or to the spawn, so both are kept loaded.
        CellPos stood = body.flying() || !body.isPlaced() ? body.lastStood() : null;
        held.forReturn = exchange(held.forReturn, stood == null ? ChunkRange.EMPTY : toArrive(body, stood));
        if (atSpawnVersion != levels.version()) {
            atSpawn = exchange(atSpawn, toArrive(body, levels.map().spawn()));
            atSpawnVersion = levels.version();
        }
    }

    /** Requests the chunks that an actor needs before it may arrive at a place, and returns whether all are loaded. */
    public boolean prepare(Body body, CellPos place) {
        LongList missing = new LongArrayList();
        toArrive(body, place).forEachKey(key -> {
            if (!cells.isLoaded(key)) {
                missing.add(key);
            }
        });
        await(body, missing);
        return missing.isEmpty();
    }

    /** Holds more chunks for an actor, until {@link #stopWaiting}. */
    public void await(Body body, LongList keys) {
        Held held = heldBy(body);
        for (int i = 0; i < keys.size(); i++) {
            if (held.awaited.add(keys.getLong(i))) {
                leases.hold(keys.getLong(i));
            }
        }
    }

    public boolean isWaiting(Body body) {
        for (LongIterator keys = heldBy(body).awaited.iterator(); keys.hasNext(); ) {
            if (!cells.isLoaded(keys.nextLong())) {
                return true;
            }
        }
        return false;
    }

    public void stopWaiting(Body body) {
        LongLinkedOpenHashSet awaited = heldBy(body).awaited;
        while (!awaited.isEmpty()) {
            leases.drop(awaited.removeFirstLong());
        }
    }

    public void forget(Body body) {
        stopWaiting(body);
        Held held = byActor.remove(body.id());
        held.forSettling.forEachKey(leases::drop);
        held.forSight.forEachKey(leases::drop);
        held.forReturn.forEachKey(leases::drop);
        if (byActor.isEmpty()) {
            atSpawn = exchange(atSpawn, ChunkRange.EMPTY);
            atSpawnVersion = -1;
        }
    }

    private Held heldBy(Body body) {
        return byActor.computeIfAbsent(body.id(), unused -> new Held());
    }

    private ChunkRange toArrive(Body body, CellPos place) {
        return stackAround(body.footprintAt(place.x(), place.y()), place.z(), SETTLING_CELLS);
    }

    private ChunkRange stackAround(CellBox footprint, int z, int distanceCells) {
        return levels.exists(z)
                ? ChunkRange.around(footprint, distanceCells, levels.lastLinked(z, -1), levels.lastLinked(z, 1))
                : ChunkRange.EMPTY;
    }

    /**
     * The chunks that an actor's sight depends on. In the dark there are more, because a light beyond the view can
     * shine into it.
     */
    private ChunkRange inSight(Body body, ChunkRange stack) {
        boolean dark = levels.isNearDark(body.z());
        int depthLevels = SimLimits.MAX_DEPTH_LEVELS * (dark ? 2 : 1);
        return ChunkRange.around(
                body.footprint(),
                viewRadiusCells + LEAD_CELLS + (dark ? WorldLimits.MAX_LIGHT_RADIUS_CELLS : 0),
                Math.max(stack.minZ(), body.z() - depthLevels),
                Math.min(stack.maxZ(), body.z() + depthLevels));
    }

    private ChunkRange exchange(ChunkRange old, ChunkRange wanted) {
        if (wanted.equals(old)) {
            return old;
        }
        wanted.forEachKey(leases::hold);
        old.forEachKey(leases::drop);
        return wanted;
    }
}
