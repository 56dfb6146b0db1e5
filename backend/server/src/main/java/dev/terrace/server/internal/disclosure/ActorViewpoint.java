package dev.terrace.server.internal.disclosure;

import dev.terrace.server.internal.map.ActorSnapshot;
import dev.terrace.server.internal.map.ActorSnapshots;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.SlotSet;
import dev.terrace.sim.internal.MapSimulation;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.sight.ActorSight;
import dev.terrace.world.space.CellPos;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/** Where one client looks at actors from: its player's eyes, or a builder's free camera, which sees all that are near. */
final class ActorViewpoint {
    /** All greater distances count as this one. */
    static final int MAX_DISTANCE_CELLS = 63;

    private final MapSimulation simulation;
    private final ActorSnapshots snapshots;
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
        snapshots = map.snapshots();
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

    /** Whether an actor other than the player is seen. */
    boolean sees(ActorSnapshot other) {
        return other.change() != ActorSnapshot.Change.GONE
                && (sight != null ? other.isSeenBy(sight) : snapshots.isNear(other, position));
    }

    /** Fills a list with the slots of the actors that are seen and not held, in an order that must not reach the client. */
    void findUnheld(boolean stirredOnly, SlotSet held, IntArrayList slots) {
        slots.clear();
        if (camera == null) {
            snapshots.findInRange(position, stirredOnly, held, slots);
        } else {
            snapshots.findNear(camera, held, slots);
        }
        int seen = 0;
        for (int i = 0; i < slots.size(); i++) {
            if (sees(snapshots.in(slots.getInt(i)))) {
                slots.set(seen++, slots.getInt(i));
            }
        }
        slots.size(seen);
    }

    /** The distance of an actor that is seen, rounded down. A level counts as a cell. */
    int distanceCells(ActorSnapshot other) {
        int dx = other.x() - position.x();
        int dy = other.y() - position.y();
        int dz = other.z() - position.z();
        return Math.min((int) Math.sqrt(dx * dx + dy * dy + dz * dz), MAX_DISTANCE_CELLS);
    }
}
