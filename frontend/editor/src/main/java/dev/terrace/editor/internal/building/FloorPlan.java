package dev.terrace.editor.internal.building;

import dev.terrace.editor.internal.EditorLimits;
import dev.terrace.editor.internal.paint.CellShapes;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Edges;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the rooms and buildings that walls enclose. It remembers its answers, so the walls must not change meanwhile. */
final class FloorPlan {
    private final BuildingSite site;
    private final Map<CellPos, Boolean> walls = new HashMap<>();
    private final Map<CellPos, Set<CellPos>> rooms = new HashMap<>();

    FloorPlan(BuildingSite site) {
        this.site = site;
    }

    boolean isWall(CellPos cell) {
        return walls.computeIfAbsent(cell, site::isWall);
    }

    /** The cells within the walls around a cell. There are none if it is a wall, or out of doors. */
    Set<CellPos> roomAt(CellPos cell) {
        if (!rooms.containsKey(cell) && !isWall(cell)) {
            // The search stops at cells that are known, which can only be outside, since a room is found whole.
            List<CellPos> found = CellShapes.flood(
                    cell, next -> !isWall(next) && !rooms.containsKey(next), EditorLimits.MAX_ROOM_CELLS + 1);
            boolean enclosed = found.size() <= EditorLimits.MAX_ROOM_CELLS
                    && found.stream()
                            .flatMap(each -> Edges.SIDES.stream().map(each::step))
                            .noneMatch(rooms::containsKey);
            Set<CellPos> room = enclosed ? Set.copyOf(found) : Set.of();
            found.forEach(each -> rooms.put(each, room));
        }
        return rooms.getOrDefault(cell, Set.of());
    }

    /**
     * The cells of the building that a cell is in: its room, the rooms that share walls with that, and all their walls.
     * A walled yard around them is no part of it.
     */
    Set<CellPos> buildingAt(CellPos cell) {
        Set<CellPos> first = Stream.concat(Stream.of(cell), isWall(cell) ? around(cell) : Stream.empty())
                .map(this::roomAt)
                .filter(room -> !room.isEmpty())
                .min(Comparator.comparingInt(Set::size))
                .orElse(Set.of());
        Set<CellPos> building = new HashSet<>(first);
        Deque<Set<CellPos>> waiting = new ArrayDeque<>(List.of(first));
        while (!waiting.isEmpty()) {
            for (CellPos wall : waiting.remove().stream()
                    .flatMap(FloorPlan::around)
                    .filter(this::isWall)
                    .toList()) {
                building.add(wall);
                around(wall)
                        .filter(next -> !building.contains(next))
                        .map(this::roomAt)
                        .filter(room -> !room.isEmpty() && !surrounds(room, first))
                        .forEach(room -> {
                            building.addAll(room);
                            waiting.add(room);
                        });
            }
            WorldLimits.checkRange(
                    "the number of cells in a building", building.size(), 0, EditorLimits.MAX_ROOF_CELLS);
        }
        return building;
    }

    static Stream<CellPos> around(CellPos cell) {
        return Direction.ALL.stream().map(cell::step);
    }

    private static boolean surrounds(Set<CellPos> outer, Set<CellPos> inner) {
        CellBox bounds = boundsOf(outer);
        return bounds.union(boundsOf(inner).grownBy(1)).equals(bounds);
    }

    private static CellBox boundsOf(Set<CellPos> cells) {
        return cells.stream()
                .map(cell -> CellShapes.between(cell, cell))
                .reduce(CellBox::union)
                .orElseThrow();
    }
}
