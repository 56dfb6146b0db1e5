package dev.terrace.sim.internal.check;

import dev.terrace.sim.internal.cells.IndexedObject;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the doors and stairs that nobody can get through. Stairs are portals to another level of their own map. */
final class PassageChecker {
    /** An object with a longer side is not looked at, which bounds the work for each. */
    private static final int MAX_SIDE_CELLS = 64;

    private final StoredCells cells;

    PassageChecker(StoredCells cells) {
        this.cells = cells;
    }

    /** What is wrong with a door, or null if nothing is. */
    @Nullable
    String faultOfDoor(IndexedObject door) {
        if (isTooLarge(door.cells())) {
            return null;
        }
        String why = whyImpassable(door.cells(), door.z());
        if (why != null) {
            return "nobody can walk through the door, even when it is open: " + why;
        }
        List<String> closedSides = closedSides(door);
        return closedSides.size() < 3 ? null : "the door leads nowhere: " + String.join(", ", closedSides);
    }

    /** What is wrong with the way onto a portal and off its target, or null if nothing is or it is not stairs. */
    @Nullable
    String faultOfStairs(IndexedObject stairs, Role.Portal portal) {
        CellPos target = portal.target();
        boolean staysOnMap =
                portal.map() == null || portal.map().equals(cells.map().name());
        if (!staysOnMap || target.z() == stairs.z() || isTooLarge(stairs.cells())) {
            return null;
        }
        if (cellsOf(stairs.cells(), stairs.z()).allMatch(cells::isInWall)) {
            return "nobody can step onto the stairs: they are in a wall";
        }
        if (target.z() > stairs.z() && cells.fallEnd(target) <= stairs.z()) {
            return "the stairs lead to cell " + target + ", which has no floor, so whoever climbs them falls back down";
        }
        return null;
    }

    /** Why no cell of each side can be walked on, for the sides where that is so. */
    private List<String> closedSides(IndexedObject door) {
        CellBox box = door.cells();
        CellBox ring = box.grownBy(1);
        List<String> closed = new ArrayList<>();
        BiConsumer<String, CellBox> look = (name, side) -> {
            // A game may take whoever leaves by a door at the level's edge to another map.
            boolean isEdge = cellsOf(side, door.z())
                    .allMatch(cell -> (cells.flags(cell.x(), cell.y(), cell.z()) & CellFlags.INSIDE) == 0);
            String why = isEdge ? null : whyImpassable(side, door.z());
            if (why != null) {
                closed.add("to the " + name + " " + why);
            }
        };
        look.accept("north", new CellBox(box.minX(), ring.minY(), box.maxX(), ring.minY()));
        look.accept("east", new CellBox(ring.maxX(), box.minY(), ring.maxX(), box.maxY()));
        look.accept("south", new CellBox(box.minX(), ring.maxY(), box.maxX(), ring.maxY()));
        look.accept("west", new CellBox(ring.minX(), box.minY(), ring.minX(), box.maxY()));
        return closed;
    }

    /**
     * Why no cell of a box can be entered, or null if one can. Any floor will do, since a game may let players swim,
     * and so will a fall to one, as through a trapdoor.
     */
    private @Nullable String whyImpassable(CellBox box, int z) {
        List<CellPos> free =
                cellsOf(box, z).filter(cell -> !cells.isInWall(cell)).toList();
        if (free.isEmpty()) {
            return "there is a wall";
        }
        return free.stream()
                        .anyMatch(cell -> (cells.flags(cell.x(), cell.y(), cells.fallEnd(cell)) & CellFlags.FLOOR) != 0)
                ? null
                : "there is no floor";
    }

    private static boolean isTooLarge(CellBox box) {
        return Math.max(box.widthCells(), box.heightCells()) > MAX_SIDE_CELLS;
    }

    private static Stream<CellPos> cellsOf(CellBox box, int z) {
        return IntStream.rangeClosed(box.minY(), box.maxY())
                .boxed()
                .flatMap(y -> IntStream.rangeClosed(box.minX(), box.maxX()).mapToObj(x -> new CellPos(x, y, z)));
    }
}
