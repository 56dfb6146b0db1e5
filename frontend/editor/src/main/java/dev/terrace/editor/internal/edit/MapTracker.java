package dev.terrace.editor.internal.edit;

import dev.terrace.protocol.internal.message.EditorCommand;
import dev.terrace.protocol.internal.message.MapList;
import java.util.ArrayList;
import java.util.List;

/** Follows the world's maps through renaming and deletion, so that each keeps its history. */
final class MapTracker {
    /** One map, whatever its name. */
    static final class Tracked {
        private String name;
        private boolean exists;

        private Tracked(String name) {
            this.name = name;
        }

        String name() {
            return name;
        }

        boolean exists() {
            return exists;
        }
    }

    private final List<Tracked> maps = new ArrayList<>();
    private MapList listed = MapList.EMPTY;

    /** The map that has this name, or else the one that had it last. */
    Tracked named(String name) {
        Tracked found = null;
        for (Tracked map : maps) {
            if (map.name.equals(name) && (found == null || !found.exists)) {
                found = map;
            }
        }
        if (found == null) {
            found = new Tracked(name);
            maps.add(found);
        }
        return found;
    }

    /** Takes in the list of maps, which is empty while it has not arrived, and returns the names of those that were deleted. */
    List<String> follow(MapList list) {
        if (list.names().isEmpty() || list.equals(listed)) {
            return List.of();
        }
        List<EditorCommand.RenameMap> renames = list.renames();
        // A server that has restarted counts from 0 again.
        int unseen = list.renameCount() - (list.renameCount() < listed.renameCount() ? 0 : listed.renameCount());
        renames.subList(Math.max(0, renames.size() - unseen), renames.size())
                .forEach(rename -> named(rename.from()).name = rename.to());
        listed = list;

        List<Tracked> gone = maps.stream()
                .filter(map -> map.exists && !list.names().contains(map.name))
                .toList();
        gone.forEach(map -> map.exists = false);
        list.names().forEach(name -> named(name).exists = true);
        return gone.stream().map(Tracked::name).toList();
    }
}
