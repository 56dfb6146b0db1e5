package dev.terrace.editor.internal.building;

import dev.terrace.editor.internal.EditorLimits;
import dev.terrace.editor.internal.edit.LayerCell;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Edges;
import dev.terrace.world.tile.Tile;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Makes painted doors and stairs work, and mends the doors, stairs and roofs that a stroke went over. */
final class PaintFollower {
    private final BuildingSite site;
    private final List<Edit.Swap> changes;
    private final Consumer<String> notices;
    private final DoorBuilder doors;
    private final StairsBuilder stairs;

    PaintFollower(BuildingSite site, List<Edit.Swap> changes, Consumer<String> notices) {
        this.site = site;
        this.changes = changes;
        this.notices = notices;
        doors = new DoorBuilder(site);
        stairs = new StairsBuilder(site);
    }

    void follow() {
        lost(BuildingTiles::isStairs).stream()
                .filter(cell -> site.tilesAt(cell).stream().noneMatch(laid -> BuildingTiles.isStairs(laid.tile())))
                .forEach(stairs::removeAt);
        List<Edit.Swap> passages = gained(tile -> BuildingTiles.isStairs(tile) || BuildingTiles.isDoor(tile));
        if (passages.size() > EditorLimits.MAX_PAINTED_PASSAGES) {
            notices.accept("These doors and stairs are only pictures, since one stroke makes at most "
                    + EditorLimits.MAX_PAINTED_PASSAGES + " that work.");
        } else {
            passages.forEach(this::makePassage);
        }
        gained(BuildingTiles::isWindow).forEach(this::turnWindow);
        Set<CellPos> cells = changes.stream().map(swap -> swap.cell().pos()).collect(Collectors.toSet());
        int z = changes.get(0).cell().pos().z();
        for (MapObject door : site.passagesOn(z)) {
            CellBox box = door.placement().cells();
            CellPos cell = new CellPos(box.minX(), box.minY(), z);
            if (door.role() instanceof Role.Door && cells.contains(cell) && isBlocked(cell)) {
                doors.reopen(door);
            }
        }
        stairs.mendLandings(z, cells::contains);
        new RoofBuilder(site).refit(lost(RoofBuilder::isSlope));
    }

    private boolean isBlocked(CellPos cell) {
        return site.tilesAt(cell).stream().anyMatch(laid -> site.blocks(cell, laid));
    }

    /** Swaps a painted door or stairs for a working one. Stairs that are painted under a portal are just its picture. */
    private void makePassage(Edit.Swap swap) {
        CellPos cell = swap.cell().pos();
        Tile tile = swap.cell().stack().tiles().stream()
                .filter(each -> BuildingTiles.isStairs(each) || BuildingTiles.isDoor(each))
                .findFirst()
                .orElseThrow();
        if (!site.passagesAt(cell).isEmpty()) {
            return;
        }
        int way = tile.type().equals(BuildingTiles.STAIRS_UP) ? 1 : -1;
        String why = BuildingTiles.isStairs(tile) ? stairs.whyNot(cell, way, null) : null;
        if (why != null) {
            notices.accept("The stairs are only a picture: " + why + ".");
            return;
        }
        LayerCell slot = new LayerCell(cell, swap.cell().layerId());
        site.remove(
                cell, laid -> laid.layerId() == slot.layerId() && laid.tile().equals(tile));
        if (site.at(slot).isEmpty()) {
            site.put(slot, swap.expected());
        }
        if (BuildingTiles.isDoor(tile)) {
            doors.add(cell, tile);
        } else {
            stairs.add(cell, way, null);
        }
    }

    /** Turns a window to suit its wall, and moves it to the wall's layer if it was painted on another. */
    private void turnWindow(Edit.Swap swap) {
        CellPos cell = swap.cell().pos();
        LayerCell slot = new LayerCell(cell, swap.cell().layerId());
        Tile window = site.at(slot).tiles().stream()
                .filter(BuildingTiles::isWindow)
                .findFirst()
                .orElse(null);
        if (window == null || Edges.SIDES.stream().map(cell::step).noneMatch(site::isWall)) {
            return;
        }
        List<BuildingSite.LaidTile> replaced = site.remove(cell, laid -> BuildingTiles.materialOf(laid.tile()) != null);
        int layerId = replaced.stream()
                .map(BuildingSite.LaidTile::layerId)
                .filter(id -> id != slot.layerId())
                .findFirst()
                .orElse(slot.layerId());
        if (layerId != slot.layerId() && site.at(slot).isEmpty()) {
            site.put(slot, swap.expected());
        }
        site.add(cell, new BuildingSite.LaidTile(layerId, doors.turned(window, cell)));
    }

    /** The changes that put a kind of tile into a layer's cell. */
    private List<Edit.Swap> gained(Predicate<Tile> kind) {
        return changes.stream()
                .filter(swap -> swap.cell().stack().tiles().stream()
                        .anyMatch(tile ->
                                kind.test(tile) && !swap.expected().tiles().contains(tile)))
                .toList();
    }

    /** The cells in which a layer lost its last tile of a kind. */
    private List<CellPos> lost(Predicate<Tile> kind) {
        return changes.stream()
                .filter(swap -> swap.expected().tiles().stream().anyMatch(kind)
                        && swap.cell().stack().tiles().stream().noneMatch(kind))
                .map(swap -> swap.cell().pos())
                .toList();
    }
}
