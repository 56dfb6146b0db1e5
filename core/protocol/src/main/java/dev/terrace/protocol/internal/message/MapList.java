package dev.terrace.protocol.internal.message;

import java.util.List;

/**
 * The maps of a world, as an editor is told them.
 *
 * @param start the name of the map on which new players start
 */
public record MapList(List<String> names, String start) {
    public static final MapList EMPTY = new MapList(List.of(), "");

    public MapList {
        names = List.copyOf(names);
    }
}
