package dev.terrace.editor.internal.edit;

import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapSettings;
import dev.terrace.world.internal.object.ObjectMerge;
import dev.terrace.world.internal.object.Preset;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellPos;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A part of a step in a builder's history. It applies only where the map still holds what it expects. */
public interface UndoableChange {
    /**
     * Sends the part of this change that still applies. Returns the change that undoes it, or null if nothing applied.
     */
    @Nullable
    UndoableChange applyTo(EditSender sender);

    default int cellCount() {
        return 0;
    }

    /** Where a builder should look to see the change, or null if that is no one place. */
    default @Nullable ChangedPlace place() {
        return null;
    }

    record Cells(List<Edit.Swap> swaps) implements UndoableChange {
        @Override
        public @Nullable UndoableChange applyTo(EditSender sender) {
            WorkingMap map = sender.map();
            List<Edit.Swap> rest = swaps.stream()
                    .filter(swap ->
                            map.has(new LayerCell(swap.cell().pos(), swap.cell().layerId())))
                    .toList();
            if (rest.size() < swaps.size() || !rest.stream().allMatch(map::mayApply)) {
                sender.noteConflict();
            }
            // The server decides for each cell, since what this client holds may be a moment old.
            sender.put(rest, true);
            return rest.isEmpty() ? null : new Cells(rest).reversed();
        }

        @Override
        public int cellCount() {
            return swaps.size();
        }

        @Override
        public @Nullable ChangedPlace place() {
            return swaps.stream()
                    .map(swap -> ChangedPlace.of(swap.cell().pos(), swap.cell().layerId()))
                    .reduce(ChangedPlace::union)
                    .orElse(null);
        }

        Cells reversed() {
            return new Cells(swaps.stream()
                    .map(swap -> new Edit.Swap(
                            new Edit.Cell(swap.cell().pos(), swap.cell().layerId(), swap.expected()),
                            swap.cell().stack()))
                    .toList());
        }
    }

    /**
     * Adds, changes or removes an object. A null {@code from} or {@code to} means that there is no object. A change
     * applies to those of its fields that nobody has changed since.
     *
     * @param inPlay for an object that comes back, what play had made of it, or null
     */
    record OfObject(
            int id,
            @Nullable MapObject from,
            @Nullable MapObject to,
            @Nullable MapObject inPlay) implements UndoableChange {
        public OfObject(int id, @Nullable MapObject from, @Nullable MapObject to) {
            this(id, from, to, null);
        }

        @Override
        public @Nullable UndoableChange applyTo(EditSender sender) {
            MapObject known = sender.map().object(id);
            // The server checks it again. An object that has just come back with its level may not have arrived here
            // yet.
            MapObject now = known != null ? known : from;
            MapObject next;
            if (from != null && to != null && now != null) {
                next = ObjectMerge.CURRENT_WINS.of(from, to, now);
                if (!next.equals(ObjectMerge.CHANGE_WINS.of(from, to, now))) {
                    sender.noteConflict();
                }
            } else {
                next = Objects.equals(now, from) ? to : now;
            }
            if (Objects.equals(now, next)) {
                return null;
            }
            sender.swap(new Edit.SwapObject(id, now, next));
            if (inPlay != null) {
                sender.setInPlay(id, inPlay);
            }
            Optional<MapObject> played =
                    sender.map().news().objects().changedInPlay().getOrDefault(id, Optional.empty());
            return new OfObject(id, next, now, next == null ? played.orElse(null) : null);
        }

        @Override
        public @Nullable ChangedPlace place() {
            return to != null ? ChangedPlace.of(to) : from != null ? ChangedPlace.of(from) : null;
        }
    }

    /** Changes what players find of an object, with null for nothing, unless a builder or play has changed it since. */
    record InPlay(
            MapObject authored,
            @Nullable MapObject from,
            @Nullable MapObject to) implements UndoableChange {
        @Override
        public @Nullable UndoableChange applyTo(EditSender sender) {
            int id = authored.id();
            MapObject now = sender.map()
                    .news()
                    .objects()
                    .changedInPlay()
                    .getOrDefault(id, Optional.of(authored))
                    .orElse(null);
            // It still seems to be as in `to` if the change that this one takes back has yet to show.
            if (!authored.equals(sender.map().object(id)) || !(Objects.equals(now, from) || Objects.equals(now, to))) {
                return null;
            }
            sender.setInPlay(id, to);
            return new InPlay(authored, to, from);
        }

        @Override
        public ChangedPlace place() {
            return ChangedPlace.of(authored);
        }
    }

    /** Both are of one kind and name. */
    record OfPreset(Preset from, Preset to) implements UndoableChange {
        @Override
        public @Nullable UndoableChange applyTo(EditSender sender) {
            if (from.equals(to) || !from.equals(sender.map().presetLike(from))) {
                return null;
            }
            sender.putPreset(to);
            return new OfPreset(to, from);
        }
    }

    /** The server leaves alone whatever is no longer as expected, since only it knows the tileset on every map. */
    record OfTileset(String name, Edit.SwapTiles swap) implements UndoableChange {
        @Override
        public @Nullable UndoableChange applyTo(EditSender sender) {
            if (swap.expected().equals(swap.tiles())) {
                return null;
            }
            sender.changeTileset(name, swap, () -> {});
            return new OfTileset(name, swap.reversed());
        }
    }

    record Start(CellPos from, CellPos to) implements UndoableChange {
        @Override
        public @Nullable UndoableChange applyTo(EditSender sender) {
            MapSettings now = sender.map().settings();
            return now == null
                    ? null
                    : new StructureChange.Settings(now.withSpawn(from), now.withSpawn(to)).applyTo(sender);
        }
    }
}
