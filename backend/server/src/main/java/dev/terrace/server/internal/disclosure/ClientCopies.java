package dev.terrace.server.internal.disclosure;

import dev.terrace.server.internal.map.ActorSnapshot;
import dev.terrace.server.internal.map.ActorTrack;
import dev.terrace.world.space.Direction;
import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;

/**
 * How one client's copies of actors stood at the end of the last tick, by id. They are kept as numbers, because the collector
 * would have to follow each of a throng's many stores of a reference. The arrays grow only as far as the last id that has left
 * the shared track.
 */
@SuppressWarnings("EnumOrdinal") // The numbers are never stored or sent.
final class ClientCopies {
    /** From best to worst. */
    enum State {
        ON_SHARED_TRACK,
        EXACT,
        ROUNDED,
        OLD_PLACE,
        OLD_POSE,
        OLD_DESCRIPTION;

        /** Whether the copy needs an update although the actor's snapshot may have no news. */
        boolean lags() {
            return compareTo(ROUNDED) >= 0;
        }
    }

    private static final State[] STATES = State.values();

    private static final int X = 0;
    private static final int Y = 1;
    private static final int MOVE = 2;
    private static final int FACING = 3;
    private static final int CAUGHT_UP_TICK = 4;
    private static final int NUMBERS_PER_TRACK = 5;

    private byte[] states = ByteArrays.EMPTY_ARRAY;
    private long[] tracks = LongArrays.EMPTY_ARRAY;
    private int laggingCount;

    boolean isAnyLagging() {
        return laggingCount > 0;
    }

    State stateOf(int id) {
        return STATES[numberOfState(id)];
    }

    boolean is(int id, State state) {
        return numberOfState(id) == state.ordinal();
    }

    /** Whether an update of it has been put off, and is still owed or was sent after the given tick. */
    boolean wasDeferredAfter(int id, long tick) {
        return isDeferred(id) || (id < states.length && tracks[id * NUMBERS_PER_TRACK + CAUGHT_UP_TICK] > tick);
    }

    /** Call it when an update is about to be sent. */
    void noteUpdate(int id, long tick) {
        if (isDeferred(id)) {
            tracks[id * NUMBERS_PER_TRACK + CAUGHT_UP_TICK] = tick;
        }
    }

    /** The client's track of an actor before this tick's update. */
    ActorTrack trackOf(int id, ActorSnapshot actor) {
        State state = stateOf(id);
        if (state == State.ON_SHARED_TRACK) {
            return actor.formerTrack();
        }
        int at = id * NUMBERS_PER_TRACK;
        return new ActorTrack(
                tracks[at + X],
                tracks[at + Y],
                (int) (tracks[at + MOVE] >> Integer.SIZE),
                (int) tracks[at + MOVE],
                Direction.ALL.get((int) tracks[at + FACING]),
                state == State.ROUNDED);
    }

    void share(int id) {
        if (id < states.length) {
            setState(id, State.ON_SHARED_TRACK);
        }
    }

    /** Gives a copy a track of its own. */
    void put(int id, State state, ActorTrack track) {
        if (id >= states.length) {
            states = Arrays.copyOf(states, id + 1 + id / 4);
            tracks = Arrays.copyOf(tracks, states.length * NUMBERS_PER_TRACK);
        }
        setState(id, state);
        int at = id * NUMBERS_PER_TRACK;
        tracks[at + X] = track.x();
        tracks[at + Y] = track.y();
        tracks[at + MOVE] = (long) track.moveX() << Integer.SIZE | Integer.toUnsignedLong(track.moveY());
        tracks[at + FACING] = track.facing().code();
    }

    private boolean isDeferred(int id) {
        return numberOfState(id) >= State.OLD_PLACE.ordinal();
    }

    private int numberOfState(int id) {
        return id < states.length ? states[id] : State.ON_SHARED_TRACK.ordinal();
    }

    private void setState(int id, State state) {
        laggingCount += (state.lags() ? 1 : 0) - (stateOf(id).lags() ? 1 : 0);
        states[id] = (byte) state.ordinal();
    }
}
