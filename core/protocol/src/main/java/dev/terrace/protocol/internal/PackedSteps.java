package dev.terrace.protocol.internal;

import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.Bytes;
import dev.terrace.world.space.Direction;

/** The single steps of one tick. One takes a byte unless more than 15 ids lie between it and the last. */
public final class PackedSteps {
    /** Is told of each step. */
    public interface Reader {
        void step(int actorId, Direction direction);
    }

    private static final int DIRECTION_BITS = 3;

    private final Bytes.Writer bytes = new Bytes.Writer(64);
    private int nextId;

    /** Ids must ascend. */
    public void add(int actorId, Direction direction) {
        bytes.varint((actorId - nextId) << DIRECTION_BITS | direction.code());
        nextId = actorId + 1;
    }

    public Bytes.Writer bytes() {
        return bytes;
    }

    public void clear() {
        bytes.clear();
        nextId = 0;
    }

    public static void read(ByteString packed, Reader reader) {
        Bytes.Reader in = new Bytes.Reader(packed.toByteArray());
        for (int id = 0; !in.atEnd(); id++) {
            int entry = in.varint();
            id = WorldLimits.checkRange(
                    "an actor's id", (long) id + (entry >> DIRECTION_BITS), 0, Protocol.MAX_ACTORS_IN_SIGHT - 1);
            reader.step(id, Direction.ALL.get(entry & ((1 << DIRECTION_BITS) - 1)));
        }
    }
}
