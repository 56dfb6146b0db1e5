package dev.terrace.protocol.internal.codec;

import dev.terrace.protocol.internal.proto.ProtoMessage;
import dev.terrace.protocol.internal.proto.WireType;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.chunk.CellChange;
import dev.terrace.world.internal.Bytes;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes a {@code ChunkDelta} that has no hash. Under fog each step of each player makes one or two, so it writes the
 * bytes directly and not through builders.
 */
public final class ShortDelta {
    private static final int USUAL_BYTES = 64;

    private ShortDelta() {}

    /** The message as it stands in the bulk stream. The changes must be in order of layer, and then of cell. */
    public static byte[] frame(ChunkPos pos, List<CellChange> changes) {
        Bytes.Writer delta = new Bytes.Writer(2 * USUAL_BYTES);
        writeField(delta, Wire.ChunkDelta.AT_FIELD_NUMBER, ValueCodec.encode(pos));
        Map<TileStack, CellGaps> fills = new LinkedHashMap<>();
        for (int i = 0; i < changes.size(); ) {
            int layerId = changes.get(i).layerId();
            for (; i < changes.size() && changes.get(i).layerId() == layerId; i++) {
                CellChange change = changes.get(i);
                fills.computeIfAbsent(change.stack(), stack -> new CellGaps()).add(change.cell());
            }
            fills.forEach(
                    (stack, gaps) -> writeField(delta, Wire.ChunkDelta.FILLS_FIELD_NUMBER, fill(layerId, stack, gaps)));
            fills.clear();
        }
        int tag = WireType.tag(Wire.Bulk.CHUNK_DELTA_FIELD_NUMBER, WireType.DELIMITED);
        int bulkBytes = WireType.varintBytes(tag) + WireType.varintBytes(delta.size()) + delta.size();
        Bytes.Writer framed = new Bytes.Writer(Integer.BYTES + bulkBytes);
        framed.varint(bulkBytes);
        writeField(framed, Wire.Bulk.CHUNK_DELTA_FIELD_NUMBER, delta);
        return framed.toArray();
    }

    private static Bytes.Writer fill(int layerId, TileStack stack, CellGaps gaps) {
        Bytes.Writer fill = new Bytes.Writer(USUAL_BYTES);
        if (layerId != 0) {
            fill.varint(WireType.tag(Wire.ChunkDelta.Fill.LAYER_FIELD_NUMBER, WireType.VARINT));
            fill.varint(layerId);
        }
        for (Tile tile : stack.tiles()) {
            writeField(fill, Wire.ChunkDelta.Fill.STACK_FIELD_NUMBER, TileCodec.encode(tile));
        }
        writeField(fill, Wire.ChunkDelta.Fill.CELL_GAPS_FIELD_NUMBER, gaps.bytes);
        return fill;
    }

    private static void writeField(Bytes.Writer out, int field, ProtoMessage message) {
        byte[] content = message.toByteArray();
        out.varint(WireType.tag(field, WireType.DELIMITED));
        out.varint(content.length);
        out.raw(content, 0, content.length);
    }

    private static void writeField(Bytes.Writer out, int field, Bytes.Writer content) {
        out.varint(WireType.tag(field, WireType.DELIMITED));
        out.varint(content.size());
        out.raw(content);
    }

    private static final class CellGaps {
        final Bytes.Writer bytes = new Bytes.Writer(ChunkPos.SIDE_CELLS);
        int lastCell = -1;

        void add(int cell) {
            bytes.varint(cell - lastCell - 1);
            lastCell = cell;
        }
    }
}
