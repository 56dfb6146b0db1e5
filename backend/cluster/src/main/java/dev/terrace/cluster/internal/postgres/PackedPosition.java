package dev.terrace.cluster.internal.postgres;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.CodedOutputStream;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that moving changes in a player, which packs into some 25 bytes.
 *
 * @param rowChecksum that of the player's row to which it applies. Any later row is newer than this position.
 */
record PackedPosition(
        String player,
        int rowChecksum,
        CellPos cell,
        @Nullable Point centre,
        @Nullable CellPos lastStood,
        boolean flying,
        Direction facing,
        long readyTick) {
    private static final int FLYING = 1;
    private static final int HAS_CENTRE = 2;
    private static final int STANDS_HERE = 4;
    private static final int STOOD_ELSEWHERE = 8;
    private static final int FACING_SHIFT = 4;

    static PackedPosition of(ActorState player, int rowChecksum) {
        return new PackedPosition(
                player.name(),
                rowChecksum,
                player.position(),
                player.centre(),
                player.lastStood(),
                player.flying(),
                player.locomotion().facing(),
                player.readyTick());
    }

    /** Ticks are written as differences from {@code tick}, which keeps them short. */
    static byte[] pack(List<PackedPosition> positions, long tick) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        CodedOutputStream out = CodedOutputStream.newInstance(bytes);
        try {
            out.writeUInt64NoTag(tick);
            for (PackedPosition position : positions) {
                position.write(out, tick);
            }
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static List<PackedPosition> unpack(byte[] bytes) throws IOException {
        CodedInputStream in = CodedInputStream.newInstance(bytes);
        long tick = in.readUInt64();
        List<PackedPosition> positions = new ArrayList<>();
        while (!in.isAtEnd()) {
            positions.add(read(in, tick));
        }
        return positions;
    }

    ActorState applyTo(ActorState row) {
        return new ActorState(
                row.name(),
                row.map(),
                cell,
                flying,
                row.flightSources(),
                row.admissions(),
                row.statuses(),
                row.statusEnds(),
                lastStood,
                centre,
                readyTick,
                row.cooldownEnds(),
                row.locomotion().withFacing(facing),
                row.profile());
    }

    private void write(CodedOutputStream out, long tick) throws IOException {
        out.writeStringNoTag(player);
        out.writeFixed32NoTag(rowChecksum);
        int stood = lastStood == null ? 0 : lastStood.equals(cell) ? STANDS_HERE : STOOD_ELSEWHERE;
        out.writeUInt32NoTag(
                facing.code() << FACING_SHIFT | stood | (centre == null ? 0 : HAS_CENTRE) | (flying ? FLYING : 0));
        writeCell(out, cell);
        if (centre != null) {
            Point middle = Point.centreOf(cell.x(), cell.y());
            out.writeSInt64NoTag(centre.x() - middle.x());
            out.writeSInt64NoTag(centre.y() - middle.y());
        }
        if (lastStood != null && stood == STOOD_ELSEWHERE) {
            writeCell(out, lastStood);
        }
        out.writeSInt64NoTag(readyTick - tick);
    }

    private static PackedPosition read(CodedInputStream in, long tick) throws IOException {
        String player = in.readString();
        int rowChecksum = in.readFixed32();
        int flags = in.readUInt32();
        CellPos cell = readCell(in);
        Point centre = (flags & HAS_CENTRE) == 0
                ? null
                : Point.centreOf(cell.x(), cell.y()).plus(new Point(in.readSInt64(), in.readSInt64()));
        CellPos lastStood = (flags & STOOD_ELSEWHERE) != 0 ? readCell(in) : (flags & STANDS_HERE) != 0 ? cell : null;
        return new PackedPosition(
                player,
                rowChecksum,
                cell,
                centre,
                lastStood,
                (flags & FLYING) != 0,
                Direction.ALL.get(flags >> FACING_SHIFT),
                tick + in.readSInt64());
    }

    private static void writeCell(CodedOutputStream out, CellPos cell) throws IOException {
        out.writeSInt32NoTag(cell.x());
        out.writeSInt32NoTag(cell.y());
        out.writeSInt32NoTag(cell.z());
    }

    private static CellPos readCell(CodedInputStream in) throws IOException {
        return new CellPos(in.readSInt32(), in.readSInt32(), in.readSInt32());
    }
}
