package dev.terrace.server.internal.disclosure;

import dev.terrace.protocol.internal.PackedSteps;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.ServerMessageWriter;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.sim.internal.model.Actor;
import dev.terrace.sim.internal.motion.Motion;
import dev.terrace.world.actor.Status;
import dev.terrace.world.actor.Subject;
import dev.terrace.world.internal.Bytes;
import dev.terrace.world.map.Movement;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Tells one client of the actors that its player sees: who enters, moves and leaves. Ids are handed out here, the
 * lowest free one first, so they are short and say nothing of actors that it has not seen.
 */
final class ActorFeed {
    /** How long a click may name the cell that an actor has just left. */
    private static final int LAG_ALLOWANCE_TICKS = 10;

    /** An actor as the client holds it. */
    private final class Told {
        final Actor actor;
        int x;
        int y;
        int z;
        int looks;
        Direction facing = Direction.S;
        long seenTick;
        int formerX;
        int formerY;
        long movedTick = Long.MIN_VALUE;

        Told(Actor actor) {
            this.actor = actor;
            catchUp();
        }

        void catchUp() {
            x = actor.x();
            y = actor.y();
            z = actor.z();
            looks = looksOf(actor);
            facing = actor.facing();
        }
    }

    private final RunningMap map;
    private final Actor self;
    private final Int2ObjectOpenHashMap<Told> byActorId = new Int2ObjectOpenHashMap<>();
    private final List<@Nullable Told> byId = new ArrayList<>();
    private final List<Actor> entering = new ArrayList<>();
    private final PackedSteps steps = new PackedSteps();
    private final Bytes.Writer left = new Bytes.Writer(0);
    private final Consumer<Actor> noteIfSeen = this::noteIfSeen;
    private final boolean movesFreely;
    private long tick;
    private int targetId = -1;

    ActorFeed(RunningMap map, Actor self) {
        this.map = map;
        this.self = self;
        movesFreely = map.definition().movement() == Movement.FREE;
    }

    /** Writes what changed. With a camera, every actor near that counts as seen. */
    void write(ServerMessageWriter out, @Nullable CellPos camera, long tick) {
        this.tick = tick;
        if (byId.isEmpty()) {
            enter(out, self, Protocol.OWN_ACTOR_ID);
        }
        note(self);
        if (camera == null) {
            map.simulation().forEachActorNear(self.x(), self.y(), self.z(), noteIfSeen);
        } else {
            map.simulation().forEachActorNear(camera.x(), camera.y(), camera.z(), this::note);
        }
        writeChanges(out);
        writeEntering(out);
    }

    /** The actor that a client means, if it holds it at that place. Forged and hidden ones are both unknown. */
    Subject resolve(Wire.ActorAt at) {
        Told told = at.getId() >= 0 && at.getId() < byId.size() ? byId.get(at.getId()) : null;
        if (told == null || at.getDepth() != told.z - self.z()) {
            return new Subject.Unknown();
        }
        boolean isThere = at.getX() == told.x && at.getY() == told.y;
        boolean wasThere =
                at.getX() == told.formerX && at.getY() == told.formerY && told.movedTick >= tick - LAG_ALLOWANCE_TICKS;
        return isThere || wasThere ? new Subject.Actor(told.actor.id()) : new Subject.Unknown();
    }

    void select(Subject subject) {
        Told told = subject instanceof Subject.Actor actor ? byActorId.get(actor.id()) : null;
        targetId = told == null ? -1 : byId.indexOf(told);
    }

    /** The client's id of the selected actor, or -1. */
    int targetId() {
        return targetId;
    }

    private void noteIfSeen(Actor other) {
        if (map.simulation().canSee(self, other)) {
            note(other);
        }
    }

    private void note(Actor actor) {
        Told told = byActorId.get(actor.id());
        if (told == null) {
            entering.add(actor);
        } else {
            told.seenTick = tick;
        }
    }

    private void writeChanges(ServerMessageWriter out) {
        for (int id = 0; id < byId.size(); id++) {
            Told told = byId.get(id);
            if (told != null && told.seenTick != tick) {
                leave(told, id);
            } else if (told != null) {
                writeChange(out, told, id);
            }
        }
        out.bytes(Wire.ServerMessage.ACTORS_LEFT_FIELD_NUMBER, left);
        out.bytes(Wire.ServerMessage.ACTOR_STEPS_FIELD_NUMBER, steps.bytes());
        left.clear();
        steps.clear();
    }

    private void writeChange(ServerMessageWriter out, Told told, int id) {
        Actor actor = told.actor;
        if (map.actorMessages().isRestyled(actor)) {
            out.actor(id, map.actorMessages().entering(actor));
            told.catchUp();
            return;
        }
        int dx = actor.x() - told.x;
        int dy = actor.y() - told.y;
        boolean otherwiseSame = actor.z() == told.z && looksOf(actor) == told.looks;
        if (dx == 0 && dy == 0 && otherwiseSame && actor.facing() == told.facing) {
            return;
        }
        if (otherwiseSame && Direction.ofStep(dx, dy) == actor.facing()) {
            steps.add(id, actor.facing());
        } else {
            out.actor(id, map.actorMessages().changed(actor));
        }
        if (dx != 0 || dy != 0) {
            told.formerX = told.x;
            told.formerY = told.y;
            told.movedTick = tick;
        }
        told.catchUp();
    }

    private void leave(Told told, int id) {
        left.varint(id);
        byId.set(id, null);
        byActorId.remove(told.actor.id());
        if (id == targetId) {
            targetId = -1;
        }
    }

    private void writeEntering(ServerMessageWriter out) {
        if (entering.isEmpty()) {
            return;
        }
        // The index's own order depends on who else is in it, hidden or not.
        entering.sort(Comparator.comparingInt(Actor::id));
        int id = 0;
        for (Actor actor : entering) {
            while (id < byId.size() && byId.get(id) != null) {
                id++;
            }
            if (id < Protocol.MAX_ACTORS_IN_SIGHT) {
                enter(out, actor, id);
            }
        }
        entering.clear();
    }

    private void enter(ServerMessageWriter out, Actor actor, int id) {
        Told told = new Told(actor);
        if (id == byId.size()) {
            byId.add(told);
        } else {
            byId.set(id, told);
        }
        byActorId.put(actor.id(), told);
        out.actor(id, map.actorMessages().entering(actor));
    }

    /** All that a single step cannot say, as bits. */
    private int looksOf(Actor actor) {
        int looks = (actor.flying() ? 1 : 0) | (actor.has(Status.LANTERN) ? 2 : 0);
        if (!movesFreely) {
            return looks;
        }
        Motion motion = actor.motion();
        int inCell = Math.floorMod(motion.y(), Point.SUBUNITS_PER_CELL) * Point.SUBUNITS_PER_CELL
                + Math.floorMod(motion.x(), Point.SUBUNITS_PER_CELL);
        return inCell << 2 | looks;
    }
}
