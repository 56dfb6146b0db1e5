package dev.terrace.protocol.internal.message;

import java.util.List;

/**
 * The maps of a world, as an editor is told them.
 *
 * @param start the name of the map on which new players start
 * @param renameCount how many maps the server has renamed since it started
 * @param renames the latest of those, oldest first
 */
public record MapList(List<String> names, String start, int renameCount, List<EditorCommand.RenameMap> renames) {
    public static final MapList EMPTY = new MapList(List.of(), "", 0, List.of());

    public MapList {
        names = List.copyOf(names);
        renames = List.copyOf(renames);
    }
}
