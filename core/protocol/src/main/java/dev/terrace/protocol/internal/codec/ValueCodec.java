package dev.terrace.protocol.internal.codec;

import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.proto.ProtoEnum;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import java.util.UUID;

/** The small values that many messages hold. */
public final class ValueCodec {
    private ValueCodec() {}

    public static ByteString encode(ContentHash hash) {
        return ByteString.wrap(hash.toBytes());
    }

    public static ContentHash hash(ByteString bytes) {
        return ContentHash.fromBytes(bytes.toByteArray());
    }

    public static ByteString encode(UUID id) {
        // In the browser a UUID can only be made from its text, and turned into that.
        return ByteString.fromHex(id.toString().replace("-", ""));
    }

    public static Wire.Address encode(ChunkPos pos) {
        return address(pos.x(), pos.y(), pos.z());
    }

    public static Wire.Address encode(CellPos pos) {
        return address(pos.x(), pos.y(), pos.z());
    }

    public static UUID id(ByteString bytes) {
        WorldLimits.checkRange("an id's size in bytes", bytes.size(), 2 * Long.BYTES, 2 * Long.BYTES);
        StringBuilder text = new StringBuilder(hash(bytes).toString());
        return UUID.fromString(text.insert(20, '-')
                .insert(16, '-')
                .insert(12, '-')
                .insert(8, '-')
                .toString());
    }

    public static ChunkPos chunk(Wire.Address at) {
        return new ChunkPos(at.getX(), at.getY(), at.getZ());
    }

    public static CellPos cell(Wire.Address at) {
        return new CellPos(at.getX(), at.getY(), at.getZ());
    }

    /** Throws a {@link TerraceException} for a point outside the range of coordinates. */
    public static Point point(long x, long y) {
        Point point = new Point(x, y);
        CellPos unused = point.cell(0);
        return point;
    }

    public static Direction direction(int code) {
        return Direction.ALL.get(WorldLimits.checkRange("a direction", code, 0, Direction.ALL.size() - 1));
    }

    /** The constant of {@code type} whose name the wire's constant ends with: FOG_SIGHT gives SIGHT. */
    public static <E extends Enum<E>, W extends Enum<W> & ProtoEnum> E constant(Class<E> type, W wire) {
        for (E constant : type.getEnumConstants()) {
            if (wire.name().endsWith("_" + constant.name())) {
                return constant;
            }
        }
        throw new TerraceException("a message holds an unknown " + type.getSimpleName());
    }

    private static Wire.Address address(int x, int y, int z) {
        return Wire.Address.newBuilder().setX(x).setY(y).setZ(z).build();
    }
}
