package dev.terrace.server.internal.disclosure;

import static java.util.Objects.requireNonNull;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.ServerMessageWriter;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.delivery.ActorPacer;
import dev.terrace.server.internal.map.ActorFloats;
import dev.terrace.server.internal.map.ActorSnapshot;
import dev.terrace.server.internal.map.ActorSnapshots;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.internal.command.Subject;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.ui.FloatingText;
import dev.terrace.world.ui.InterfaceLimits;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Tells one client of the actors that its player sees: who enters, moves and leaves. While the player's own sight stays the
 * same, only the actors that have changed are looked at again. The player's own changes and all departures are always sent at
 * once. If the rest is more than the link takes, the nearest go first.
 */
final class ActorFeed implements ActorRoster.Listener {
    /** How long a click may name the cell that an actor has just left. */
    private static final int LAG_ALLOWANCE_TICKS = 10;

    private final RunningMap map;
    private final ActorSnapshots snapshots;
    private final SimActor self;
    private final ActorFloats floats;
    private final ActorPacer pacer;
    private final Consumer<SimActor> whenDescribed;
    private final HeldActors held;
    private final ActorViewpoint viewpoint;
    private final ActorUpdateWriter updates;
    private final ActorRoster roster;
    private final UpdateScheduler scheduler = new UpdateScheduler();

    /** The ids that the step at hand works on. */
    private final IntArrayList ids = new IntArrayList();

    private long tick;
    private boolean idle = true;
    private int targetId = -1;

    /** {@code whenDescribed} is given each actor whose description the client is sent. */
    ActorFeed(RunningMap map, SimActor self, ActorPacer pacer, Consumer<SimActor> whenDescribed) {
        this.map = map;
        this.self = self;
        this.pacer = pacer;
        this.whenDescribed = whenDescribed;
        snapshots = map.running().snapshots();
        floats = map.running().actorMessages().floats();
        held = new HeldActors(snapshots);
        viewpoint = new ActorViewpoint(map, self);
        updates = new ActorUpdateWriter(held, snapshots.table(), pacer.takesPackedActors(), whenDescribed);
        roster = new ActorRoster(snapshots, held, viewpoint, pacer.takesPackedActors(), this);
    }

    /** Writes what changed. Call it in every tick. With a camera, every actor near that counts as seen. */
    void write(ServerMessageWriter out, @Nullable CellPos camera, long tick) {
        this.tick = tick;

        writeFloats(out, true);
        int sizeBefore = out.sizeBytes();
        boolean wasShort = writeActors(out, viewpoint.update(camera), pacer.budgetBytes(tick));
        if (pacer.sent(out.sizeBytes() - sizeBefore, wasShort, tick)) {
            out.number(Wire.ServerMessage.WANTS_RECEIPT_FIELD_NUMBER, 1);
        }
        writeFloats(out, false);
    }

    /** Whether nothing would be left to send if no actor changed any more. */
    boolean isIdle() {
        return idle;
    }

    /** The actor that a client means, if it holds it at that place. Forged and hidden ones are both unknown. */
    Subject resolve(Wire.ActorAt at) {
        int id = at.getId();
        return held.has(id) && (isAt(id, at) || mayBeHeldElsewhere(id))
                ? new Subject.Actor(held.get(id).actor().id())
                : new Subject.Unknown();
    }

    /** The body ids of the selected actors that the client holds, each once. */
    List<Integer> resolve(Wire.Selection selection) {
        return selection.getActorsList().stream()
                .limit(InterfaceLimits.MAX_SELECTED_ACTORS)
                .distinct()
                .filter(held::has)
                .map(id -> held.get(id).actor().id())
                .toList();
    }

    void select(Subject subject) {
        targetId = subject instanceof Subject.Actor actor ? held.idOf(actor.id()) : -1;
    }

    /** The client's id of the actor with this number in the simulation, or -1 if the client does not hold it. */
    int idOf(int actorId) {
        return held.idOf(actorId);
    }

    /** The client's id of the selected actor, or -1. */
    int targetId() {
        return targetId;
    }

    @Override
    public void entered(int id, boolean described) {
        updates.noteEntered(id);
        if (described) {
            whenDescribed.accept(held.get(id).actor());
        }
    }

    @Override
    public void left(int id) {
        updates.forget(id);
        if (id == targetId) {
            targetId = -1;
        }
    }

    private boolean isAt(int id, Wire.ActorAt at) {
        ActorSnapshot other = held.get(id);
        boolean isThere = at.getX() == other.x() && at.getY() == other.y();
        // Only a move that the client saw counts, or it could try out where an actor came from.
        long afterTick = Math.max(held.enteredTick(id), tick - LAG_ALLOWANCE_TICKS - 1);
        return at.getDepth() == other.z() - self.z() && (isThere || other.movedFrom(at.getX(), at.getY(), afterTick));
    }

    /**
     * A client whose updates are put off may hold an actor at any of its earlier places. The place serves only to tell the
     * actor from the id's last owner, so it does not matter once the id has been the actor's for longer than a click takes.
     */
    private boolean mayBeHeldElsewhere(int id) {
        long afterTick = tick - LAG_ALLOWANCE_TICKS - 1;
        return held.enteredTick(id) <= afterTick && updates.wasDeferredAfter(id, afterTick);
    }

    /** Returns whether anything had to wait for lack of bytes. */
    private boolean writeActors(ServerMessageWriter out, boolean sameSight, int budgetBytes) {
        idle = true;
        updates.begin(self, map.definition().actorsOverlap(), tick);
        ActorSnapshot player = writePlayer(out);
        int updateBytes = reviewHeld(sameSight);
        // Each kind may use what the other leaves, and is sure of half.
        int enteringBytes = roster.choose(sameSight, Math.max(budgetBytes / 2, budgetBytes - updateBytes));
        boolean wasShort = roster.isAnyWaiting() && !roster.isFull();
        int roomBytes = Math.max(budgetBytes / 2, budgetBytes - enteringBytes);
        if (updateBytes > roomBytes) {
            deferFarthest(roomBytes);
            wasShort = true;
        }
        updates.write(out, ids);
        updates.flushTo(out);
        roster.flushTo(out, player, tick);
        idle &= !wasShort;
        return wasShort;
    }

    private ActorSnapshot writePlayer(ServerMessageWriter out) {
        if (held.count() == 0) {
            ActorSnapshot player = requireNonNull(snapshots.of(self.id()));
            roster.enter(out, player, player, tick);
            return player;
        }
        updates.writePlayer(out);
        return held.get(Protocol.OWN_ACTOR_ID);
    }

    /** Lets those leave that are no longer seen, lists at least those that need an update, and returns roughly the bytes of these. */
    private int reviewHeld(boolean sameSight) {
        boolean stirredOnly = sameSight && !updates.isAnyLagging();
        held.select(Protocol.OWN_ACTOR_ID + 1, stirredOnly ? snapshots.stirred() : held.slots(), ids);
        int bytes = 0;
        for (int i = 0; i < ids.size(); i++) {
            // The usual case has a loop of its own. With no call in it, it runs several times as fast.
            for (; i < ids.size() && isRoutine(ids.getInt(i)); i++) {
                bytes += updates.newsBytes(ids.getInt(i));
            }
            if (i < ids.size()) {
                bytes += review(ids.getInt(i), sameSight);
            }
        }
        return bytes;
    }

    private boolean isRoutine(int id) {
        return updates.isToldByNews(id) && viewpoint.plainlySees(held.slot(id));
    }

    private int review(int id, boolean sameSight) {
        if (!viewpoint.stillSees(held.slot(id), sameSight)) {
            roster.leave(id);
            return 0;
        }
        int bytes = updates.costBytes(id);
        idle &= bytes > 0 || !updates.awaitsRest(id);
        return bytes;
    }

    private void deferFarthest(int budgetBytes) {
        scheduler.choose(
                ids, budgetBytes, updates::costBytes, id -> viewpoint.distanceCells(held.slot(id)), updates::defer);
    }

    /**
     * Writes the floating texts of the actors that the client holds. Those of actors that have just been taken off the map
     * are written first, while these still have their ids, so that a killing blow shows its number.
     */
    private void writeFloats(ServerMessageWriter out, boolean ofThoseGone) {
        if (!floats.anyDue()) {
            return;
        }
        held.select(Protocol.OWN_ACTOR_ID, snapshots.withFloats(), ids);
        for (int i = 0, room = InterfaceLimits.MAX_FLOATS_PER_CLIENT; room > 0 && i < ids.size(); i++) {
            ActorSnapshot other = held.get(ids.getInt(i));
            if ((other.change() == ActorSnapshot.Change.GONE) == ofThoseGone) {
                for (FloatingText text : floats.of(other.actor().id())) {
                    room--;
                    out.message(
                            Wire.ServerMessage.FLOATS_FIELD_NUMBER,
                            Wire.FloatingText.newBuilder()
                                    .setActor(ids.getInt(i))
                                    .setText(text.text())
                                    .setColour(text.colour())
                                    .setLeaving(ofThoseGone)
                                    .build());
                }
            }
        }
    }
}
