package dev.terrace.editor.internal.building;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.Tile;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds and removes stairs. They are two portals, one over the other, each of which leads to a landing beside the
 * other, so that nobody is sent straight back.
 */
final class StairsBuilder {
    private static final String NAME = "stairs";

    /** The built-in stairs are drawn to be climbed from the south. */
    private static final List<Direction> LANDING_SIDES = List.of(Direction.S, Direction.E, Direction.W, Direction.N);

    private final BuildingSite site;

    StairsBuilder(BuildingSite site) {
        this.site = site;
    }

    /**
     * Adds stairs to the level above, or below if {@code way} is -1, and returns the id of their near end.
     *
     * @param tile what both ends show, or null to paint the built-in stairs
     */
    int add(CellPos cell, int way, @Nullable Tile tile) {
        String why = whyNot(cell, way, null);
        if (why != null) {
            throw new TerraceException(why);
        }
        MapObject near =
                site.add(MapObject.inCell(0, cell, site.detailLayerId(cell.z()), tile, new Role.Portal(null, cell))
                        .withName(NAME));
        build(near, way, near);
        return near.id();
    }

    /** Why there can be no stairs from a cell, or null if there can. {@code own} is their near end, if it exists. */
    @Nullable
    String whyNot(CellPos cell, int way, @Nullable MapObject own) {
        if (Math.abs(cell.z() + way) > WorldLimits.MAX_LEVEL) {
            return "there can be no level " + (cell.z() + way);
        }
        for (CellPos end : List.of(cell, cell.plus(0, 0, way))) {
            if (site.map().level(end.z()) != null && !site.contains(end)) {
                return "the stairs would end outside level " + end.z();
            }
            if (site.passagesAt(end).stream().anyMatch(other -> own == null || other.id() != own.id())) {
                return "level " + end.z() + " has a door, stairs or a portal there already";
            }
        }
        return null;
    }

    /** The other end of the stairs that an object is one end of, or null if it is no such thing. */
    @Nullable
    MapObject otherEnd(MapObject end) {
        int way = wayOf(end);
        return way == 0
                ? null
                : site.passagesAt(cellOf(end).plus(0, 0, way)).stream()
                        .filter(other -> wayOf(other) == -way)
                        .findFirst()
                        .orElse(null);
    }

    /** Takes the rest of the stairs along with an end that was moved, or away with one that was removed. */
    void follow(MapObject from, @Nullable MapObject to) {
        MapObject other = otherEnd(from);
        if (other == null || (to != null && !(isOneCell(to) && to.role().equals(from.role())))) {
            return;
        }
        int way = wayOf(from);
        String why = to == null ? null : whyNot(cellOf(to), way, to);
        if (why != null) {
            site.change(to, from);
            throw new TerraceException(why);
        }
        site.change(other, null);
        clear(cellOf(from), other);
        clear(cellOf(other), from);
        if (to != null) {
            build(to, way, other);
        }
    }

    static boolean isEnd(MapObject object) {
        return object.name().equals(NAME) && wayOf(object) != 0;
    }

    /** Makes stairs of their own from a pasted end. */
    void completeCopy(MapObject end) {
        if (isEnd(end) && whyNot(cellOf(end), wayOf(end), end) == null) {
            build(end, wayOf(end), end);
        }
    }

    /** Removes the stairs that end in a cell, if any do. */
    void removeAt(CellPos cell) {
        for (MapObject end : site.passagesAt(cell)) {
            if (otherEnd(end) != null) {
                site.change(end, null);
                follow(end, null);
            }
        }
    }

    /** Gives another landing to the stairs that lead onto one of some cells of a level, if that is no longer clear. */
    void mendLandings(int z, Predicate<CellPos> changed) {
        for (MapObject end : Stream.of(z - 1, z + 1)
                .flatMap(near -> site.passagesOn(near).stream())
                .toList()) {
            if (end.role() instanceof Role.Portal portal
                    && portal.target().z() == z
                    && changed.test(portal.target())
                    && otherEnd(end) != null
                    && !site.isClear(portal.target())) {
                beside(cellOf(end).plus(0, 0, wayOf(end))).stream()
                        .filter(site::isClear)
                        .findFirst()
                        .ifPresent(landing -> site.change(end, end.withRole(new Role.Portal(null, landing))));
            }
        }
    }

    /** Gives a portal its target, and adds all the rest. The far end is a copy of {@code farDraft}. */
    private void build(MapObject near, int way, MapObject farDraft) {
        CellPos here = cellOf(near);
        CellPos there = here.plus(0, 0, way);
        site.link(here.z(), way);
        CellPos nearLanding = landingBeside(here, there);
        CellPos farLanding = landingBeside(there, here);
        open(here, way, near.tile() == null, nearLanding);
        open(there, -way, near.tile() == null, farLanding);
        site.change(near, near.withRole(new Role.Portal(null, farLanding)));
        site.add(farDraft.withPlacement(Placement.ofCell(there, site.detailLayerId(there.z())))
                .withRole(new Role.Portal(null, nearLanding)));
        mendLandings(here.z(), here::equals);
        mendLandings(there.z(), there::equals);
    }

    /** Finds a landing, or else makes one, where it can over or under a clear cell, which is then within the house. */
    private CellPos landingBeside(CellPos end, CellPos otherEnd) {
        CellPos landing = beside(end).stream()
                .filter(cell -> site.contains(cell) && site.passagesAt(cell).isEmpty())
                .min(Comparator.<CellPos, Boolean>comparing(cell -> !site.isClear(cell))
                        .thenComparing(site::isWall)
                        .thenComparing(cell -> !site.isClear(new CellPos(cell.x(), cell.y(), otherEnd.z()))))
                .orElseThrow(() -> new TerraceException("level " + end.z() + " has no room for a landing there"));
        if (!site.isClear(landing)) {
            site.remove(landing, laid -> site.blocks(landing, laid) || isWet(laid.tile()));
            site.floorLike(landing, List.of(end, otherEnd));
        }
        return landing;
    }

    private boolean isWet(Tile tile) {
        return site.traitsOf(tile).terrain().stream().anyMatch(terrain -> terrain != Terrain.LAND);
    }

    private void open(CellPos end, int way, boolean painted, CellPos landing) {
        site.remove(end, laid -> site.blocks(end, laid) || isWet(laid.tile()) || BuildingTiles.isStairs(laid.tile()));
        site.floorLike(end, List.of(landing));
        String tile = way > 0 ? BuildingTiles.STAIRS_UP : BuildingTiles.STAIRS_DOWN;
        if (painted && site.hasType(tile)) {
            int layerId = way > 0 ? site.uprightLayerId(end.z()) : site.detailLayerId(end.z());
            site.add(end, new BuildingSite.LaidTile(layerId, Tile.of(tile)));
        }
    }

    /** Takes the stairs out of a cell. The floor closes over them, unless it was only their landing, which goes too. */
    private void clear(CellPos end, MapObject otherEnd) {
        CellPos landing = ((Role.Portal) otherEnd.role()).target();
        List<CellPos> both = List.of(end, landing);
        site.remove(end, laid -> BuildingTiles.isStairs(laid.tile()));
        if (both.stream()
                .flatMap(cell -> beside(cell).stream())
                .allMatch(cell -> both.contains(cell) || !site.hasFloor(cell))) {
            both.forEach(
                    cell -> site.remove(cell, laid -> site.traitsOf(laid.tile()).floor()));
        } else {
            site.floorLike(end, beside(end));
        }
    }

    /** 1 for a portal that leads beside the cell above it, -1 for one that leads beside the cell below, and else 0. */
    private static int wayOf(MapObject object) {
        if (!(object.role() instanceof Role.Portal portal) || portal.map() != null || !isOneCell(object)) {
            return 0;
        }
        CellPos cell = cellOf(object);
        CellPos to = portal.target();
        boolean isBeside = Direction.ofStep(to.x() - cell.x(), to.y() - cell.y()) != null;
        return isBeside && Math.abs(to.z() - cell.z()) == 1 ? to.z() - cell.z() : 0;
    }

    private static boolean isOneCell(MapObject object) {
        CellBox cells = object.placement().cells();
        return cells.widthCells() == 1 && cells.heightCells() == 1;
    }

    private static CellPos cellOf(MapObject object) {
        CellBox cells = object.placement().cells();
        return new CellPos(cells.minX(), cells.minY(), object.placement().z());
    }

    private static List<CellPos> beside(CellPos cell) {
        return LANDING_SIDES.stream().map(cell::step).toList();
    }
}
