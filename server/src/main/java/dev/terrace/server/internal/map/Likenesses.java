package dev.terrace.server.internal.map;

import static java.util.Objects.requireNonNull;

import dev.terrace.sim.internal.MapSimulation;
import dev.terrace.sim.internal.model.Actor;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The likenesses of a map's actors, by place. What changed is worked out once a tick here, not once for each observer,
 * so whoever holds likenesses must look at them in every tick. Tick thread only.
 */
public final class Likenesses {
    private final MapSimulation simulation;
    private final ActorMessages messages;
    private final int viewRadiusCells;
    private final Int2ObjectOpenHashMap<Likeness> byActorId = new Int2ObjectOpenHashMap<>();

    /** The placed ones, by chunk. */
    private Long2ObjectOpenHashMap<List<Likeness>> all = new Long2ObjectOpenHashMap<>();

    private Long2ObjectOpenHashMap<List<Likeness>> stirred = new Long2ObjectOpenHashMap<>();
    private int reachCells;
    private int lowestZ;
    private int highestZ;
    private long refreshedTick = Long.MIN_VALUE;
    private long search = 1;

    Likenesses(MapSimulation simulation, ActorMessages messages, int viewRadiusCells) {
        this.simulation = simulation;
        this.messages = messages;
        this.viewRadiusCells = viewRadiusCells;
    }

    /** Catches up with the simulation, unless it has in this tick. A map that nobody watches never does. */
    public void refresh(long tick) {
        if (tick == refreshedTick) {
            return;
        }
        refreshedTick = tick;
        all = new Long2ObjectOpenHashMap<>(all.size());
        stirred = new Long2ObjectOpenHashMap<>(stirred.size());
        reachCells = viewRadiusCells;
        lowestZ = Integer.MAX_VALUE;
        highestZ = Integer.MIN_VALUE;
        for (Actor actor : simulation.actors()) {
            Likeness likeness = refresh(actor, tick);
            likeness.foundTick = tick;
            if (actor.isPlaced()) {
                file(likeness);
            }
        }
        if (byActorId.size() > simulation.actors().size()) {
            dropThoseGone(tick);
        }
    }

    public Likeness of(Actor actor) {
        return requireNonNull(byActorId.get(actor.id()));
    }

    /** Makes the next search pass over one that the searcher holds. */
    public void skip(Likeness held) {
        held.skippedInSearch = search;
    }

    /** Whether one is placed where a search around this cell would come upon it. */
    public boolean isNear(Likeness other, int x, int y, int z) {
        return other.actor().isPlaced()
                && Math.abs(other.z() - z) <= SimLimits.MAX_DEPTH_LEVELS
                && isInSquare(other, x, y);
    }

    /** Adds to a list at least those that could be seen from a cell, in no order that a client may learn. */
    public void search(int x, int y, int z, boolean stirredOnly, List<Likeness> found) {
        Long2ObjectOpenHashMap<List<Likeness>> byChunk = stirredOnly ? stirred : all;
        int top = Math.min(highestZ, z + SimLimits.MAX_DEPTH_LEVELS);
        for (int level = Math.max(lowestZ, z - SimLimits.MAX_DEPTH_LEVELS); level <= top; level++) {
            for (int row = (y - reachCells) >> ChunkPos.SHIFT; row <= (y + reachCells) >> ChunkPos.SHIFT; row++) {
                for (int column = (x - reachCells) >> ChunkPos.SHIFT;
                        column <= (x + reachCells) >> ChunkPos.SHIFT;
                        column++) {
                    search(byChunk.get(ChunkPos.key(column, row, level)), x, y, found);
                }
            }
        }
        search++;
    }

    private void search(@Nullable List<Likeness> chunk, int x, int y, List<Likeness> found) {
        for (int i = 0; chunk != null && i < chunk.size(); i++) {
            Likeness other = chunk.get(i);
            // Without a short circuit: either test alone is too hard to predict.
            if (Boolean.logicalAnd(other.skippedInSearch != search, isInSquare(other, x, y))) {
                found.add(other);
            }
        }
    }

    private boolean isInSquare(Likeness other, int x, int y) {
        return ((reachCells - Math.abs(other.x() - x)) | (reachCells - Math.abs(other.y() - y))) >= 0;
    }

    private Likeness refresh(Actor actor, long tick) {
        Likeness known = byActorId.get(actor.id());
        boolean restyled = messages.takeRestyled(actor);
        if (known != null && known.actor().equals(actor)) {
            known.refresh(tick);
            if (restyled) {
                known.describe(messages.description(actor));
            }
            return known;
        }
        if (known != null) {
            // It left, and has come back as a new actor.
            known.leave();
        }
        Likeness fresh = new Likeness(actor, messages.description(actor));
        byActorId.put(actor.id(), fresh);
        return fresh;
    }

    private void file(Likeness likeness) {
        reachCells = Math.max(reachCells, viewRadiusCells + likeness.actor().sizeCells() - 1);
        lowestZ = Math.min(lowestZ, likeness.z());
        highestZ = Math.max(highestZ, likeness.z());
        long chunk = ChunkPos.keyContaining(likeness.x(), likeness.y(), likeness.z());
        all.computeIfAbsent(chunk, unused -> new ArrayList<>()).add(likeness);
        if (likeness.isStirred()) {
            stirred.computeIfAbsent(chunk, unused -> new ArrayList<>()).add(likeness);
        }
    }

    private void dropThoseGone(long tick) {
        byActorId.values().removeIf(likeness -> {
            if (likeness.foundTick != tick) {
                likeness.leave();
            }
            return likeness.foundTick != tick;
        });
    }
}
