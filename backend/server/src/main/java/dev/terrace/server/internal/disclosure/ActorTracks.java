package dev.terrace.server.internal.disclosure;

import dev.terrace.protocol.internal.PackedMoves;
import dev.terrace.protocol.internal.ServerMessageWriter;
import dev.terrace.server.internal.map.ActorSnapshot;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Writes one client's {@link PackedMoves}, and for that keeps where it holds each actor and what their last moves were. A
 * track holds only what this client was sent, so no byte depends on what an actor did out of sight. An actor that has only
 * stepped needs none.
 */
final class ActorTracks {
    // A track is a few numbers side by side in one array, so that a move reads one line of the cache.
    private static final int X = 0;
    private static final int Y = 1;
    private static final int MOVE_X = 2;
    private static final int MOVE_Y = 3;
    private static final int NUMBERS_PER_TRACK = 4;

    private final PackedMoves moves = new PackedMoves();
    private long[] tracks = LongArrays.EMPTY_ARRAY;

    /** The facing that the client holds, or null for an id that has no track. */
    private @Nullable Direction[] facings = new Direction[0];

    /** Gives an actor a track unless it has one. Without one, the client must hold it as it was a tick ago. */
    void start(int id, ActorSnapshot actor) {
        if (id >= facings.length) {
            facings = Arrays.copyOf(facings, id + 1 + id / 4);
            tracks = Arrays.copyOf(tracks, facings.length * NUMBERS_PER_TRACK);
        }
        if (facings[id] == null) {
            int at = id * NUMBERS_PER_TRACK;
            facings[id] = actor.formerFacing();
            tracks[at + X] = actor.formerCentreX();
            tracks[at + Y] = actor.formerCentreY();
            tracks[at + MOVE_X] = 0;
            tracks[at + MOVE_Y] = 0;
        }
    }

    /** Call it when the client is told of an actor in any way but a move. */
    void end(int id) {
        if (id < facings.length) {
            facings[id] = null;
        }
    }

    /** Whether an actor's track is in this cell. */
    boolean isIn(int id, int x, int y) {
        int at = id * NUMBERS_PER_TRACK;
        return Point.cellOf(tracks[at + X]) == x && Point.cellOf(tracks[at + Y]) == y;
    }

    /** How far an actor is from its track, on the axis where that is farther. */
    long gapSubunits(int id, ActorSnapshot actor) {
        int at = id * NUMBERS_PER_TRACK;
        return Math.max(Math.abs(actor.centreX() - tracks[at + X]), Math.abs(actor.centreY() - tracks[at + Y]));
    }

    /** Moves a track to its actor. Ids must ascend within a tick. */
    void move(int id, ActorSnapshot actor, PackedMoves.Precision precision) {
        int at = id * NUMBERS_PER_TRACK;
        int correctionX = follow(at + X, at + MOVE_X, actor.centreX(), precision);
        int correctionY = follow(at + Y, at + MOVE_Y, actor.centreY(), precision);
        boolean turns = facings[id] != actor.facing();
        if (turns) {
            facings[id] = actor.facing();
        }
        moves.add(id, precision, actor.facing(), turns, correctionX, correctionY);
    }

    void flushTo(ServerMessageWriter out) {
        moves.flushTo(out);
    }

    private int follow(int coordinate, int move, long actual, PackedMoves.Precision precision) {
        long expected = tracks[coordinate] + tracks[move];
        int correction = precision.correction(expected, actual);
        long told = precision.corrected(expected, correction);
        tracks[move] = told - tracks[coordinate];
        tracks[coordinate] = told;
        return correction;
    }
}
