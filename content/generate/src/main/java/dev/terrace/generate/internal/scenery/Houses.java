package dev.terrace.generate.internal.scenery;

import dev.terrace.art.internal.BuildingTemplate;
import dev.terrace.art.internal.BuiltInArt;
import dev.terrace.art.internal.MapDraft;
import dev.terrace.generate.internal.random.Noise;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileStack;
import java.util.ArrayList;
import java.util.List;

/** Houses of one storey that are all tiles, with open doors, since generated land has no objects. Immutable. */
public final class Houses {
    /** The level that the roofs are on. */
    static final int ROOF_Z = 1;

    private static final List<String> PLANS = List.of("cottage", "farmhouse", "shop");
    private static final List<String> ROOFS = List.of("red-roof", "blue-roof", "straw-roof", "red-roof", "green-roof");

    /** The tiles of one house, at positions counted from its north-west corner. */
    record House(CellBox footprint, List<Edit.Cell> cells) {}

    private final List<House> all = new ArrayList<>();

    public Houses(BuiltInArt art) {
        for (String plan : PLANS) {
            BuildingTemplate building = BuildingTemplate.load(plan);
            for (String roof : ROOFS) {
                MapDraft draft = new MapDraft(art.tiles());
                building.stamp(draft, CellPos.ORIGIN, roof);
                all.add(new House(building.footprint(), withOpenDoors(draft)));
            }
        }
    }

    House pick(Noise noise, int x, int y) {
        return noise.pick(x, y, all);
    }

    private static List<Edit.Cell> withOpenDoors(MapDraft draft) {
        List<Edit.Cell> cells = new ArrayList<>(draft.cells());
        for (MapObject object : draft.objects()) {
            if (object.role() instanceof Role.Door door && door.openTile() != null) {
                CellPos pos =
                        object.placement().anchor().cell(object.placement().z());
                cells.add(new Edit.Cell(pos, MapDraft.FLOORS.id(), TileStack.of(door.openTile())));
            }
        }
        return List.copyOf(cells);
    }
}
