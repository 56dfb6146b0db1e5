package dev.terrace.server.internal.map;

import static java.util.Objects.requireNonNull;

import dev.terrace.sim.internal.MapSimulation;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.space.CellPos;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The snapshots of a map's actors, each in a numbered slot. What changed is worked out once a tick here, not once for
 * each observer, so whoever holds slots must look at them in every tick. Between two refreshes, any number of threads
 * may read.
 */
public final class ActorSnapshots {
    /** The slot that is always empty. */
    public static final int NOBODY = 0;

    private final MapSimulation simulation;
    private final ActorMessages messages;
    private final int viewRadiusCells;
    private final Int2ObjectOpenHashMap<ActorSnapshot> byActorId = new Int2ObjectOpenHashMap<>();
    private final IntArrayList freeSlots = new IntArrayList();

    /** Actors that have left. Their slots are freed in the next tick, once every observer has seen them go. */
    private final List<ActorSnapshot> gone = new ArrayList<>();

    private final SlotGrid placed = new SlotGrid();
    private final SlotTable table = new SlotTable();
    private final SlotSet stirred = new SlotSet();
    private final SlotSet withFloats = new SlotSet();
    private @Nullable ActorSnapshot[] bySlot = new ActorSnapshot[NOBODY + 1];
    private int endSlot = NOBODY + 1;
    private List<ActorSnapshot> inOrderOfJoining = new ArrayList<>();
    private int largestSideCells;
    private int placedCount;

    ActorSnapshots(MapSimulation simulation, ActorMessages messages, int viewRadiusCells) {
        this.simulation = simulation;
        this.messages = messages;
        this.viewRadiusCells = viewRadiusCells;
    }

    /** Catches up with the simulation. Call it once in each tick in which anyone watches the map. */
    void refresh(long tick) {

        freeThoseGone();
        placed.clear();
        stirred.clear();
        largestSideCells = 1;
        placedCount = 0;
        followActors(tick);
        markFloats(tick);
    }

    /** The snapshot of the actor with this number in the simulation, or null if there is none. */
    public @Nullable ActorSnapshot of(int actorId) {
        return byActorId.get(actorId);
    }

    public ActorSnapshot in(int slot) {
        return requireNonNull(bySlot[slot]);
    }

    /** How many actors are on the map. */
    public int placedCount() {
        return placedCount;
    }

    public SlotTable table() {
        return table;
    }

    /** The slots whose actors are new, have gone, or have changed in a way that sight or a client depends on. Do not change it. */
    public SlotSet stirred() {
        return stirred;
    }

    /** The slots whose actors have floating texts in this tick. Do not change it. */
    public SlotSet withFloats() {
        return withFloats;
    }

    /**
     * Adds to {@code found} the slots of at least the actors that are not held and could be seen from a cell. The order
     * depends on hidden actors too, so sort them before sending.
     */
    public void findInRange(CellPos eye, boolean stirredOnly, SlotSet held, IntArrayList found) {
        placed.search(eye, viewRadiusCells + 2 * (largestSideCells - 1), stirredOnly, held, found);
    }

    /** The same for a free camera: at least those that {@link #isNear} it. */
    public void findNear(CellPos camera, SlotSet held, IntArrayList found) {
        placed.search(camera, 2 * nearCells(), false, held, found);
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

    /** The simulation lists its actors in the order of joining, so one pass beside the last list finds who came and went. */
    private void followActors(long tick) {
        Iterator<ActorSnapshot> before = inOrderOfJoining.iterator();
        inOrderOfJoining = new ArrayList<>(simulation.actors().size());
        for (SimActor actor : simulation.actors()) {
            ActorSnapshot snapshot = removeUpTo(actor, before);
            boolean restyled = messages.takeRestyled(actor);
            if (snapshot == null) {
                snapshot = add(actor);
            } else {
                snapshot.refresh(tick);
                if (restyled || snapshot.hasNewSpeed()) {
                    snapshot.describe(messages.description(actor));
                }
                snapshot.updateTrack();
            }
            file(snapshot);
        }
        before.forEachRemaining(this::remove);
    }

    /** Removes the snapshots that come before the actor's, and returns that, or null if the actor is new. */
    private @Nullable ActorSnapshot removeUpTo(SimActor actor, Iterator<ActorSnapshot> snapshots) {
        while (snapshots.hasNext()) {
            ActorSnapshot next = snapshots.next();
            if (next.actor().equals(actor)) {
                return next;
            }
            remove(next);
        }
        return null;
    }

    private void file(ActorSnapshot snapshot) {
        inOrderOfJoining.add(snapshot);
        table.put(snapshot);
        if (snapshot.isStirred()) {
            stirred.add(snapshot.slot());
        }
        if (snapshot.actor().isPlaced()) {
            largestSideCells = Math.max(largestSideCells, snapshot.actor().sizeCells());
            placedCount++;
            placed.add(snapshot.slot(), snapshot.x(), snapshot.y(), snapshot.z(), snapshot.isStirred());
        }
    }

    private void markFloats(long tick) {
        ActorFloats floats = messages.floats();
        floats.collectDue(tick);
        withFloats.clear();
        if (floats.anyDue()) {
            Stream.concat(inOrderOfJoining.stream(), gone.stream())
                    .filter(snapshot -> !floats.of(snapshot.actor().id()).isEmpty())
                    .forEach(snapshot -> withFloats.add(snapshot.slot()));
        }
    }

    private ActorSnapshot add(SimActor actor) {
        int slot = freeSlots.isEmpty() ? endSlot++ : freeSlots.popInt();
        if (slot == bySlot.length) {
            bySlot = Arrays.copyOf(bySlot, 2 * slot);
        }
        ActorSnapshot fresh = new ActorSnapshot(actor, slot, messages.description(actor));
        bySlot[slot] = fresh;
        byActorId.put(actor.id(), fresh);
        return fresh;
    }

    private void remove(ActorSnapshot snapshot) {
        byActorId.remove(snapshot.actor().id());
        snapshot.leave();
        table.put(snapshot);
        stirred.add(snapshot.slot());
        gone.add(snapshot);
    }

    private void freeThoseGone() {
        for (ActorSnapshot snapshot : gone) {
            bySlot[snapshot.slot()] = null;
            freeSlots.add(snapshot.slot());
        }
        gone.clear();
    }
}
