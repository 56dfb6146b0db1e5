package dev.terrace.editor.internal.edit;

import dev.terrace.client.internal.terrain.EditorFeed;
import dev.terrace.protocol.internal.message.EditorCommand;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A change to a map as a whole. Where it names a snapshot as {@code unchangedSince}, it is an undo or a redo: it is made
 * on the builder's present map, and only if that holds no later work.
 */
public sealed interface WholeMapChange extends UndoableChange {
    record Deletion(String name, @Nullable UUID unchangedSince) implements WholeMapChange {
        @Override
        public UndoableChange applyTo(EditSender sender) {
            WorkingMap map = sender.map();
            String present = unchangedSince == null ? name : map.name();
            UUID kept = UUID.randomUUID();
            sender.requestAndAwait(
                    new EditorCommand.DeleteMap(present, kept, unchangedSince),
                    () -> !names(map).isEmpty() && !names(map).contains(present));
            return new Revival(present, kept);
        }
    }

    /** Brings back a map that was deleted. */
    record Revival(String name, UUID snapshot) implements WholeMapChange {
        @Override
        public UndoableChange applyTo(EditSender sender) {
            sender.requestAndAwait(
                    new EditorCommand.ReviveMap(name, snapshot),
                    () -> names(sender.map()).contains(name));
            return new Deletion(name, snapshot);
        }
    }

    /** With {@code onlyIfPresent}, it is left out if the builder's map has been given yet another name. */
    record Renaming(String from, String to, boolean onlyIfPresent) implements WholeMapChange {
        @Override
        public @Nullable UndoableChange applyTo(EditSender sender) {
            WorkingMap map = sender.map();
            if (onlyIfPresent && !map.name().equals(from)) {
                return null;
            }
            sender.requestAndAwait(
                    new EditorCommand.RenameMap(from, to), () -> names(map).contains(to));
            return new Renaming(to, from, true);
        }
    }

    /** Puts a snapshot in the place of the builder's map. */
    record Replacement(UUID snapshot, @Nullable UUID unchangedSince) implements WholeMapChange {
        @Override
        public UndoableChange applyTo(EditSender sender) {
            WorkingMap map = sender.map();
            UUID kept = UUID.randomUUID();
            EditorFeed before = map.news();
            sender.requestAndAwait(
                    new EditorCommand.RestoreMap(map.name(), snapshot, kept, unchangedSince),
                    () -> !map.news().equals(before));
            return new Replacement(kept, snapshot);
        }
    }

    private static List<String> names(WorkingMap map) {
        return map.news().maps().names();
    }
}
