package dev.terrace.editor.internal.edit;

import static java.util.Objects.requireNonNull;

import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapPart;
import dev.terrace.world.edit.MapSettings;
import dev.terrace.world.internal.EditExpander;
import dev.terrace.world.internal.ThreeWayMerge;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A change to a map's levels, layers or settings. What a removal takes away may be far more than an editor holds, so the
 * server keeps it in a snapshot, and the history holds only that snapshot's key.
 */
public sealed interface StructureChange extends UndoableChange {
    /** As {@link Edit.SwapLevel}: it adds a level if {@code from} is null, and removes only what is empty. */
    record OfLevel(@Nullable Level from, @Nullable Level to) implements StructureChange {
        @Override
        public @Nullable UndoableChange applyTo(EditSender sender) {
            WorkingMap map = sender.map();
            Edit.SwapLevel swap = new Edit.SwapLevel(from, to);
            Level now = map.level(swap.z());
            MapPart removed = EditExpander.partRemovedBy(swap);
            if (Objects.equals(from, to) || (from == null) != (now == null)) {
                return null;
            } else if (removed != null) {
                if (!removed.isIn(now)) {
                    return null;
                }
                sender.sendAndAwait(swap, () -> !removed.isIn(map.level(removed.z())));
            } else {
                ThreeWayMerge merge = new ThreeWayMerge();
                Level next = requireNonNull(to);
                sender.swap(swap, from == null || now == null ? next : merge.of(now, from, next));
                if (merge.hadConflict()) {
                    sender.noteConflict();
                }
            }
            return new OfLevel(to, from);
        }

        @Override
        public @Nullable ChangedPlace place() {
            if (to == null) {
                return null;
            }
            List<Layer> changed = to.layers().stream()
                    .filter(layer -> from != null && !layer.equals(from.layer(layer.id())))
                    .toList();
            return new ChangedPlace(to.z(), changed.size() == 1 ? changed.get(0).id() : null, null);
        }
    }

    record Settings(MapSettings from, MapSettings to) implements StructureChange {
        @Override
        public @Nullable UndoableChange applyTo(EditSender sender) {
            MapSettings now = sender.map().settings();
            if (now == null || from.equals(to)) {
                return null;
            }
            ThreeWayMerge merge = new ThreeWayMerge();
            sender.swap(new Edit.SwapSettings(from, to), merge.of(now, from, to));
            if (merge.hadConflict()) {
                sender.noteConflict();
            }
            return new Settings(to, from);
        }

        @Override
        public @Nullable ChangedPlace place() {
            return from.spawn().equals(to.spawn()) ? null : ChangedPlace.of(to.spawn(), null);
        }
    }

    /** Removes a level or layer. With {@code unchangedSince}, it does so only if that is as in this snapshot. */
    record Removal(MapPart part, @Nullable UUID unchangedSince) implements StructureChange {
        @Override
        public @Nullable UndoableChange applyTo(EditSender sender) {
            WorkingMap map = sender.map();
            if (!part.isIn(map.level(part.z()))) {
                return null;
            }
            UUID kept = UUID.randomUUID();
            sender.sendAndAwait(new Edit.RemovePart(part, kept, unchangedSince), () -> !part.isIn(map.level(part.z())));
            return new Restoration(part, kept);
        }

        @Override
        public @Nullable ChangedPlace place() {
            return part.layerId() == null ? null : ChangedPlace.of(MapPart.level(part.z()));
        }
    }

    record Restoration(MapPart part, UUID snapshot) implements StructureChange {
        @Override
        public UndoableChange applyTo(EditSender sender) {
            sender.sendAndAwait(
                    new Edit.RestorePart(part, snapshot),
                    () -> part.isIn(sender.map().level(part.z())));
            return new Removal(part, snapshot);
        }

        @Override
        public ChangedPlace place() {
            return ChangedPlace.of(part);
        }
    }
}
