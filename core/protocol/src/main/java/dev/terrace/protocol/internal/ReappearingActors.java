package dev.terrace.protocol.internal;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.Bytes;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/**
 * The actors of one tick that come into sight just like one that lately left it, as at the edge of the view or between
 * pillars. Each takes five bytes, and its name and looks are not sent again.
 */
public final class ReappearingActors {
    private static final int REACH_CELLS = 32;
    private static final int REACH_LEVELS = 4;
    private static final int NUMBERS_PER_RETURN = 3;
    private static final int FACING_SHIFT = 0;
    private static final int DX_SHIFT = 3;
    private static final int DY_SHIFT = 9;
    private static final int DZ_SHIFT = 15;
    private static final int FLYING = 1 << 18;
    private static final int LANTERN = 1 << 19;

    private final Bytes.Writer bytes = new Bytes.Writer(0);

    /** Whether an actor so far from the player can be told of in this way. It must also be in its cell's middle. */
    public static boolean reaches(long dx, long dy, int dz) {
        return Math.max(Math.abs(dx), Math.abs(dy)) < REACH_CELLS && Math.abs(dz) < REACH_LEVELS;
    }

    /** Where an actor is from the player, and how it stands, as one number. */
    public static int pose(int dx, int dy, int dz, Direction facing, boolean flying, boolean lantern) {
        return facing.code() << FACING_SHIFT
                | (dx + REACH_CELLS) << DX_SHIFT
                | (dy + REACH_CELLS) << DY_SHIFT
                | (dz + REACH_LEVELS) << DZ_SHIFT
                | (flying ? FLYING : 0)
                | (lantern ? LANTERN : 0);
    }

    /** {@code departuresAgo} is 0 for the last actor that left sight. */
    public void add(int id, int departuresAgo, int pose) {
        bytes.varint(id);
        bytes.varint(departuresAgo);
        bytes.varint(pose);
    }

    public Bytes.Writer bytes() {
        return bytes;
    }

    /**
     * Gives each as the whole actor that it stands for.
     *
     * @param player where the player is after the message's other changes
     * @param departed the actor that left so many departures ago, as it was last sent whole
     */
    public static void read(
            Wire.ServerMessage message, CellPos player, IntFunction<Wire.Actor> departed, Consumer<Wire.Actor> reader) {
        if (message.getActorsBackCount() % NUMBERS_PER_RETURN != 0) {
            throw new TerraceException("the list of returning actors is cut off");
        }
        for (int i = 0; i < message.getActorsBackCount(); i += NUMBERS_PER_RETURN) {
            int pose = message.getActorsBack(i + 2);
            reader.accept(departed.apply(message.getActorsBack(i + 1)).toBuilder()
                    .setId(message.getActorsBack(i))
                    .setFacing(part(pose, FACING_SHIFT, DX_SHIFT))
                    .setX(player.x() + part(pose, DX_SHIFT, DY_SHIFT) - REACH_CELLS)
                    .setY(player.y() + part(pose, DY_SHIFT, DZ_SHIFT) - REACH_CELLS)
                    .setZ(player.z() + (pose >> DZ_SHIFT & (2 * REACH_LEVELS - 1)) - REACH_LEVELS)
                    .setFlying((pose & FLYING) != 0)
                    .setLantern((pose & LANTERN) != 0)
                    .clearOffsetX()
                    .clearOffsetY()
                    .build());
        }
    }

    private static int part(int pose, int shift, int nextShift) {
        return (pose & ((1 << nextShift) - 1)) >> shift;
    }
}
