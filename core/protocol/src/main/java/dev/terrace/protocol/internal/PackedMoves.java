package dev.terrace.protocol.internal;

import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The moves of one tick that are not single steps. Both ends expect an actor to repeat its last move, and only the
 * correction of that is sent, so one that keeps its course takes about six bits.
 */
public final class PackedMoves {
    /** The squares that a move counts in. It ends in the middle of one, and so always in the actor's true cell. */
    public enum Precision {
        ROUNDED(0, 7),
        EXACT(1, 0),
        CELL(2, 13);

        private static final List<Precision> BY_CODE = List.of(values());

        private final int code;
        private final int shift;

        Precision(int code, int shift) {
            this.code = code;
            this.shift = shift;
        }

        /** How far from its true place a move leaves an actor at most, on either axis, in subunits. */
        public int maxErrorSubunits() {
            return (1 << shift) / 2;
        }

        /** How many squares the actual coordinate lies from the expected one. */
        public int correction(long expected, long actual) {
            return (int) ((actual >> shift) - (expected >> shift));
        }

        /** The coordinate at which a move ends. */
        public long corrected(long expected, int correction) {
            return (((expected >> shift) + correction) << shift) + maxErrorSubunits();
        }
    }

    /**
     * A move of any actor.
     *
     * @param turns whether the facing is another than the client holds
     */
    public record Move(Precision precision, Direction facing, boolean turns, int correctionX, int correctionY) {
        /** Its bits after a leading 1, for sending it to many clients, or 0 if they do not fit a positive {@code int}. */
        public int code() {
            int x = Bits.folded(correctionX);
            int y = Bits.folded(correctionY);
            if (headBits() + Bits.lengthOf(x) + Bits.lengthOf(y) > MAX_CODE_BITS) {
                return 0;
            }
            return (((1 << headBits() | head()) << Bits.lengthOf(x) | (x + 1)) << Bits.lengthOf(y)) | (y + 1);
        }

        private int headBits() {
            return turns || precision != Precision.ROUNDED ? 1 + PRECISION_BITS + FACING_BITS : 1;
        }

        private int head() {
            return headBits() == 1 ? 0 : (1 << PRECISION_BITS | precision.code) << FACING_BITS | facing.code();
        }
    }

    /** Is told of each move. */
    public interface Reader {
        /** The facing is null if it stays as it was. */
        void move(int actorId, Precision precision, @Nullable Direction facing, int correctionX, int correctionY);
    }

    /** The longest move on either axis. */
    public static final int MAX_MOVE_SUBUNITS = 64 * Point.SUBUNITS_PER_CELL;

    private static final int MAX_CODE_BITS = Integer.SIZE - 2;
    private static final int PRECISION_BITS = 2;
    private static final int FACING_BITS = 3;

    private final Bits.Writer bits = new Bits.Writer();
    private int nextId;

    /** Ids must ascend. */
    public void add(int actorId, Move move) {
        bits.unsigned(actorId - nextId);
        nextId = actorId + 1;
        bits.bits(move.head(), move.headBits());
        bits.signed(move.correctionX());
        bits.signed(move.correctionY());
    }

    /** The same for a move's {@link Move#code}. */
    public void add(int actorId, int code) {
        int codeBits = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(code);
        int gap = actorId - nextId;
        int allBits = Bits.lengthOf(gap) + codeBits;
        nextId = actorId + 1;
        if (allBits < Integer.SIZE) {
            // The gap is written as one more than it is, and the code's leading 1 supplies that one.
            bits.bits((gap << codeBits) + code, allBits);
        } else {
            bits.unsigned(gap);
            bits.bits(code - (1 << codeBits), codeBits);
        }
    }

    /** Writes the moves, if there are any, and starts those of the next tick. */
    public void flushTo(ServerMessageWriter out) {
        if (nextId > 0) {
            out.bytes(Wire.ServerMessage.ACTOR_MOVES_FIELD_NUMBER, bits.finish());
            bits.clear();
            nextId = 0;
        }
    }

    public static void read(ByteString packed, Reader reader) {
        Bits.Reader in = new Bits.Reader(packed.toByteArray());
        for (int id = 0; !in.atEnd(); id++) {
            id = WorldLimits.checkRange("an actor's id", id + in.unsigned(), 0, Protocol.MAX_ACTORS_IN_SIGHT - 1);
            Precision precision = Precision.ROUNDED;
            Direction facing = null;
            if (in.bits(1) == 1) {
                precision = Precision.BY_CODE.get(WorldLimits.checkRange(
                        "a move's precision", in.bits(PRECISION_BITS), 0, Precision.BY_CODE.size() - 1));
                facing = Direction.ALL.get(in.bits(FACING_BITS));
            }
            reader.move(id, precision, facing, in.signed(), in.signed());
        }
    }
}
