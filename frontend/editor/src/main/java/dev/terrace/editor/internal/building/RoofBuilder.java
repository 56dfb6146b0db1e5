package dev.terrace.editor.internal.building;

import dev.terrace.art.internal.Autotile;
import dev.terrace.art.internal.HippedRoof;
import dev.terrace.art.internal.RoofSlopes;
import dev.terrace.editor.internal.EditorLimits;
import dev.terrace.editor.internal.edit.LayerCell;
import dev.terrace.editor.internal.paint.CellShapes;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays hipped roofs with their eaves. Roofs of one colour that touch on a level are one roof. */
final class RoofBuilder {
    private final BuildingSite site;

    RoofBuilder(BuildingSite site) {
        this.site = site;
    }

    /** Roofs the building that a cell is in or over, each part above its own top storey, and returns the top level. */
    int coverBuilding(CellPos cell, String set) {
        FloorPlan plan = new FloorPlan(site);
        Set<CellPos> storey = lowestStorey(plan, cell);
        if (storey.isEmpty()) {
            throw new TerraceException("no walls close that cell in; drag over the cells to cover");
        }
        int z = storey.iterator().next().z();
        for (; !storey.isEmpty(); z++) {
            site.link(z, 1);
            List<CellPos> above =
                    storey.stream().map(below -> below.plus(0, 0, 1)).toList();
            Set<CellPos> next = new HashSet<>();
            above.stream()
                    .filter(each -> !next.contains(each) && !plan.roomAt(each).isEmpty())
                    .forEach(each -> next.addAll(plan.buildingAt(each)));
            lay(above.stream().filter(each -> !next.contains(each)).toList(), set);
            storey = next;
        }
        return z;
    }

    /** Roofs cells on the first level, from their own upwards, on which most of them are open air, and returns it. */
    int cover(Collection<CellPos> area, String set) {
        WorldLimits.checkRange("the number of cells in a roof", area.size(), 1, EditorLimits.MAX_ROOF_CELLS);
        List<CellPos> cells = List.copyOf(area);
        while (2 * cells.stream().filter(this::isBuilt).count() > cells.size()) {
            site.link(cells.get(0).z(), 1);
            cells = cells.stream().map(cell -> cell.plus(0, 0, 1)).toList();
        }
        lay(cells, set);
        return cells.get(0).z();
    }

    /** Removes the lowest roof on or over each of some cells. */
    void uncover(Collection<CellPos> area) {
        List<CellPos> bared = area.stream()
                .flatMap(cell -> site.map().levels().stream()
                        .filter(level -> level.z() >= cell.z())
                        .map(level -> new CellPos(cell.x(), cell.y(), level.z()))
                        .filter(over -> setAt(over) != null)
                        .limit(1))
                .toList();
        bared.forEach(cell -> site.remove(cell, RoofBuilder::isSlope));
        refit(bared);
    }

    /** Chooses the slopes and eaves again for the roofs in and beside cells that have changed. */
    void refit(Collection<CellPos> changed) {
        Set<CellPos> near = withNeighbours(changed);
        Set<CellPos> fitted = new HashSet<>();
        for (CellPos start : near) {
            String set = setAt(start);
            if (set != null && !fitted.contains(start)) {
                Set<CellPos> cells = new HashSet<>(
                        CellShapes.flood(start, cell -> set.equals(setAt(cell)), EditorLimits.MAX_ROOF_CELLS + 1));
                WorldLimits.checkRange("the number of cells in a roof", cells.size(), 0, EditorLimits.MAX_ROOF_CELLS);
                HippedRoof roof = new HippedRoof(cells);
                cells.forEach(cell -> replaceSlope(cell, Tile.of(roof.tile(cell, set, site::hasType))));
                fitted.addAll(cells);
            }
        }
        near.addAll(withNeighbours(fitted));
        near.forEach(this::fitEaves);
    }

    static boolean isSlope(Tile tile) {
        return HippedRoof.setOf(tile.type()) != null;
    }

    private static boolean isSlope(BuildingSite.LaidTile laid) {
        return isSlope(laid.tile());
    }

    /** The ground floor of the building at or under a cell, or the cell's own storey if that is a cellar. */
    private Set<CellPos> lowestStorey(FloorPlan plan, CellPos cell) {
        Set<CellPos> storey = Set.of();
        for (int z = cell.z(); z >= Math.min(0, cell.z()) && site.map().level(z) != null; z--) {
            Set<CellPos> found = plan.buildingAt(new CellPos(cell.x(), cell.y(), z));
            storey = found.isEmpty() ? storey : found;
        }
        return storey;
    }

    private void lay(List<CellPos> cells, String set) {
        Tile slope = Tile.of(RoofSlopes.at(0, 0, 0, 0).tile(set));
        if (!site.hasType(slope.type())) {
            throw new TerraceException("the map has no tiles for a " + set);
        }
        List<CellPos> open = cells.stream()
                .filter(cell -> site.contains(cell) && !isBuilt(cell))
                .toList();
        open.forEach(cell -> replaceSlope(cell, slope));
        refit(open);
    }

    private void replaceSlope(CellPos cell, Tile slope) {
        List<BuildingSite.LaidTile> old = site.remove(cell, RoofBuilder::isSlope);
        LayerCell slot = new LayerCell(
                cell, old.isEmpty() ? site.floorLayerId(cell.z()) : old.get(0).layerId());
        site.put(
                slot,
                new TileStack(Stream.concat(Stream.of(slope), site.at(slot).tiles().stream())
                        .toList()));
    }

    private void fitEaves(CellPos cell) {
        site.remove(cell, laid -> HippedRoof.setOfEaves(laid.tile().type()) != null);
        if (!site.contains(cell) || site.hasFloor(cell)) {
            return;
        }
        FloorPlan.around(cell)
                .flatMap(next -> Stream.ofNullable(setAt(next)))
                .distinct()
                .forEach(set -> {
                    int corners = Autotile.cornerMask(
                            (x, y) -> set.equals(setAt(new CellPos(x, y, cell.z()))), cell.x(), cell.y());
                    site.add(
                            cell,
                            new BuildingSite.LaidTile(
                                    site.floorLayerId(cell.z()), Tile.of(HippedRoof.eaves(set, corners))));
                });
    }

    private boolean isBuilt(CellPos cell) {
        return setAt(cell) == null && (site.hasFloor(cell) || site.isWall(cell));
    }

    private @Nullable String setAt(CellPos cell) {
        return site.tilesAt(cell).stream()
                .flatMap(laid -> Stream.ofNullable(HippedRoof.setOf(laid.tile().type())))
                .findFirst()
                .orElse(null);
    }

    private static Set<CellPos> withNeighbours(Collection<CellPos> cells) {
        Set<CellPos> all = new LinkedHashSet<>(cells);
        cells.stream().flatMap(FloorPlan::around).forEach(all::add);
        return all;
    }
}
