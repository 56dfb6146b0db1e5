package dev.terrace.formats.internal.ldtk;

import dev.terrace.formats.internal.source.ImportMemory;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** A project's definitions and rooms. The layers of a room are read only while it is visited. */
final class LdtkProject {
    private final Path file;
    private final LdtkFiles files;
    private final LdtkNode root;
    private final LdtkDefinitions layers;
    private final int cellPx;

    /** {@code reads} is told of each file before it is read. */
    LdtkProject(Path file, ImportMemory memory, Consumer<Path> reads) {
        this.file = file;
        this.files = new LdtkFiles(memory, reads);
        this.root = files.outline(file);
        if (!root.get("defs").isPresent()) {
            throw root.fault("it is not an LDtk project: it has no defs");
        }
        this.layers = new LdtkDefinitions(root.get("defs").get("layers"), "layer");
        this.cellPx = cellPxOf(root, layers.all());
    }

    LdtkNode root() {
        return root;
    }

    LdtkDefinitions layers() {
        return layers;
    }

    int cellPx() {
        return cellPx;
    }

    List<Room> rooms() {
        List<Room> rooms = Room.allOf(root, cellPx);
        if (rooms.isEmpty()) {
            throw root.fault("the project has no level");
        }
        return rooms;
    }

    /** Passes each room to the visitor, with the list of its layers. */
    void forEachRoom(BiConsumer<Room, LdtkNode> visitor) {
        Map<String, Room> unread = new LinkedHashMap<>();
        rooms().forEach(room -> unread.put(room.source().place(), room));
        files.forEachEmbedded(file, (place, layerList) -> {
            Room room = unread.remove(place);
            if (room != null) {
                visitor.accept(room, layerList);
            }
        });
        for (Room room : unread.values()) {
            LdtkNode path = room.source().get("externalRelPath");
            if (!path.isPresent()) {
                throw room.source().fault("the level has neither layers nor a file of its own");
            }
            files.withExternalLayers(path, layerList -> visitor.accept(room, layerList));
        }
    }

    /** The size of the map's cells: the project's default grid size, or if no layer uses that, the first layer's. */
    private static int cellPxOf(LdtkNode root, List<LdtkNode> layers) {
        int usualPx = root.get("defaultGridSize").sidePx();
        List<Integer> used = layers.stream()
                .filter(layer -> !layer.get("__type").text().equals("Entities"))
                .map(layer -> layer.get("gridSize").sidePx())
                .toList();
        return used.isEmpty() || used.contains(usualPx) ? usualPx : used.get(0);
    }
}
