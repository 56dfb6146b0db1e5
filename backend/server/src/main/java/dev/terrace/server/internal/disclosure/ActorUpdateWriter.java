package dev.terrace.server.internal.disclosure;

import dev.terrace.protocol.internal.PackedMoves;
import dev.terrace.protocol.internal.PackedSteps;
import dev.terrace.protocol.internal.ServerMessageWriter;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.map.ActorSnapshot;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.space.Point;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * Tells one client how the actors that it holds have changed, each in the shortest form that will do. An update may be put
 * off, and the next then stands for all that were. For each actor whose update has a cost, call {@link #write} or
 * {@link #defer} in that same tick.
 */
final class ActorUpdateWriter {
    /** How the client's copy of an actor differed from the truth at the end of the last tick, from least to most. */
    private enum Lag {
        NONE,
        ROUNDED,
        PLACE,
        POSE,
        DESCRIPTION
    }

    /** The ways to tell of a change, with the bytes that each roughly takes. */
    private enum Form {
        NONE(0),
        STEP(1),
        MOVE(1),
        LATE_MOVE(4),
        POSE(16),
        WHOLE(16);

        final int bytes;

        Form(int bytes) {
            this.bytes = bytes;
        }
    }

    /** Within this distance moves are exact, so that the client can foresee a collision to the last bit. */
    private static final int EXACT_WITHIN_CELLS = 2;

    /** A move as short as this is exact, because rounding would make a slow actor's pace uneven. */
    private static final int EXACT_UP_TO_SUBUNITS = 2 * Point.SUBUNITS_PER_UNIT;

    private final HeldActors held;
    private final SimActor self;
    private final boolean takesMoves;
    private final Consumer<SimActor> whenDescribed;
    private final PackedSteps steps = new PackedSteps();
    private final ActorTracks tracks = new ActorTracks();
    private Lag[] lags = new Lag[0];
    private int laggingCount;
    private long tick;
    private int exactWithinCells;

    ActorUpdateWriter(HeldActors held, SimActor self, boolean takesMoves, Consumer<SimActor> whenDescribed) {
        this.held = held;
        this.self = self;
        this.takesMoves = takesMoves;
        this.whenDescribed = whenDescribed;
    }

    /** Roughly the bytes of an actor with its description. */
    static int wholeBytes(ActorSnapshot actor) {
        return Form.WHOLE.bytes + actor.description().size();
    }

    void begin(long tick, boolean actorsOverlap) {
        this.tick = tick;
        exactWithinCells = actorsOverlap ? 0 : EXACT_WITHIN_CELLS;
    }

    /** Whether an actor that does not change may still need an update. */
    boolean isAnyLagging() {
        return laggingCount > 0;
    }

    boolean isLagging(int id) {
        return lagOf(id) != Lag.NONE;
    }

    /** Whether the client still holds an actor in this cell for want of an update. */
    boolean isLeftIn(int id, int x, int y) {
        return isLagging(id) && tracks.isIn(id, x, y);
    }

    /** Roughly the bytes of an actor's update, or 0 if it needs none now. */
    int costBytes(int id, ActorSnapshot actor) {
        Form form = formOf(id, actor);
        return form == Form.WHOLE ? wholeBytes(actor) : form.bytes;
    }

    /** Ids must ascend within a tick. */
    void write(ServerMessageWriter out, int id, ActorSnapshot actor) {
        switch (formOf(id, actor)) {
            case NONE -> {}
            case STEP -> {
                steps.add(id, actor.facing());
                tracks.end(id);
            }
            case MOVE, LATE_MOVE -> writeMove(out, id, actor);
            case POSE -> writePose(out, id, actor);
            case WHOLE -> {
                out.actor(id, actor.whole());
                forget(id);
                held.noteDescribed(id);
                whenDescribed.accept(actor.actor());
            }
        }
    }

    void defer(int id, ActorSnapshot actor) {
        Lag lag = switch (actor.change()) {
            case NONE, GONE -> Lag.NONE;
            case STEP, GLIDE -> Lag.PLACE;
            case POSE -> Lag.POSE;
            case DESCRIPTION -> Lag.DESCRIPTION;
        };
        tracks.start(id, actor);
        if (lag.compareTo(lagOf(id)) > 0) {
            setLag(id, lag);
        }
    }

    /** Call it when an id falls free. */
    void forget(int id) {
        tracks.end(id);
        setLag(id, Lag.NONE);
    }

    /** Ends a tick. */
    void flushTo(ServerMessageWriter out) {
        out.bytes(Wire.ServerMessage.ACTOR_STEPS_FIELD_NUMBER, steps.bytes());
        steps.clear();
        tracks.flushTo(out);
    }

    private Form formOf(int id, ActorSnapshot actor) {
        Lag lag = lagOf(id);
        ActorSnapshot.Change change = actor.change();
        if (change == ActorSnapshot.Change.DESCRIPTION || lag == Lag.DESCRIPTION) {
            return Form.WHOLE;
        }
        if (change == ActorSnapshot.Change.POSE || lag == Lag.POSE) {
            return Form.POSE;
        }
        if (change == ActorSnapshot.Change.NONE && (lag == Lag.NONE || (lag == Lag.ROUNDED && !actor.isAtRest(tick)))) {
            return Form.NONE;
        }
        if (change == ActorSnapshot.Change.STEP && lag == Lag.NONE) {
            return Form.STEP;
        }
        return !takesMoves ? Form.POSE : lag == Lag.PLACE ? Form.LATE_MOVE : Form.MOVE;
    }

    private void writeMove(ServerMessageWriter out, int id, ActorSnapshot actor) {
        tracks.start(id, actor);
        long gapSubunits = tracks.gapSubunits(id, actor);
        if (gapSubunits > PackedMoves.MAX_MOVE_SUBUNITS) {
            writePose(out, id, actor);
        } else if (actor.isCentred()) {
            tracks.move(id, actor, PackedMoves.Precision.CELL);
            setLag(id, Lag.NONE);
        } else if (gapSubunits <= EXACT_UP_TO_SUBUNITS || mayTouchPlayer(actor) || actor.isAtRest(tick)) {
            tracks.move(id, actor, PackedMoves.Precision.EXACT);
            setLag(id, Lag.NONE);
        } else {
            tracks.move(id, actor, PackedMoves.Precision.ROUNDED);
            setLag(id, Lag.ROUNDED);
        }
    }

    private void writePose(ServerMessageWriter out, int id, ActorSnapshot actor) {
        out.actor(id, actor.pose());
        forget(id);
    }

    /** This holds for the player itself too. */
    private boolean mayTouchPlayer(ActorSnapshot actor) {
        return Math.max(Math.abs(actor.x() - self.x()), Math.abs(actor.y() - self.y())) <= exactWithinCells;
    }

    private Lag lagOf(int id) {
        return id < lags.length ? lags[id] : Lag.NONE;
    }

    private void setLag(int id, Lag lag) {
        Lag before = lagOf(id);
        if (lag == before) {
            return;
        }
        if (id >= lags.length) {
            int length = lags.length;
            lags = Arrays.copyOf(lags, id + 1 + id / 4);
            Arrays.fill(lags, length, lags.length, Lag.NONE);
        }
        lags[id] = lag;
        laggingCount += before == Lag.NONE ? 1 : lag == Lag.NONE ? -1 : 0;
    }
}
