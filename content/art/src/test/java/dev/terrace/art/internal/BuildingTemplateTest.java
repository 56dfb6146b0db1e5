package dev.terrace.art.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileCatalog;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuildingTemplateTest {
    private final TileCatalog tiles = BuiltInArt.load().tiles();

    @ParameterizedTest
    @ValueSource(
            strings = {"cottage", "farmhouse", "guildhall", "house", "inn", "shop", "temple", "terrace-house", "tower"})
    void isTheSameWhereverItIsStamped(String name) {
        BuildingTemplate building = BuildingTemplate.load(name);

        assertThat(relativeTo(new CellPos(-1_000_000_001, 77, -5), building))
                .isEqualTo(relativeTo(CellPos.ORIGIN, building));
    }

    @Test
    void coversItsFootprintWithFloor() {
        BuildingTemplate inn = BuildingTemplate.load("inn");
        MapDraft draft = new MapDraft(tiles);
        inn.stamp(draft, CellPos.ORIGIN, "red-roof");

        assertThat(inn.footprint()).isEqualTo(new CellBox(0, 0, 8, 6));
        assertThat(draft.cells())
                .filteredOn(cell -> cell.pos().z() == 0 && cell.layerId() == MapDraft.FLOORS.id())
                .hasSize(9 * 7)
                .allMatch(cell ->
                        inn.footprint().contains(cell.pos().x(), cell.pos().y()));
    }

    /** The traits of each tile and the role of each object, by their places from the corner. */
    private List<String> relativeTo(CellPos corner, BuildingTemplate building) {
        MapDraft draft = new MapDraft(tiles);
        building.stamp(draft, corner, "blue-roof");
        UnaryOperator<CellPos> local = pos -> pos.plus(-corner.x(), -corner.y(), -corner.z());
        List<String> parts = new ArrayList<>();
        for (Edit.Cell cell : draft.cells()) {
            cell.stack()
                    .tiles()
                    .forEach(tile -> parts.add(local.apply(cell.pos()) + " "
                            + tiles.find(tile.type()).traits()));
        }
        for (MapObject object : draft.objects()) {
            CellPos pos = object.placement().anchor().cell(object.placement().z());
            Object role = object.role() instanceof Role.Portal portal ? local.apply(portal.target()) : object.role();
            parts.add(local.apply(pos) + " " + role);
        }
        return parts;
    }
}
