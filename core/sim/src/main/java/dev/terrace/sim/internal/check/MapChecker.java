package dev.terrace.sim.internal.check;

import dev.terrace.sim.internal.cells.IndexedObject;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.wall.WallCell;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.internal.wall.WallLimits;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds authoring mistakes in a world's maps. It keeps only a few chunks of each map in memory at a time. */
public final class MapChecker {
    /** Only a square of this size, at the top-left corner of a large spawn area, is searched for a place to stand. */
    private static final int SPAWN_SIDE_CELLS = 64;

    private final Map<String, StoredCells> world;
    private final StoredCells cells;
    private final MapDefinition map;
    private final PassageChecker passages;
    private final List<Finding> findings;

    private MapChecker(Map<String, StoredCells> world, StoredCells cells, List<Finding> findings) {
        this.world = world;
        this.cells = cells;
        this.map = cells.map();
        this.findings = findings;
        passages = new PassageChecker(cells);
    }

    /** Checks all the maps of a world together, because portals join them. Throws if a chunk cannot be read. */
    public static List<Finding> check(List<? extends MapSource> maps) {
        Map<String, StoredCells> world = new LinkedHashMap<>();
        maps.stream()
                .map(StoredCells::new)
                .forEach(cells -> world.put(cells.map().name(), cells));
        List<Finding> findings = new ArrayList<>();
        world.values().forEach(cells -> new MapChecker(world, cells, findings).checkMap());
        return findings;
    }

    private void checkMap() {
        map.levels().forEach(this::checkLinks);
        Integer ceiling = map.ceiling();
        if (ceiling != null && map.level(ceiling) == null) {
            add(
                    Finding.Kind.CEILING_OUTSIDE,
                    "level " + ceiling,
                    cells.spawnOn(ceiling),
                    "the flight ceiling is here, outside the map");
        }
        List<IndexedObject> objects =
                cells.objects().stream().map(IndexedObject::of).toList();
        checkSpawn(objects.stream().filter(IndexedObject::isClosedDoor).toList());
        for (IndexedObject indexed : objects) {
            if (indexed.object().role() instanceof Role.Portal portal) {
                checkPortal(indexed, portal);
                addIfAny(Finding.Kind.UNUSABLE_STAIRS, indexed, passages.faultOfStairs(indexed, portal));
            } else if (indexed.object().role() instanceof Role.Door) {
                addIfAny(Finding.Kind.UNUSABLE_DOOR, indexed, passages.faultOfDoor(indexed));
            } else if (indexed.object().role() instanceof Role.Spawn) {
                checkSpawnArea(indexed);
            } else if (cells.whyLeftOut(indexed.object()) != null) {
                add(
                        Finding.Kind.WALL_PAST_LIMIT,
                        placeOf(indexed),
                        cornerOf(indexed),
                        "the wall is left out: " + cells.whyLeftOut(indexed.object()));
            }
        }
        map.levels().forEach(this::checkWallCells);
        map.levels().forEach(level -> checkPaintedStairs(level, objects));
    }

    private void checkPaintedStairs(Level level, List<IndexedObject> objects) {
        for (CellPos cell : new PaintedStairsFinder(cells, level, objects).find()) {
            add(
                    Finding.Kind.UNUSABLE_STAIRS,
                    "cell " + cell,
                    cell,
                    "the stairs are only painted: no portal lies on them");
        }
    }

    private void checkWallCells(Level level) {
        WallIndex walls = cells.walls(level.z());
        for (WallCell cell : walls.cells()) {
            if (walls.isOverfull(cell)) {
                add(
                        Finding.Kind.WALL_PAST_LIMIT,
                        "level " + level.z() + ", wall cell " + cell.x() + " " + cell.y(),
                        cellNear(cell.origin(), level.z()),
                        "its walls have more than " + WallLimits.MAX_EDGES + " edges, so it is wall all over");
            }
        }
    }

    private static CellPos cellNear(Point place, int z) {
        CellBox box = new Placement(z, 0, place, new Shape.Spot(), 0).cells();
        return new CellPos(box.minX(), box.minY(), z);
    }

    private void checkLinks(Level level) {
        int z = level.z();
        if (level.linksDown() && !map.isLinkedAbove(z - 1)) {
            addOneWayLink(z, z - 1);
        }
        if (level.linksUp() && !map.isLinkedAbove(z)) {
            addOneWayLink(z, z + 1);
        }
        Level upper = map.level(z + 1);
        if (upper != null && map.isLinkedAbove(z)) {
            if (!level.grid().cell().equals(upper.grid().cell())) {
                add(
                        Finding.Kind.GRIDS_DISAGREE,
                        "level " + z,
                        cells.spawnOn(z),
                        "its cells are " + cellSize(level) + ", but those of linked level " + upper.z() + " are "
                                + cellSize(upper));
            }
            new OpenColumnFinder(cells, level, upper, findings::add).report();
        }
    }

    private void addOneWayLink(int z, int otherZ) {
        String why = map.level(otherZ) == null ? "does not exist" : "does not link back";
        add(
                Finding.Kind.ONE_WAY_LINK,
                "level " + z,
                cells.spawnOn(z),
                "it links to level " + otherZ + ", which " + why);
    }

    private static String cellSize(Level level) {
        return level.grid().cell().widthPx() + " x " + level.grid().cell().heightPx() + " pixels";
    }

    private void checkSpawn(List<IndexedObject> closedDoors) {
        CellPos spawn = map.spawn();
        String why = cells.whyUnstandable(spawn.x(), spawn.y(), spawn.z());
        if (closedDoors.stream()
                .anyMatch(door -> door.z() == spawn.z() && door.cells().contains(spawn.x(), spawn.y()))) {
            why = "it is in a closed door";
        }
        if (why != null) {
            add(Finding.Kind.UNSTANDABLE_SPAWN, "cell " + spawn, spawn, "nobody can stand on the spawn: " + why);
        }
    }

    private void checkSpawnArea(IndexedObject indexed) {
        CellBox box = indexed.cells();
        for (int y = box.minY(); y <= Math.min(box.maxY(), box.minY() + SPAWN_SIDE_CELLS - 1); y++) {
            for (int x = box.minX(); x <= Math.min(box.maxX(), box.minX() + SPAWN_SIDE_CELLS - 1); x++) {
                if (cells.whyUnstandable(x, y, indexed.z()) == null) {
                    return;
                }
            }
        }
        String why = cells.whyUnstandable(box.minX(), box.minY(), indexed.z());
        add(
                Finding.Kind.UNSTANDABLE_SPAWN,
                placeOf(indexed),
                cornerOf(indexed),
                "nobody can stand on this spawn: " + why);
    }

    /** Checks a portal's target. It may be in the air, as long as the fall from there ends where a player can stand. */
    private void checkPortal(IndexedObject indexed, Role.Portal portal) {
        String targetMap = Objects.requireNonNullElse(portal.map(), map.name());
        CellPos target = portal.target();
        StoredCells there = world.get(targetMap);
        String why = there == null
                ? "there is no such map"
                : there.whyUnstandable(target.x(), target.y(), there.fallEnd(target));
        if (why == null && there != null && !targetMap.equals(map.name()) && isWhollyPrivate(there.map())) {
            why = "every level of that map is private, so the portal refuses all who have not been there before";
        }
        if (why != null) {
            add(
                    Finding.Kind.PORTAL_TO_NOWHERE,
                    placeOf(indexed),
                    cornerOf(indexed),
                    "the portal leads to cell " + target + " of map " + targetMap + ", but " + why);
        }
    }

    private static boolean isWhollyPrivate(MapDefinition map) {
        return map.levels().stream().allMatch(level -> level.policy().admittedOnly());
    }

    private static String placeOf(IndexedObject indexed) {
        return "object " + indexed.id() + " at " + cornerOf(indexed);
    }

    private static CellPos cornerOf(IndexedObject indexed) {
        return new CellPos(indexed.cells().minX(), indexed.cells().minY(), indexed.z());
    }

    private void addIfAny(Finding.Kind kind, IndexedObject indexed, @Nullable String problem) {
        if (problem != null) {
            add(kind, placeOf(indexed), cornerOf(indexed), problem);
        }
    }

    private void add(Finding.Kind kind, String place, CellPos at, String problem) {
        findings.add(new Finding(kind, map.name(), place, at, problem));
    }
}
