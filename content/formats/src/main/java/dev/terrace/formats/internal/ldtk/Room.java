package dev.terrace.formats.internal.ldtk;

import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.WorldLimits;
import java.util.ArrayList;
import java.util.List;

/** What LDtk calls a level. It is a rectangle within one of Terrace's levels, at a position in that level's pixels. */
record Room(LdtkNode source, long xPx, long yPx, int z) {
    /** The gap between two worlds, which is wide enough that one cannot be seen from the other. */
    private static final int WORLD_GAP_CELLS = 64;

    /** The rooms of all worlds. The first world keeps its coordinates, and each other is put to the right. */
    static List<Room> allOf(LdtkNode project, int cellPx) {
        List<LdtkNode> worlds = project.get("worlds").items();
        List<Room> rooms = new ArrayList<>();
        for (LdtkNode world : worlds.isEmpty() ? List.of(project) : worlds) {
            List<Room> own = of(world, cellPx);
            long rightPx = rooms.stream()
                    .mapToLong(room -> room.xPx + room.widthPx())
                    .max()
                    .orElse(0);
            long leftPx = own.stream().mapToLong(Room::xPx).min().orElse(0);
            long shiftPx = rooms.isEmpty() ? 0 : roundUp(rightPx - leftPx, cellPx) + (long) WORLD_GAP_CELLS * cellPx;
            own.forEach(room -> rooms.add(new Room(room.source, room.xPx + shiftPx, room.yPx, room.z)));
        }
        return rooms;
    }

    String name() {
        return source.get("identifier").text();
    }

    int widthPx() {
        return source.get("pxWid").whole(1, WorldLimits.MAX_LAYER_IMAGE_SIDE_PX);
    }

    int heightPx() {
        return source.get("pxHei").whole(1, WorldLimits.MAX_LAYER_IMAGE_SIDE_PX);
    }

    /** The rooms of one world. A linear layout gives only their order, so those rooms are put edge to edge. */
    private static List<Room> of(LdtkNode world, int cellPx) {
        LdtkNode layout = world.get("worldLayout");
        List<Room> rooms = new ArrayList<>();
        long nextPx = 0;
        for (LdtkNode level : world.get("levels").items()) {
            LdtkNode depth = level.get("worldDepth");
            int z = depth.isPresent() ? depth.whole(-WorldLimits.MAX_LEVEL, WorldLimits.MAX_LEVEL) : 0;
            Room room = switch (layout.text()) {
                case "Free", "GridVania" ->
                    new Room(
                            level,
                            level.get("worldX").whole(),
                            level.get("worldY").whole(),
                            z);
                case "LinearHorizontal", "" -> new Room(level, nextPx, 0, z);
                case "LinearVertical" -> new Room(level, 0, nextPx, z);
                default -> throw layout.fault("the layout " + SourceNames.quote(layout.text()) + " is not known");
            };
            nextPx += roundUp(layout.text().equals("LinearVertical") ? room.heightPx() : room.widthPx(), cellPx);
            rooms.add(room);
        }
        return rooms;
    }

    private static long roundUp(long px, int cellPx) {
        return -Math.floorDiv(-px, cellPx) * cellPx;
    }
}
