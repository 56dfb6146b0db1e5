package dev.terrace.server.internal.map;

import static java.util.Objects.requireNonNull;

import dev.terrace.sim.internal.MapSimulation;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.space.CellPos;
import it.unimi.dsi.fastutil.booleans.BooleanArrays;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The snapshots of a map's actors, each in a numbered slot. What changed is worked out once a tick here, not once for
 * each observer, so whoever holds slots must look at them in every tick. Between two refreshes,
 * any number of threads may read.
 */
public final class ActorSnapshots {
    /** The slot that is always empty. */
    public static final int NOBODY = 0;

    private final MapSimulation simulation;
    private final ActorMessages messages;
    private final int viewRadiusCells;
    private final Int2ObjectOpenHashMap<ActorSnapshot> byActorId = new Int2ObjectOpenHashMap<>();
    private final List<@Nullable ActorSnapshot> bySlot = new ArrayList<>();
    private final IntArrayList freeSlots = new IntArrayList();

    /** Actors that have left. Their slots are freed in the next tick, once every observer has seen them go. */
    private final List<ActorSnapshot> gone = new ArrayList<>();

    private final SlotGrid placed = new SlotGrid();
    private final SlotGrid stirred = new SlotGrid();

    // This is an array by slot, not a field of the snapshots, because every observer reads it for each actor it sees.
    private boolean[] stirredBySlot = new boolean[1];

    private int largestSideCells;
    private long refreshedTick = Long.MIN_VALUE;

    ActorSnapshots(MapSimulation simulation, ActorMessages messages, int viewRadiusCells) {
        this.simulation = simulation;
        this.messages = messages;
        this.viewRadiusCells = viewRadiusCells;
        bySlot.add(NOBODY, null);
    }

    /** Catches up with the simulation, at most once a tick. It is never called for a map that nobody watches. */
    public void refresh(long tick) {
        if (tick == refreshedTick) {
            return;
        }
        refreshedTick = tick;
        freeThoseGone();
        placed.clear();
        stirred.clear();
        messages.floats().collectDue(tick);
        largestSideCells = 1;
        for (SimActor actor : simulation.actors()) {
            file(refresh(actor, tick));
        }
        if (byActorId.size() > simulation.actors().size()) {
            byActorId.values().stream()
                    .filter(likeness -> likeness.foundTick() != tick)
                    .toList()
                    .forEach(this::remove);
        }
    }

    public ActorSnapshot of(SimActor actor) {
        return requireNonNull(byActorId.get(actor.id()));
    }

    public ActorSnapshot in(int slot) {
        return requireNonNull(bySlot.get(slot));
    }

    /** Whether the actor in a slot is new, has gone, or has changed in a way that sight or a client depends on. */
    public boolean isStirred(int slot) {
        return stirredBySlot[slot];
    }

    /**
     * Gives at least the actors that the observer does not hold and could see from a cell. The order depends on hidden
     * actors too, so sort them before sending.
     */
    public void forEachInRange(CellPos eye, boolean stirredOnly, BitSet held, Consumer<ActorSnapshot> action) {
        int radiusCells = viewRadiusCells + 2 * (largestSideCells - 1);
        (stirredOnly ? stirred : placed).search(eye, radiusCells, held, slot -> action.accept(in(slot)));
    }

    /** The same for a free camera: at least those that {@link #isNear} it. */
    public void forEachNear(CellPos camera, BitSet held, Consumer<ActorSnapshot> action) {
        placed.search(camera, 2 * nearCells(), held, slot -> action.accept(in(slot)));
    }

    /** Whether one is placed in the square of the view radius around a free camera. */
    public boolean isNear(ActorSnapshot other, CellPos camera) {
        return other.actor().isPlaced()
                && Math.abs(other.z() - camera.z()) <= SimLimits.MAX_DEPTH_LEVELS
                && Math.abs((long) other.x() - camera.x()) <= nearCells()
                && Math.abs((long) other.y() - camera.y()) <= nearCells();
    }

    private int nearCells() {
        return viewRadiusCells + largestSideCells - 1;
    }

    private ActorSnapshot refresh(SimActor actor, long tick) {
        ActorSnapshot known = byActorId.get(actor.id());
        boolean restyled = messages.takeRestyled(actor);
        if (known != null && known.actor().equals(actor)) {
            known.refresh(tick);
            if (restyled || known.hasNewSpeed()) {
                known.describe(messages.description(actor));
            }
            return known;
        }
        if (known != null) {
            // It left, and has come back as a new actor.
            remove(known);
        }
        ActorSnapshot fresh = new ActorSnapshot(actor, takeSlot(), messages.description(actor), tick);
        byActorId.put(actor.id(), fresh);
        bySlot.set(fresh.slot(), fresh);
        return fresh;
    }

    private void file(ActorSnapshot likeness) {
        stirredBySlot[likeness.slot()] = likeness.isStirred();
        if (likeness.actor().isPlaced()) {
            largestSideCells = Math.max(largestSideCells, likeness.actor().sizeCells());
            placed.add(likeness.slot(), likeness.x(), likeness.y(), likeness.z());
            if (likeness.isStirred()) {
                stirred.add(likeness.slot(), likeness.x(), likeness.y(), likeness.z());
            }
        }
    }

    private int takeSlot() {
        if (!freeSlots.isEmpty()) {
            return freeSlots.popInt();
        }
        bySlot.add(null);
        stirredBySlot = BooleanArrays.grow(stirredBySlot, bySlot.size());
        return bySlot.size() - 1;
    }

    private void remove(ActorSnapshot likeness) {
        byActorId.remove(likeness.actor().id());
        likeness.leave();
        stirredBySlot[likeness.slot()] = true;
        gone.add(likeness);
    }

    private void freeThoseGone() {
        for (ActorSnapshot likeness : gone) {
            bySlot.set(likeness.slot(), null);
            stirredBySlot[likeness.slot()] = false;
            freeSlots.add(likeness.slot());
        }
        gone.clear();
    }
}
