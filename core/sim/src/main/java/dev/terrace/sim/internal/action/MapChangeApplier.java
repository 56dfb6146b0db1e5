package dev.terrace.sim.internal.action;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.ActorChunkLoader;
import dev.terrace.sim.internal.cells.ChunkLeases;
import dev.terrace.sim.internal.cells.ChunkRange;
import dev.terrace.sim.internal.cells.IndexedObject;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.sim.internal.move.ActorPlacer;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.ChunkPos;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;

/**
 * Applies changes to the map, and then settles the actors that they affect. One edit may arrive as several changes, so
 * nobody settles until {@link #settle} is called.
 */
public final class MapChangeApplier {
    private final MapState state;
    private final ChunkLeases leases;
    private final ActorChunkLoader chunkLoader;
    private final ActorPlacer placer;
    private final TreeSet<Body> disturbed = new TreeSet<>(Comparator.comparingInt(Body::id));
    private boolean terrainChanged;

    public MapChangeApplier(MapState state, ChunkLeases leases, ActorChunkLoader chunkLoader, ActorPlacer placer) {
        this.state = state;
        this.leases = leases;
        this.chunkLoader = chunkLoader;
        this.placer = placer;
    }

    public void loadChunk(long key, ChunkTraits traits) {
        if (leases.isNeeded(key)) {
            state.cells().put(key, traits);
            disturbed.addAll(near(ChunkRange.cellsOf(key), ChunkPos.zOf(key)));
            terrainChanged = true;
        }
    }

    public void replaceMap(MapDefinition map) {
        state.levels().replace(map);
        state.walls().followLevels();
        for (Body body : state.bodies().all()) {
            chunkLoader.stopWaiting(body);
            chunkLoader.follow(body);
            disturbed.add(body);
        }
        leases.releaseOutside(state.levels());
        terrainChanged = true;
    }

    public void putObject(MapObject object) {
        removeObject(object.id());
        IndexedObject indexed = IndexedObject.of(object);
        state.objects().add(indexed);
        state.walls().add(object);
        cameOrWent(indexed);
    }

    public void removeObject(int id) {
        IndexedObject old = state.objects().get(id);
        if (old != null) {
            state.objects().remove(old);
            state.walls().remove(id);
            cameOrWent(old);
        }
    }

    /** Marks an actor to be checked at the next {@link #settle}, because its state may no longer be valid. */
    public void disturb(Body body) {
        disturbed.add(body);
    }

    /** Settles the marked actors in ascending order of id, and then places those who were waiting for a chunk. */
    public void settle() {
        state.walls().takeChanges().forEach(this::takeIn);
        if (terrainChanged) {
            placer.terrainChanged();
        }
        for (Body body = disturbed.pollFirst(); body != null; body = disturbed.pollFirst()) {
            placer.check(body);
        }
        if (terrainChanged) {
            terrainChanged = false;
            placer.retryArrivals();
        }
    }

    private void takeIn(SimEvent.WallsChanged change) {
        CellBox cells = change.cellKeys()
                .longStream()
                .mapToObj(key -> state.walls().cellsUnder(key, change.z()))
                .reduce(CellBox::union)
                .orElseThrow();
        state.cells().noteWallsChanged(cells, change.z());
        disturbed.addAll(near(cells, change.z()));
        terrainChanged = true;
        state.emit(change);
    }

    /** The actors in or next to some cells. Neighbours count, since a freely moving body can overhang its cell. */
    private List<Body> near(CellBox cells, int z) {
        return state.bodies().touching(cells.grownBy(1), z);
    }

    private void cameOrWent(IndexedObject indexed) {
        state.cells().refresh(indexed);
        disturbed.addAll(near(indexed.cells(), indexed.z()));
        terrainChanged |= indexed.isClosedDoor();
    }
}
