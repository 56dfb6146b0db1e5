package dev.terrace.editor.internal.work;

import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One step of a builder's history. It applies only where the map is still as it expects. */
public sealed interface Change {
    /** Sends what of it still applies, and returns the change that takes that back, or null if nothing did. */
    @Nullable
    Change applyTo(WorkingMap map);

    default int cellCount() {
        return 0;
    }

    record Cells(List<Edit.Swap> swaps) implements Change {
        @Override
        public @Nullable Change applyTo(WorkingMap map) {
            List<Edit.Swap> rest =
                    swaps.stream().filter(swap -> mayApply(swap, map)).toList();
            map.put(rest, true);
            return rest.isEmpty() ? null : new Cells(rest).reversed();
        }

        @Override
        public int cellCount() {
            return swaps.size();
        }

        Cells reversed() {
            return new Cells(swaps.stream()
                    .map(swap -> new Edit.Swap(
                            new Edit.Cell(swap.cell().pos(), swap.cell().layerId(), swap.expected()),
                            swap.cell().stack()))
                    .toList());
        }

        /** The server has the last word, and the only one on a cell that is far from the view. */
        private static boolean mayApply(Edit.Swap swap, WorkingMap map) {
            Slot slot = new Slot(swap.cell().pos(), swap.cell().layerId());
            TileStack now = map.at(slot);
            return map.has(slot) && (now == null || now.equals(swap.expected()));
        }
    }

    /** Null stands for no object. */
    record Thing(int id, @Nullable MapObject from, @Nullable MapObject to) implements Change {
        @Override
        public @Nullable Change applyTo(WorkingMap map) {
            MapObject now = map.object(id);
            if (Objects.equals(from, to) || (now != null && !now.equals(from))) {
                return null;
            }
            map.swap(new Edit.SwapObject(id, from, to));
            return new Thing(id, to, from);
        }
    }

    record OfLevel(Level from, Level to) implements Change {
        @Override
        public @Nullable Change applyTo(WorkingMap map) {
            if (from.equals(to) || !from.equals(map.level(from.z()))) {
                return null;
            }
            map.putLevel(to);
            return new OfLevel(to, from);
        }
    }

    /** The two lists name the same types in the same order. */
    record Types(List<TileType> from, List<TileType> to) implements Change {
        @Override
        public @Nullable Change applyTo(WorkingMap map) {
            List<Integer> rest = IntStream.range(0, from.size())
                    .filter(i -> from.get(i).equals(map.type(from.get(i).name()))
                            && !from.get(i).equals(to.get(i)))
                    .boxed()
                    .toList();
            List<TileType> changed = rest.stream().map(to::get).toList();
            map.putTypes(changed);
            return rest.isEmpty()
                    ? null
                    : new Types(changed, rest.stream().map(from::get).toList());
        }
    }

    record Start(CellPos from, CellPos to) implements Change {
        @Override
        public @Nullable Change applyTo(WorkingMap map) {
            if (from.equals(to) || !from.equals(map.spawn())) {
                return null;
            }
            map.moveSpawn(to);
            return new Start(to, from);
        }
    }
}
