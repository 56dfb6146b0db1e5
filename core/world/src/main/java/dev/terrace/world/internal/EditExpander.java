package dev.terrace.world.internal;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.chunk.CellChange;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapPart;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Tile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns edits into changes to chunks. */
public final class EditExpander {
    private EditExpander() {}

    /** The cells that an edit may change, which are none unless it is an edit of cells. */
    public static List<Edit.Cell> cellsOf(Edit edit) {
        if (edit instanceof Edit.SwapCells swap) {
            return swap.swaps().stream().map(Edit.Swap::cell).toList();
        }
        return edit instanceof Edit.SetCells set ? set.cells() : List.of();
    }

    /** The chunks in which an edit may change cells. */
    public static List<ChunkPos> chunksOf(Edit edit) {
        return cellsOf(edit).stream().map(cell -> cell.pos().chunk()).distinct().toList();
    }

    /** A copy of an edit of cells that keeps only the cells that pass the test. */
    public static Edit withCells(Edit edit, Predicate<Edit.Cell> test) {
        if (edit instanceof Edit.SwapCells swap) {
            return new Edit.SwapCells(
                    swap.swaps().stream().filter(each -> test.test(each.cell())).toList());
        }
        return new Edit.SetCells(cellsOf(edit).stream().filter(test).toList());
    }

    /** The level or layer that an edit removes, or null. Throws a {@link TerraceException} if there are several. */
    public static @Nullable MapPart partRemovedBy(Edit edit) {
        if (edit instanceof Edit.RemovePart remove) {
            return remove.part();
        } else if (edit instanceof Edit.RemoveLevel remove) {
            return MapPart.level(remove.z());
        } else if (edit instanceof Edit.RemoveLayer remove) {
            return new MapPart(remove.z(), remove.layerId());
        } else if (edit instanceof Edit.SwapLevel swap && swap.from() != null) {
            return swap.to() == null ? MapPart.level(swap.z()) : layerRemoved(swap.from(), swap.to());
        }
        return null;
    }

    /** Groups cells by chunk. The chunks, and the cells within each, keep the order in which they were given. */
    public static Map<ChunkPos, List<CellChange>> byChunk(List<Edit.Cell> cells) {
        Map<ChunkPos, List<CellChange>> result = new LinkedHashMap<>();
        for (Edit.Cell cell : cells) {
            result.computeIfAbsent(cell.pos().chunk(), pos -> new ArrayList<>())
                    .add(new CellChange(cell.layerId(), cell.pos().indexInChunk(), cell.stack()));
        }
        return result;
    }

    /** The tiles that an edit places: in cells, on an object, or as a level's fill. */
    public static Stream<Tile> tilesOf(Edit edit) {
        if (edit instanceof Edit.PutLevel put) {
            return Stream.ofNullable(put.level().fill());
        } else if (edit instanceof Edit.SwapLevel swap) {
            return swap.to() == null
                    ? Stream.empty()
                    : Stream.ofNullable(swap.to().fill());
        }
        MapObject object = edit instanceof Edit.PutObject put
                ? put.object()
                : edit instanceof Edit.SetInPlay set
                        ? set.object()
                        : edit instanceof Edit.SwapObject swap ? swap.object() : null;
        if (object == null) {
            return cellsOf(edit).stream().flatMap(cell -> cell.stack().tiles().stream());
        }
        return Stream.of(object.tile(), object.role() instanceof Role.Door door ? door.openTile() : null)
                .filter(Objects::nonNull);
    }

    private static @Nullable MapPart layerRemoved(Level from, Level to) {
        List<Layer> gone = from.layers().stream()
                .filter(layer -> to.layer(layer.id()) == null)
                .toList();
        WorldLimits.checkRange("the number of layers that an edit removes", gone.size(), 0, 1);
        return gone.isEmpty() ? null : new MapPart(from.z(), gone.get(0).id());
    }
}
