package dev.terrace.protocol.internal;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.Bytes;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/**
 * The actors of one tick that come into sight just like one that lately left it, as at the edge of the view or between
 * pillars. Each takes five bytes, or nine under free movement, and its name and looks are not sent again.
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
    private static final int SIDE = Point.SUBUNITS_PER_CELL;
    private static final int MIDDLE = SIDE / 2 + SIDE * (SIDE / 2);

    private final Bytes.Writer bytes = new Bytes.Writer(0);
    private final Bytes.Writer offsets = new Bytes.Writer(0);
    private boolean anyOffCentre;

    /** Whether an actor so far from the player can be told of in this way. */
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
    public void add(int id, int departuresAgo, int pose, long centreX, long centreY) {
        bytes.varint(id);
        bytes.varint(departuresAgo);
        bytes.varint(pose);
        int offset = Math.floorMod(centreX, SIDE) + SIDE * Math.floorMod(centreY, SIDE);
        offsets.varint(offset);
        anyOffCentre |= offset != MIDDLE;
    }

    /** Writes those that were added, if any, and starts the list of the next tick. */
    public void flushTo(ServerMessageWriter out) {
        if (bytes.size() == 0) {
            return;
        }
        out.bytes(Wire.ServerMessage.ACTORS_BACK_FIELD_NUMBER, bytes);
        if (anyOffCentre) {
            out.bytes(Wire.ServerMessage.ACTORS_BACK_OFFSETS_FIELD_NUMBER, offsets);
        }
        bytes.clear();
        offsets.clear();
        anyOffCentre = false;
    }

    /**
     * Gives each as the whole actor that it stands for.
     *
     * @param player where the player is after the message's other changes
     * @param departed the actor that left so many departures ago, as it was last sent whole
     */
    public static void read(
            Wire.ServerMessage message, CellPos player, IntFunction<Wire.Actor> departed, Consumer<Wire.Actor> reader) {
        int offsetCount = message.getActorsBackOffsetsCount();
        if (message.getActorsBackCount() % NUMBERS_PER_RETURN != 0
                || (offsetCount > 0 && offsetCount * NUMBERS_PER_RETURN != message.getActorsBackCount())) {
            throw new TerraceException("the list of returning actors is cut off");
        }
        for (int i = 0; i < message.getActorsBackCount(); i += NUMBERS_PER_RETURN) {
            int pose = message.getActorsBack(i + 2);
            int offset = offsetCount == 0 ? MIDDLE : message.getActorsBackOffsets(i / NUMBERS_PER_RETURN);
            reader.accept(departed.apply(message.getActorsBack(i + 1)).toBuilder()
                    .setId(message.getActorsBack(i))
                    .setFacing(part(pose, FACING_SHIFT, DX_SHIFT))
                    .setX(player.x() + part(pose, DX_SHIFT, DY_SHIFT) - REACH_CELLS)
                    .setY(player.y() + part(pose, DY_SHIFT, DZ_SHIFT) - REACH_CELLS)
                    .setZ(player.z() + (pose >> DZ_SHIFT & (2 * REACH_LEVELS - 1)) - REACH_LEVELS)
                    .setFlying((pose & FLYING) != 0)
                    .setLantern((pose & LANTERN) != 0)
                    .setOffsetX(offset % SIDE - SIDE / 2)
                    .setOffsetY(offset / SIDE - SIDE / 2)
                    .build());
        }
    }

    private static int part(int pose, int shift, int nextShift) {
        return (pose & ((1 << nextShift) - 1)) >> shift;
    }
}
