package dev.terrace.server.internal.disclosure;

import dev.terrace.protocol.internal.PackedSteps;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.ReappearingActors;
import dev.terrace.protocol.internal.RecentlyHiddenActors;
import dev.terrace.protocol.internal.ServerMessageWriter;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.map.ActorFloats;
import dev.terrace.server.internal.map.ActorSnapshot;
import dev.terrace.server.internal.map.ActorSnapshots;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.sim.internal.MapSimulation;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.internal.Bytes;
import dev.terrace.world.internal.command.Subject;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.ui.FloatingText;
import dev.terrace.world.ui.InterfaceLimits;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Tells one client of the actors that its player sees: who enters, moves and leaves. Ids are handed out here, the
 * lowest free one first, so they are short and say nothing of actors that it has not seen. While the player's own sight
 * stays the same, only the actors that have changed are looked at again.
 */
final class ActorFeed {
    /** How long a click may name the cell that an actor has just left. */
    private static final int LAG_ALLOWANCE_TICKS = 10;

    // The order in which a search finds actors depends on hidden actors too, so it must not reach the client.
    private static final Comparator<ActorSnapshot> ORDER_OF_ENTERING =
            Comparator.comparingInt(other -> other.actor().id());

    private final MapSimulation simulation;
    private final ActorSnapshots snapshots;
    private final SimActor self;
    private final ActorFloats floats;
    private final Consumer<SimActor> whenDescribed;

    /** The slot of each actor's snapshot, by the client's id. */
    private final IntArrayList held = new IntArrayList();

    private final BitSet heldSlots = new BitSet();
    private final LongArrayList enteredTicks = new LongArrayList();
    private final RecentlyHiddenActors<ByteString> departures = new RecentlyHiddenActors<>();
    private final PackedSteps steps = new PackedSteps();
    private final Bytes.Writer left = new Bytes.Writer(0);
    private final ReappearingActors returns = new ReappearingActors();
    private long tick;
    private long sightVersion;
    private boolean sightIsTracked;
    private int targetId = -1;

    /** {@code whenDescribed} is given each actor whose description the client is sent. */
    ActorFeed(RunningMap map, SimActor self, Consumer<SimActor> whenDescribed) {
        this.whenDescribed = whenDescribed;
        this.self = self;
        simulation = map.simulation();
        snapshots = map.snapshots();
        floats = map.actorMessages().floats();
    }

    /** Writes what changed. Call it in every tick. With a camera, every actor near that counts as seen. */
    void write(ServerMessageWriter out, @Nullable CellPos camera, long tick) {
        this.tick = tick;
        snapshots.refresh(tick);
        boolean sameSight = isSightUnchanged(camera);
        writeFloats(out, true);
        if (held.isEmpty()) {
            writeSelf(out);
        } else {
            writeHeld(out, camera, sameSight);
        }
        writeEntering(out, camera, sameSight);
        writeFloats(out, false);
    }

    /** The actor that a client means, if it holds it at that place. Forged and hidden ones are both unknown. */
    Subject resolve(Wire.ActorAt at) {
        ActorSnapshot other = heldAs(at.getId());
        if (other == null || at.getDepth() != other.z() - self.z()) {
            return new Subject.Unknown();
        }
        boolean isThere = at.getX() == other.x() && at.getY() == other.y();
        // Only a move that the client saw counts, or it could try out where an actor came from.
        long afterTick = Math.max(enteredTicks.getLong(at.getId()), tick - LAG_ALLOWANCE_TICKS - 1);
        return isThere || other.movedFrom(at.getX(), at.getY(), afterTick)
                ? new Subject.Actor(other.actor().id())
                : new Subject.Unknown();
    }

    /** The body ids of the selected actors that the client holds, each once. */
    List<Integer> resolve(Wire.Selection selection) {
        return selection.getActorsList().stream()
                .limit(InterfaceLimits.MAX_SELECTED_ACTORS)
                .distinct()
                .map(this::heldAs)
                .filter(Objects::nonNull)
                .map(other -> other.actor().id())
                .toList();
    }

    void select(Subject subject) {
        targetId = -1;
        for (int id = 0; id < held.size(); id++) {
            ActorSnapshot other = heldAs(id);
            if (other != null
                    && subject instanceof Subject.Actor actor
                    && other.actor().id() == actor.id()) {
                targetId = id;
            }
        }
    }

    /** The client's id of the actor with this number in the simulation, or -1 if the client does not hold it. */
    int idOf(int actorId) {
        SimActor actor = simulation.actor(actorId);
        return actor == null ? -1 : held.indexOf(snapshots.of(actor).slot());
    }

    /** The client's id of the selected actor, or -1. */
    int targetId() {
        return targetId;
    }

    private @Nullable ActorSnapshot heldAs(int id) {
        return id < 0 || id >= held.size() || held.getInt(id) == ActorSnapshots.NOBODY
                ? null
                : snapshots.in(held.getInt(id));
    }

    /** With a free camera or a game's sight rule the answer is always no, since no version follows either of them. */
    private boolean isSightUnchanged(@Nullable CellPos camera) {
        boolean wasTracked = sightIsTracked;
        long before = sightVersion;
        sightIsTracked = camera == null && !simulation.gameLimitsSight();
        sightVersion = simulation.sightVersion(self);
        return wasTracked && sightIsTracked && sightVersion == before;
    }

    private boolean sees(ActorSnapshot other, @Nullable CellPos camera) {
        if (other.change() == ActorSnapshot.Change.GONE) {
            return false;
        }
        return camera == null
                ? simulation.canSee(self, other.actor())
                : other.actor().equals(self) || snapshots.isNear(other, camera);
    }

    /**
     * Writes the floating texts of the actors that the client holds. Those of actors that have just been taken off the map
     * are written first, while these still have their ids, so that a killing blow shows its number.
     */
    private void writeFloats(ServerMessageWriter out, boolean ofThoseGone) {
        int room = floats.anyDue() ? InterfaceLimits.MAX_FLOATS_PER_CLIENT : 0;
        for (int id = 0; room > 0 && id < held.size(); id++) {
            ActorSnapshot other = heldAs(id);
            if (other != null && (other.change() == ActorSnapshot.Change.GONE) == ofThoseGone) {
                for (FloatingText text : floats.of(other.actor().id())) {
                    room--;
                    out.message(
                            Wire.ServerMessage.FLOATS_FIELD_NUMBER,
                            Wire.FloatingText.newBuilder()
                                    .setActor(id)
                                    .setText(text.text())
                                    .setColour(text.colour())
                                    .setLeaving(ofThoseGone)
                                    .build());
                }
            }
        }
    }

    private void writeSelf(ServerMessageWriter out) {
        enter(out, snapshots.of(self), Protocol.OWN_ACTOR_ID);
    }

    private void writeHeld(ServerMessageWriter out, @Nullable CellPos camera, boolean sameSight) {
        for (int id = 0; id < held.size(); id++) {
            int slot = held.getInt(id);
            if (slot == ActorSnapshots.NOBODY || (sameSight && !snapshots.isStirred(slot))) {
                continue;
            }
            ActorSnapshot other = snapshots.in(slot);
            if (sees(other, camera)) {
                writeChange(out, other, id);
            } else {
                leave(other, id);
            }
        }
        out.bytes(Wire.ServerMessage.ACTORS_LEFT_FIELD_NUMBER, left);
        out.bytes(Wire.ServerMessage.ACTOR_STEPS_FIELD_NUMBER, steps.bytes());
        left.clear();
        steps.clear();
    }

    private void writeChange(ServerMessageWriter out, ActorSnapshot other, int id) {
        switch (other.change()) {
            case STEP -> steps.add(id, other.facing());
            case POSE -> out.actor(id, other.pose());
            case DESCRIPTION -> {
                out.actor(id, other.whole());
                whenDescribed.accept(other.actor());
            }
            case NONE, GONE -> {}
        }
    }

    private void leave(ActorSnapshot other, int id) {
        left.varint(id);
        heldSlots.clear(other.slot());
        held.set(id, ActorSnapshots.NOBODY);
        departures.add(other.formerDescription());
        if (id == targetId) {
            targetId = -1;
        }
    }

    private void writeEntering(ServerMessageWriter out, @Nullable CellPos camera, boolean sameSight) {
        List<ActorSnapshot> entering = new ArrayList<>();
        Consumer<ActorSnapshot> addIfSeen = other -> {
            if (sees(other, camera)) {
                entering.add(other);
            }
        };
        if (camera == null) {
            snapshots.forEachInRange(self.position(), sameSight, heldSlots, addIfSeen);
        } else {
            snapshots.forEachNear(camera, heldSlots, addIfSeen);
        }
        if (entering.isEmpty()) {
            return;
        }
        entering.sort(ORDER_OF_ENTERING);
        int id = 0;
        for (ActorSnapshot other : entering) {
            while (id < held.size() && held.getInt(id) != ActorSnapshots.NOBODY) {
                id++;
            }
            if (id < Protocol.MAX_ACTORS_IN_SIGHT) {
                enter(out, other, id);
            } else {
                // It is to enter when there is room, whether or not it changes.
                sightIsTracked = false;
            }
        }
        out.bytes(Wire.ServerMessage.ACTORS_BACK_FIELD_NUMBER, returns.bytes());
        returns.bytes().clear();
    }

    /** A returning actor is matched by its description alone, so a client cannot tell two that look alike apart. */
    private void enter(ServerMessageWriter out, ActorSnapshot other, int id) {
        heldSlots.set(other.slot());
        if (id == held.size()) {
            held.add(other.slot());
            enteredTicks.add(tick);
        } else {
            held.set(id, other.slot());
            enteredTicks.set(id, tick);
        }
        whenDescribed.accept(other.actor());
        int pose = other.poseFrom(snapshots.in(held.getInt(Protocol.OWN_ACTOR_ID)));
        int departuresAgo = pose < 0 ? -1 : departures.find(other.description());
        if (departuresAgo < 0) {
            out.actor(id, other.whole());
        } else {
            returns.add(id, departuresAgo, pose);
        }
    }
}
