package dev.terrace.store.internal.sql;

import dev.terrace.store.internal.PackedMemory;
import dev.terrace.world.ContentHash;
import dev.terrace.world.internal.CellMask;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.space.ChunkPos;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads and writes what players remember of chunks. docs/world-format.md gives the layout of the column {@code mask}. */
final class MemoryRows {
    private static final Logger LOG = LoggerFactory.getLogger(MemoryRows.class);
    private static final int MASK_BYTES = ChunkPos.CELLS / Byte.SIZE;

    private MemoryRows() {}

    static void put(Database database, long mapId, String player, ChunkPos pos, PackedMemory memory) {
        PackedChunk source = memory.source();
        Table.MEMORIES.put(
                database,
                mapId,
                player,
                pos.x(),
                pos.y(),
                pos.z(),
                source.hash().toBytes(),
                source.body(),
                maskOf(memory));
    }

    /** A row that fails its checksum counts as missing, since a damaged mask would uncover unseen cells. */
    static @Nullable PackedMemory find(Database database, String player, String map, ChunkPos pos) {
        List<PackedMemory> found = new ArrayList<>();
        Table.MEMORIES.scan(
                database,
                "WHERE map = " + SqlStore.MAP_ID + " AND player = ? AND z = ? AND y = ? AND x = ?",
                row -> found.add(read(row)),
                damaged -> LOG.warn("{} must explore chunk {} again: its row is damaged", player, pos),
                map,
                player,
                pos.z(),
                pos.y(),
                pos.x());
        return found.isEmpty() ? null : found.get(0);
    }

    /** Reads a row whose checksum has been checked. */
    static PackedMemory read(ResultSet row) throws SQLException {
        PackedChunk source = new PackedChunk(ContentHash.fromBytes(row.getBytes("hash")), row.getBytes("body"));
        byte[] column = row.getBytes("mask");
        if (column == null) {
            return PackedMemory.of(source);
        }
        ByteBuffer in = ByteBuffer.wrap(column).order(ByteOrder.LITTLE_ENDIAN);
        CellMask mask = CellMask.ofRows(y -> in.getInt(y * Integer.BYTES));
        int bodyStart = MASK_BYTES + ContentHash.BYTES;
        PackedChunk older = column.length == MASK_BYTES
                ? PackedChunk.EMPTY
                : new PackedChunk(
                        ContentHash.fromBytes(Arrays.copyOfRange(column, MASK_BYTES, bodyStart)),
                        Arrays.copyOfRange(column, bodyStart, column.length));
        return new PackedMemory(source, mask, older);
    }

    private static byte @Nullable [] maskOf(PackedMemory memory) {
        if (memory.mask().equals(CellMask.ALL)) {
            return null;
        }
        PackedChunk older = memory.older();
        boolean hasOlder = !older.hash().equals(PackedChunk.EMPTY.hash());
        ByteBuffer out = ByteBuffer.allocate(MASK_BYTES + (hasOlder ? ContentHash.BYTES + older.body().length : 0))
                .order(ByteOrder.LITTLE_ENDIAN);
        for (int y = 0; y < ChunkPos.SIDE_CELLS; y++) {
            out.putInt(memory.mask().row(y));
        }
        return (hasOlder ? out.put(older.hash().toBytes()).put(older.body()) : out).array();
    }
}
