package dev.terrace.protocol.internal.codec;

import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.message.AddressedEdit;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.chunk.CellChange;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileStack;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;

/** Edits, and the changes to chunks that they lead to. */
public final class EditCodec {
    private record Fill(int layerId, TileStack stack) {}

    private EditCodec() {}

    /** Throws whatever encoding the edit would throw, such as for a null deep inside it. */
    public static void checkEncodable(Edit edit) {
        encode(new UUID(0, 0), edit);
    }

    public static Wire.Edit encode(UUID id, Edit edit) {
        Wire.Edit.Builder wire = Wire.Edit.newBuilder().setId(ValueCodec.encode(id));
        if (edit instanceof Edit.SetCells set) {
            Wire.SetCells.Builder cells = wire.getSetCellsBuilder();
            set.cells().forEach(cell -> cells.addCells(encodeCell(cell)));
        } else if (edit instanceof Edit.SwapCells swap) {
            Wire.SetCells.Builder cells = wire.getSwapCellsBuilder();
            swap.swaps()
                    .forEach(each ->
                            cells.addCells(encodeCell(each.cell()).addAllExpected(TileCodec.encode(each.expected()))));
        } else if (edit instanceof Edit.SwapObject swap) {
            wire.setSwapObject(encodeSwap(swap));
        } else if (edit instanceof Edit.SetInPlay set) {
            wire.setSetInPlay(encode(set));
        } else if (edit instanceof Edit.PutTileTypes put) {
            wire.getPutTileTypesBuilder()
                    .addAllTypes(put.types().stream().map(TileCodec::encode).toList());
        } else if (edit instanceof Edit.SwapTiles swap) {
            wire.setSwapTiles(MapCodec.encode(swap));
        } else if (edit instanceof Edit.SwapLevel swap) {
            wire.setSwapLevel(StructureCodec.encode(swap));
        } else if (edit instanceof Edit.SwapSettings swap) {
            wire.setSwapSettings(StructureCodec.encode(swap));
        } else if (edit instanceof Edit.RemovePart remove) {
            wire.setRemovePart(StructureCodec.encode(remove));
        } else if (edit instanceof Edit.RestorePart restore) {
            wire.setRestorePart(StructureCodec.encode(restore));
        } else if (edit instanceof Edit.RemoveLevel remove) {
            wire.setRemoveLevel(remove.z());
        } else if (edit instanceof Edit.RemoveLayer remove) {
            wire.getRemoveLayerBuilder().setZ(remove.z()).setLayer(remove.layerId());
        } else if (edit instanceof Edit.PutObject put) {
            wire.setPutObject(ObjectCodec.encode(put.object()));
        } else if (edit instanceof Edit.RemoveObject remove) {
            wire.setRemoveObject(remove.objectId());
        } else if (edit instanceof Edit.PutLevel put) {
            wire.setPutLevel(LevelCodec.encode(put.level()));
        } else if (edit instanceof Edit.SetSpawn set) {
            wire.setSetSpawn(ValueCodec.encode(set.spawn()));
        } else if (edit instanceof Edit.SetBodyCollision set) {
            wire.setSetBodyCollision(set.on());
        } else if (edit instanceof Edit.SetCeiling set) {
            Wire.SetCeiling.Builder ceiling = Wire.SetCeiling.newBuilder();
            wire.setSetCeiling(set.z() == null ? ceiling : ceiling.setZ(set.z()));
        }
        return wire.build();
    }

    /** The form in which an editor keeps an edit on disk. */
    public static byte[] toBytes(AddressedEdit edit) {
        return Wire.ClientMessage.newBuilder()
                .addEdits(encode(edit.id(), edit.edit()).toBuilder().setMap(edit.map()))
                .build()
                .toByteArray();
    }

    /** Throws a {@link TerraceException} unless {@link #toBytes} made these bytes. */
    public static AddressedEdit fromBytes(byte[] bytes) {
        List<Wire.Edit> edits = MessageParser.fromClient(bytes).getEditsList();
        WorldLimits.checkRange("the number of edits in a record", edits.size(), 1, 1);
        return decodeAddressed(edits.get(0));
    }

    public static AddressedEdit decodeAddressed(Wire.Edit wire) {
        return new AddressedEdit(ValueCodec.id(wire.getId()), wire.getMap(), decode(wire));
    }

    public static Edit decode(Wire.Edit wire) {
        return switch (wire.getKindCase()) {
            case SET_CELLS ->
                new Edit.SetCells(wire.getSetCells().getCellsList().stream()
                        .map(EditCodec::decodeCell)
                        .toList());
            case SWAP_CELLS ->
                new Edit.SwapCells(wire.getSwapCells().getCellsList().stream()
                        .map(cell -> new Edit.Swap(decodeCell(cell), TileCodec.decode(cell.getExpectedList())))
                        .toList());
            case SWAP_OBJECT -> decodeSwap(wire.getSwapObject());
            case SET_IN_PLAY -> decode(wire.getSetInPlay());
            case PUT_TILE_TYPES ->
                new Edit.PutTileTypes(wire.getPutTileTypes().getTypesList().stream()
                        .map(TileCodec::decode)
                        .toList());
            case SWAP_TILES -> MapCodec.decode(wire.getSwapTiles());
            case SWAP_LEVEL -> StructureCodec.decode(wire.getSwapLevel());
            case SWAP_SETTINGS -> StructureCodec.decode(wire.getSwapSettings());
            case REMOVE_PART -> StructureCodec.decode(wire.getRemovePart());
            case RESTORE_PART -> StructureCodec.decode(wire.getRestorePart());
            case REMOVE_LEVEL -> new Edit.RemoveLevel(wire.getRemoveLevel());
            case REMOVE_LAYER ->
                new Edit.RemoveLayer(
                        wire.getRemoveLayer().getZ(), wire.getRemoveLayer().getLayer());
            case PUT_OBJECT -> new Edit.PutObject(ObjectCodec.decode(wire.getPutObject()));
            case REMOVE_OBJECT -> new Edit.RemoveObject(wire.getRemoveObject());
            case PUT_LEVEL -> new Edit.PutLevel(LevelCodec.decode(wire.getPutLevel()));
            case SET_SPAWN -> new Edit.SetSpawn(ValueCodec.cell(wire.getSetSpawn()));
            case SET_BODY_COLLISION -> new Edit.SetBodyCollision(wire.getSetBodyCollision());
            case SET_CEILING ->
                new Edit.SetCeiling(
                        wire.getSetCeiling().hasZ() ? wire.getSetCeiling().getZ() : null);
            case KIND_NOT_SET -> throw new TerraceException("an edit is of no known kind");
        };
    }

    public static Wire.SetInPlay encode(Edit.SetInPlay set) {
        Wire.SetInPlay.Builder wire = Wire.SetInPlay.newBuilder().setId(set.objectId());
        return (set.object() == null ? wire : wire.setObject(ObjectCodec.encode(set.object()))).build();
    }

    public static Edit.SetInPlay decode(Wire.SetInPlay wire) {
        return new Edit.SetInPlay(wire.getId(), wire.hasObject() ? ObjectCodec.decode(wire.getObject()) : null);
    }

    /** The delta to {@code result} in the given cells, each once, with cells that got the same stack together. */
    public static Wire.ChunkDelta encodeDelta(ChunkPos pos, List<CellChange> changes, Chunk result, ContentHash hash) {
        Map<Fill, Set<Integer>> fills = new LinkedHashMap<>();
        for (CellChange change : changes) {
            Fill fill = new Fill(change.layerId(), result.get(change.layerId(), change.cell()));
            fills.computeIfAbsent(fill, key -> new TreeSet<>()).add(change.cell());
        }
        Wire.ChunkDelta.Builder wire =
                Wire.ChunkDelta.newBuilder().setAt(ValueCodec.encode(pos)).setHash(ValueCodec.encode(hash));
        fills.forEach((fill, cells) -> wire.addFills(Wire.ChunkDelta.Fill.newBuilder()
                .setLayer(fill.layerId())
                .addAllStack(TileCodec.encode(fill.stack()))
                .addAllCells(cells)));
        return wire.build();
    }

    public static List<CellChange> decodeDelta(Wire.ChunkDelta wire) {
        long layers = wire.getFillsList().stream()
                .mapToInt(Wire.ChunkDelta.Fill::getLayer)
                .distinct()
                .count();
        WorldLimits.checkRange("the number of layers in a delta", layers, 0, WorldLimits.MAX_LAYERS_PER_LEVEL);
        List<CellChange> changes = new ArrayList<>();
        for (Wire.ChunkDelta.Fill fill : wire.getFillsList()) {
            TileStack stack = TileCodec.decode(fill.getStackList());
            fill.getCellsList().forEach(index -> changes.add(new CellChange(fill.getLayer(), index, stack)));
            int cell = -1;
            for (int gap : fill.getCellGapsList()) {
                cell += 1 + gap;
                changes.add(new CellChange(fill.getLayer(), cell, stack));
            }
        }
        return changes;
    }

    private static Wire.SetCells.Cell.Builder encodeCell(Edit.Cell cell) {
        return Wire.SetCells.Cell.newBuilder()
                .setAt(ValueCodec.encode(cell.pos()))
                .setLayer(cell.layerId())
                .addAllStack(TileCodec.encode(cell.stack()));
    }

    private static Edit.Cell decodeCell(Wire.SetCells.Cell cell) {
        return new Edit.Cell(ValueCodec.cell(cell.getAt()), cell.getLayer(), TileCodec.decode(cell.getStackList()));
    }

    private static Wire.SwapObject.Builder encodeSwap(Edit.SwapObject swap) {
        Wire.SwapObject.Builder wire = Wire.SwapObject.newBuilder().setId(swap.objectId());
        if (swap.expected() != null) {
            wire.setExpected(ObjectCodec.encode(swap.expected()));
        }
        return swap.object() == null ? wire : wire.setObject(ObjectCodec.encode(swap.object()));
    }

    private static Edit decodeSwap(Wire.SwapObject wire) {
        return new Edit.SwapObject(
                wire.getId(),
                wire.hasExpected() ? ObjectCodec.decode(wire.getExpected()) : null,
                wire.hasObject() ? ObjectCodec.decode(wire.getObject()) : null);
    }
}
