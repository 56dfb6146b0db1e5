package dev.terrace.server.internal.disclosure;

import dev.terrace.server.internal.map.ActorSnapshot;
import dev.terrace.server.internal.map.ActorSnapshots;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.SlotTable;
import dev.terrace.sim.internal.MapSimulation;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.sight.ActorSight;
import dev.terrace.world.space.CellPos;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where one client looks at actors from: its player's eyes, or a builder's free camera, which sees all that are near. */
final class ActorViewpoint {
    /** All greater distances count as this one. */
    static final int MAX_DISTANCE_CELLS = 63;

    /** The square root of each index, rounded down. */
    private static final int[] ROOTS = IntStream.rangeClosed(0, MAX_DISTANCE_CELLS * MAX_DISTANCE_CELLS)
            .map(square -> (int) Math.sqrt(square))
            .toArray();

    private final MapSimulation simulation;
    private final ActorSnapshots snapshots;
    private final SlotTable table;
    private final SimActor self;
    private @Nullable CellPos camera;
    private CellPos position;

    /** Null while there is a camera. */
    private @Nullable ActorSight sight;

    private long sightVersion;
    private boolean sightIsTracked;

    ActorViewpoint(RunningMap map, SimActor self) {
        this.self = self;
        simulation = map.simulation();
        snapshots = map.running().snapshots();
        table = snapshots.table();
        position = self.position();
    }

    /**
     * Starts a tick, and returns whether an actor that has not changed is seen just as in the last. With a camera or a game's
     * sight rule the answer is always no, since no version follows either of them.
     */
    boolean update(@Nullable CellPos camera) {
        boolean wasTracked = sightIsTracked;
        long before = sightVersion;
        this.camera = camera;
        sightIsTracked = camera == null && !simulation.gameLimitsSight();
        sightVersion = simulation.sightVersion(self);
        if (wasTracked && sightIsTracked && sightVersion == before) {
            return true;
        }
        position = camera == null ? self.position() : camera;
        sight = camera == null ? simulation.actorSight(self) : null;
        return false;
    }

    /** If this is false, the actor may still be seen. */
    boolean plainlySees(int slot) {
        return sight != null && table.isPlainToSee(slot, sight);
    }

    /** Whether an actor that was seen in the last tick still is. It must not be the player. */
    boolean stillSees(int slot, boolean sameSight) {
        return plainlySees(slot) || (sameSight && snapshots.stirred().count(slot) == 0) || sees(snapshots.in(slot));
    }

    /** Fills a list with the slots of the actors that are seen and not held, in an order that must not reach the client. Those that are no longer seen must have left. */
    void findUnheld(boolean stirredOnly, HeldActors held, IntArrayList slots) {
        slots.clear();
        if (held.count() == snapshots.placedCount() && self.isPlaced()) {
            // In an arena everyone holds everyone, and a search would only find that out at length.
            return;
        }
        if (camera == null) {
            snapshots.findInRange(position, stirredOnly, held.slots(), slots);
        } else {
            snapshots.findNear(camera, held.slots(), slots);
        }
        int seen = 0;
        for (int i = 0; i < slots.size(); i++) {
            if (sees(snapshots.in(slots.getInt(i)))) {
                slots.set(seen++, slots.getInt(i));
            }
        }
        slots.size(seen);
    }

    /** How far to the side an actor is that is seen, rounded down. */
    int distanceCells(int slot) {
        int dx = table.x(slot) - position.x();
        int dy = table.y(slot) - position.y();
        return ROOTS[Math.min(dx * dx + dy * dy, ROOTS.length - 1)];
    }

    private boolean sees(ActorSnapshot other) {
        return other.change() != ActorSnapshot.Change.GONE
                && (sight != null ? other.isSeenBy(sight) : snapshots.isNear(other, position));
    }
}
