package dev.terrace.server.internal.map;

import dev.terrace.protocol.internal.PackedMoves;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;

/**
 * Where a client holds an actor, and the last move that it was told of, which both ends expect the actor to repeat.
 *
 * @param rounded whether that move may have left it a little off the true place
 */
public record ActorTrack(long x, long y, int moveX, int moveY, Direction facing, boolean rounded) {
    /** A move as short as this is exact, because rounding would make a slow actor's pace uneven. */
    private static final int EXACT_UP_TO_SUBUNITS = 2 * Point.SUBUNITS_PER_UNIT;

    /** The track of a client that is told of an actor in any way but a move. */
    public static ActorTrack at(ActorSnapshot actor) {
        return new ActorTrack(actor.centreX(), actor.centreY(), 0, 0, actor.facing(), false);
    }

    /** Whether one move can take it to the actor. */
    public boolean reaches(ActorSnapshot actor) {
        return gapSubunits(actor) <= PackedMoves.MAX_MOVE_SUBUNITS;
    }

    /** The move to an actor that it {@link #reaches}. It is rounded only if nothing speaks against that. */
    public PackedMoves.Move moveTo(ActorSnapshot actor, boolean mustBeExact) {
        PackedMoves.Precision precision = actor.isCentred()
                ? PackedMoves.Precision.CELL
                : mustBeExact || actor.isAtRest() || gapSubunits(actor) <= EXACT_UP_TO_SUBUNITS
                        ? PackedMoves.Precision.EXACT
                        : PackedMoves.Precision.ROUNDED;
        return new PackedMoves.Move(
                precision,
                actor.facing(),
                actor.facing() != facing,
                precision.correction(x + moveX, actor.centreX()),
                precision.correction(y + moveY, actor.centreY()));
    }

    public ActorTrack after(PackedMoves.Move move) {
        long nextX = move.precision().corrected(x + moveX, move.correctionX());
        long nextY = move.precision().corrected(y + moveY, move.correctionY());
        return new ActorTrack(
                nextX,
                nextY,
                (int) (nextX - x),
                (int) (nextY - y),
                move.facing(),
                move.precision() == PackedMoves.Precision.ROUNDED);
    }

    private long gapSubunits(ActorSnapshot actor) {
        return Math.max(Math.abs(actor.centreX() - x), Math.abs(actor.centreY() - y));
    }
}
