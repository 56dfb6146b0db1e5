package dev.terrace.server.internal.disclosure;

import dev.terrace.protocol.internal.PackedMoves;
import dev.terrace.protocol.internal.PackedSteps;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.ServerMessageWriter;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.disclosure.ClientCopies.State;
import dev.terrace.server.internal.map.ActorSnapshot;
import dev.terrace.server.internal.map.ActorTrack;
import dev.terrace.server.internal.map.SlotTable;
import dev.terrace.sim.internal.model.SimActor;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.Consumer;

/**
 * Tells one client how the actors that it holds have changed, each in the shortest form that will do. An update may be put
 * off, and the next then stands for all that were. For each actor whose update has a cost, call {@link #write} or
 * {@link #defer} in that same tick.
 *
 * <p>Each update follows from what this client was sent, so no byte depends on what an actor did out of sight. Most often the
 * client's track equals the one in the actor's snapshot, and the update that was encoded there is the very same.
 */
final class ActorUpdateWriter {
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
    private final ClientCopies copies = new ClientCopies();
    private long tick;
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

    void begin(SimActor player, boolean actorsOverlap, long tick) {
        this.tick = tick;
        playerX = player.x();
        playerY = player.y();
        exactWithinCells = actorsOverlap ? 0 : EXACT_WITHIN_CELLS;
    }

    /** Whether an actor that is not stirred may still need an update. */
    boolean isAnyLagging() {
        return copies.isAnyLagging();
    }

    /** Whether the client holds a rounded place of an actor that has no update in this tick. */
    boolean awaitsRest(int id) {
        return takesMoves
                && !isToldByNews(id)
                && copies.trackOf(id, held.get(id)).rounded();
    }

    /** Whether the client has held an actor in an old place at any time after this tick, for want of an update. */
    boolean wasDeferredAfter(int id, long afterTick) {
        return copies.wasDeferredAfter(id, afterTick);
    }

    /** Whether the news in the {@link SlotTable} holds for this client. It does for a free id, which has none. */
    boolean isToldByNews(int id) {
        int news = newsOf(id);
        return news != SlotTable.OTHER_NEWS && (takesMoves || news <= 0) && copies.is(id, State.ON_SHARED_TRACK);
    }

    /** The same as {@link #costBytes}, for an actor that {@link #isToldByNews}. */
    int newsBytes(int id) {
        // This avoids a branch, because the processor cannot predict which actors have news.
        return Math.abs(Integer.signum(newsOf(id))) * Form.MOVE.bytes;
    }

    /** Roughly the bytes of an actor's update, or 0 if it needs none now. */
    int costBytes(int id) {
        if (isToldByNews(id)) {
            return newsBytes(id);
        }
        if (takesMoves && lacksOnlyPlace(id)) {
            return Form.LATE_MOVE.bytes;
        }
        ActorSnapshot actor = held.get(id);
        Form form = formOf(id, actor);
        return form == Form.WHOLE ? wholeBytes(actor) : form.bytes;
    }

    /** Ids must ascend within a tick. */
    void write(ServerMessageWriter out, IntArrayList ids) {
        for (int i = 0; i < ids.size(); i++) {
            // The usual case has a loop of its own. With no call in it, it runs several times as fast.
            for (; i < ids.size() && sharesUpdate(ids.getInt(i)); i++) {
                writeNews(ids.getInt(i));
            }
            if (i < ids.size()) {
                writeOwn(out, ids.getInt(i));
            }
        }
    }

    void writePlayer(ServerMessageWriter out) {
        if (sharesUpdate(Protocol.OWN_ACTOR_ID)) {
            writeNews(Protocol.OWN_ACTOR_ID);
        } else {
            writeOwn(out, Protocol.OWN_ACTOR_ID);
        }
    }

    void defer(int id) {
        if (lacksOnlyPlace(id)) {
            return;
        }
        ActorSnapshot actor = held.get(id);
        State state = switch (actor.change()) {
            case NONE, STEP, GLIDE, GONE -> State.OLD_PLACE;
            case POSE -> State.OLD_POSE;
            case DESCRIPTION -> State.OLD_DESCRIPTION;
        };
        if (state.compareTo(copies.stateOf(id)) > 0) {
            copies.put(id, state, copies.trackOf(id, actor));
        }
    }

    /** Call it when the client has been told of an actor that enters. */
    void noteEntered(int id) {
        ActorSnapshot actor = held.get(id);
        noteTold(id, actor, ActorTrack.at(actor));
    }

    /** Call it when an id falls free. */
    void forget(int id) {
        copies.share(id);
    }

    /** Ends a tick. */
    void flushTo(ServerMessageWriter out) {
        out.bytes(Wire.ServerMessage.ACTOR_STEPS_FIELD_NUMBER, steps.bytes());
        steps.clear();
        moves.flushTo(out);
    }

    private int newsOf(int id) {
        return table.news(held.slot(id));
    }

    private boolean sharesUpdate(int id) {
        return isToldByNews(id) && !(mayTouchPlayer(held.slot(id)) && newsOf(id) > 0);
    }

    private void writeNews(int id) {
        int news = newsOf(id);
        if (news > 0) {
            moves.add(id, news);
        } else if (news < 0) {
            steps.add(id, SlotTable.stepOf(news));
        }
    }

    /** If this is false, it may still be so. Most actors are like this for a client on a slow link. */
    private boolean lacksOnlyPlace(int id) {
        return newsOf(id) != SlotTable.OTHER_NEWS && copies.is(id, State.OLD_PLACE);
    }

    private Form formOf(int id, ActorSnapshot actor) {
        State state = copies.stateOf(id);
        ActorSnapshot.Change change = actor.change();
        if (change == ActorSnapshot.Change.DESCRIPTION || state == State.OLD_DESCRIPTION) {
            return Form.WHOLE;
        }
        if (change == ActorSnapshot.Change.POSE || state == State.OLD_POSE) {
            return Form.POSE;
        }
        if (state == State.OLD_PLACE) {
            return takesMoves ? Form.LATE_MOVE : Form.POSE;
        }
        boolean rounded = takesMoves && copies.trackOf(id, actor).rounded();
        if (change == ActorSnapshot.Change.NONE && !(rounded && actor.isAtRest())) {
            return Form.NONE;
        }
        if (change == ActorSnapshot.Change.STEP && !rounded) {
            return Form.STEP;
        }
        return takesMoves ? Form.MOVE : Form.POSE;
    }

    /** Works the update out for this client alone. */
    private void writeOwn(ServerMessageWriter out, int id) {
        ActorSnapshot actor = held.get(id);
        Form form = formOf(id, actor);
        ActorTrack track = copies.trackOf(id, actor);
        if (form == Form.NONE) {
            return;
        }
        copies.noteUpdate(id, tick);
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
            copies.share(id);
        } else {
            copies.put(id, track.rounded() ? State.ROUNDED : State.EXACT, track);
        }
    }

    /** This holds for the player itself too. */
    private boolean mayTouchPlayer(int slot) {
        return Math.max(Math.abs(table.x(slot) - playerX), Math.abs(table.y(slot) - playerY)) <= exactWithinCells;
    }
}
