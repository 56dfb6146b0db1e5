package dev.terrace.editor.internal.edit;

import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.object.ObjectMerge;
import dev.terrace.world.internal.object.Preset;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A part of a step in a builder's history. It applies only where the map still holds what it expects. */
public sealed interface UndoableChange {
    /**
     * Sends the part of this change that still applies. Returns the change that undoes it, or null if nothing applied.
     */
    @Nullable
    UndoableChange applyTo(WorkingMap map);

    default int cellCount() {
        return 0;
    }

    record Cells(List<Edit.Swap> swaps) implements UndoableChange {
        @Override
        public @Nullable UndoableChange applyTo(WorkingMap map) {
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

        /**
         * Whether a swap is worth sending. The server checks it again, and alone can check a cell that this client does
         * not hold.
         */
        private static boolean mayApply(Edit.Swap swap, WorkingMap map) {
            LayerCell slot = new LayerCell(swap.cell().pos(), swap.cell().layerId());
            TileStack now = map.at(slot);
            return map.has(slot) && (now == null || now.equals(swap.expected()));
        }
    }

    /**
     * Adds, changes or removes an object. A null {@code from} or {@code to} means that there is no object. A change
     * applies to those of its fields that nobody has changed since.
     */
    record OfObject(
            int id, @Nullable MapObject from, @Nullable MapObject to) implements UndoableChange {
        @Override
        public @Nullable UndoableChange applyTo(WorkingMap map) {
            MapObject known = map.object(id);
            // The server checks it again, and alone can check an object that this client does not hold.
            MapObject now = known != null || map.knowsAllObjects() ? known : from;
            MapObject next;
            if (from != null && to != null && now != null) {
                next = ObjectMerge.CURRENT_WINS.of(from, to, now);
            } else {
                next = Objects.equals(now, from) ? to : now;
            }
            if (Objects.equals(now, next)) {
                return null;
            }
            map.swap(new Edit.SwapObject(id, now, next));
            return new OfObject(id, next, now);
        }
    }

    /** Both are of one kind and name. */
    record OfPreset(Preset from, Preset to) implements UndoableChange {
        @Override
        public @Nullable UndoableChange applyTo(WorkingMap map) {
            if (from.equals(to) || !from.equals(map.presetLike(from))) {
                return null;
            }
            map.putPreset(to);
            return new OfPreset(to, from);
        }
    }

    record OfLevel(Level from, Level to) implements UndoableChange {
        @Override
        public @Nullable UndoableChange applyTo(WorkingMap map) {
            if (from.equals(to) || !from.equals(map.level(from.z()))) {
                return null;
            }
            map.putLevel(to);
            return new OfLevel(to, from);
        }
    }

    /** The two lists name the same types in the same order. */
    record Types(List<TileType> from, List<TileType> to) implements UndoableChange {
        @Override
        public @Nullable UndoableChange applyTo(WorkingMap map) {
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

    /** The server leaves alone whatever is no longer as expected, since only it knows the tileset on every map. */
    record OfTileset(String name, Edit.SwapTiles swap) implements UndoableChange {
        @Override
        public @Nullable UndoableChange applyTo(WorkingMap map) {
            if (swap.expected().equals(swap.tiles())) {
                return null;
            }
            map.changeTileset(name, swap, () -> {});
            return new OfTileset(name, swap.reversed());
        }
    }

    record Start(CellPos from, CellPos to) implements UndoableChange {
        @Override
        public @Nullable UndoableChange applyTo(WorkingMap map) {
            if (from.equals(to) || !from.equals(map.spawn())) {
                return null;
            }
            map.moveSpawn(to);
            return new Start(to, from);
        }
    }
}
