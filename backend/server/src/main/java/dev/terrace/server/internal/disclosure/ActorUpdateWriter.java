package dev.terrace.server.internal.disclosure;

import dev.terrace.protocol.internal.PackedMoves;
import dev.terrace.protocol.internal.PackedSteps;
import dev.terrace.protocol.internal.ServerMessageWriter;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.map.ActorSnapshot;
import dev.terrace.server.internal.map.ActorTrack;
import dev.terrace.server.internal.map.SlotTable;
import dev.terrace.sim.internal.model.SimActor;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Tells one client how the actors that it holds have changed, each in the shortest form that will do. An update may be put
 * off, and the next then stands for all that were. For each actor whose update has a cost, call {@link #write} or
 * {@link #defer} in that same tick.
 *
 * <p>Each update follows from what this client was sent, so no byte depends on what an actor did out of sight. Most often the
 * client's track equals the one in the actor's snapshot, and the update that was encoded there is the very same.
 */
final class ActorUpdateWriter {
    /** How the client's copy of an actor stood at the end of the last tick, from best to worst. */
    private enum Copy {
        ON_SHARED_TRACK(false),
        EXACT(false),
        ROUNDED(true),
        OLD_PLACE(true),
        OLD_POSE(true),
        OLD_DESCRIPTION(true);

        /** Whether it needs an update although the actor's snapshot may have no news. */
        final boolean lags;

        Copy(boolean lags) {
            this.lags = lags;
        }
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

    private final HeldActors held;
    private final SlotTable table;
    private final boolean takesMoves;
    private final Consumer<SimActor> whenDescribed;
    private final PackedSteps steps = new PackedSteps();
    private final PackedMoves moves = new PackedMoves();

    // These two grow only as far as the last id that has left the shared track.
    private Copy[] copies = {};
    private @Nullable ActorTrack[] ownTracks = {};

    private int laggingCount;
    private int playerX;
    private int playerY;
    private int exactWithinCells;

    ActorUpdateWriter(HeldActors held, SlotTable table, boolean takesMoves, Consumer<SimActor> whenDescribed) {
        this.held = held;
        this.table = table;
        this.takesMoves = takesMoves;
        this.whenDescribed = whenDescribed;
    }

    /** Roughly the bytes of an actor with its description. */
    static int wholeBytes(ActorSnapshot actor) {
        return Form.WHOLE.bytes + actor.description().size();
    }

    void begin(SimActor player, boolean actorsOverlap) {
        playerX = player.x();
        playerY = player.y();
        exactWithinCells = actorsOverlap ? 0 : EXACT_WITHIN_CELLS;
    }

    /** Whether an actor that is not stirred may still need an update. */
    boolean isAnyLagging() {
        return laggingCount > 0;
    }

    /** Whether the client holds a rounded place of an actor that has no update in this tick. */
    boolean awaitsRest(int id) {
        return takesMoves
                && !isToldByNews(id, table.news(held.slot(id)))
                && trackOf(id, held.get(id)).rounded();
    }

    /** Whether the client still holds an actor in this cell for want of an update. */
    boolean isLeftIn(int id, int x, int y) {
        return copyOf(id).lags && trackOf(id, held.get(id)).isIn(x, y);
    }

    /** Roughly the bytes of an actor's update, or 0 if it needs none now. */
    int costBytes(int id) {
        int news = table.news(held.slot(id));
        if (isToldByNews(id, news)) {
            return news == SlotTable.NO_NEWS ? Form.NONE.bytes : Form.MOVE.bytes;
        }
        if (takesMoves && lacksOnlyPlace(id, news)) {
            return Form.LATE_MOVE.bytes;
        }
        ActorSnapshot actor = held.get(id);
        Form form = formOf(id, actor);
        return form == Form.WHOLE ? wholeBytes(actor) : form.bytes;
    }

    /** Ids must ascend within a tick. */
    void write(ServerMessageWriter out, int id) {
        int slot = held.slot(id);
        int news = table.news(slot);
        if (!isToldByNews(id, news) || (news > 0 && mayTouchPlayer(slot))) {
            writeOwn(out, id, held.get(id));
        } else if (news > 0) {
            moves.add(id, news);
        } else if (news < 0) {
            steps.add(id, SlotTable.stepOf(news));
        }
    }

    void defer(int id) {
        if (lacksOnlyPlace(id, table.news(held.slot(id)))) {
            return;
        }
        ActorSnapshot actor = held.get(id);
        Copy copy = switch (actor.change()) {
            case NONE, STEP, GLIDE, GONE -> Copy.OLD_PLACE;
            case POSE -> Copy.OLD_POSE;
            case DESCRIPTION -> Copy.OLD_DESCRIPTION;
        };
        if (copy.compareTo(copyOf(id)) > 0) {
            set(id, copy, trackOf(id, actor));
        }
    }

    /** Call it when the client has been told of an actor that enters. */
    void noteEntered(int id) {
        ActorSnapshot actor = held.get(id);
        noteTold(id, actor, ActorTrack.at(actor));
    }

    /** Call it when an id falls free. */
    void forget(int id) {
        set(id, Copy.ON_SHARED_TRACK, null);
    }

    /** Ends a tick. */
    void flushTo(ServerMessageWriter out) {
        out.bytes(Wire.ServerMessage.ACTOR_STEPS_FIELD_NUMBER, steps.bytes());
        steps.clear();
        moves.flushTo(out);
    }

    private boolean isToldByNews(int id, int news) {
        return news != SlotTable.OTHER_NEWS && (takesMoves || news <= 0) && copyOf(id) == Copy.ON_SHARED_TRACK;
    }

    /** If this is false, it may still be so. Most actors are like this for a client on a slow link. */
    private boolean lacksOnlyPlace(int id, int news) {
        return news != SlotTable.OTHER_NEWS && copyOf(id) == Copy.OLD_PLACE;
    }

    private Form formOf(int id, ActorSnapshot actor) {
        Copy copy = copyOf(id);
        ActorSnapshot.Change change = actor.change();
        if (change == ActorSnapshot.Change.DESCRIPTION || copy == Copy.OLD_DESCRIPTION) {
            return Form.WHOLE;
        }
        if (change == ActorSnapshot.Change.POSE || copy == Copy.OLD_POSE) {
            return Form.POSE;
        }
        if (copy == Copy.OLD_PLACE) {
            return takesMoves ? Form.LATE_MOVE : Form.POSE;
        }
        boolean rounded = takesMoves && trackOf(id, actor).rounded();
        if (change == ActorSnapshot.Change.NONE && !(rounded && actor.isAtRest())) {
            return Form.NONE;
        }
        if (change == ActorSnapshot.Change.STEP && !rounded) {
            return Form.STEP;
        }
        return takesMoves ? Form.MOVE : Form.POSE;
    }

    /** Works the update out for this client alone. */
    private void writeOwn(ServerMessageWriter out, int id, ActorSnapshot actor) {
        Form form = formOf(id, actor);
        ActorTrack track = trackOf(id, actor);
        if (form == Form.NONE) {
            return;
        }
        if ((form == Form.MOVE || form == Form.LATE_MOVE) && track.reaches(actor)) {
            PackedMoves.Move move = track.moveTo(actor, mayTouchPlayer(actor.slot()));
            moves.add(id, move);
            noteTold(id, actor, track.after(move));
            return;
        }
        if (form == Form.STEP) {
            steps.add(id, actor.facing());
        } else if (form == Form.WHOLE) {
            out.actor(id, actor.whole());
            held.noteDescribed(id);
            whenDescribed.accept(actor.actor());
        } else {
            out.actor(id, actor.pose());
        }
        noteTold(id, actor, ActorTrack.at(actor));
    }

    private void noteTold(int id, ActorSnapshot actor, ActorTrack track) {
        if (!takesMoves || track.equals(actor.track())) {
            set(id, Copy.ON_SHARED_TRACK, null);
        } else {
            set(id, track.rounded() ? Copy.ROUNDED : Copy.EXACT, track);
        }
    }

    /** This holds for the player itself too. */
    private boolean mayTouchPlayer(int slot) {
        return Math.max(Math.abs(table.x(slot) - playerX), Math.abs(table.y(slot) - playerY)) <= exactWithinCells;
    }

    private Copy copyOf(int id) {
        return id < copies.length ? copies[id] : Copy.ON_SHARED_TRACK;
    }

    /** The client's track before this tick's update. */
    private ActorTrack trackOf(int id, ActorSnapshot actor) {
        ActorTrack own = id < ownTracks.length ? ownTracks[id] : null;
        return own == null ? actor.formerTrack() : own;
    }

    private void set(int id, Copy copy, @Nullable ActorTrack ownTrack) {
        if (id >= copies.length) {
            if (copy == Copy.ON_SHARED_TRACK) {
                return;
            }
            int length = copies.length;
            copies = Arrays.copyOf(copies, id + 1 + id / 4);
            Arrays.fill(copies, length, copies.length, Copy.ON_SHARED_TRACK);
            ownTracks = Arrays.copyOf(ownTracks, copies.length);
        }
        laggingCount += (copy.lags ? 1 : 0) - (copies[id].lags ? 1 : 0);
        copies[id] = copy;
        ownTracks[id] = ownTrack;
    }
}
