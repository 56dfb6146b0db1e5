package dev.terrace.generate.internal.demo;

import dev.terrace.art.internal.Autotile;
import dev.terrace.art.internal.MapDraft;
import dev.terrace.art.internal.TextPlan;
import dev.terrace.generate.internal.island.Island;
import dev.terrace.generate.internal.island.IslandCell;
import dev.terrace.generate.internal.island.IslandDimensions;
import dev.terrace.generate.internal.island.IslandGenerator;
import dev.terrace.generate.internal.island.IslandSpec;
import dev.terrace.generate.internal.island.ResourceSite;
import dev.terrace.generate.internal.island.Size;
import dev.terrace.generate.internal.scenery.Countryside;
import dev.terrace.generate.internal.scenery.GroundType;
import dev.terrace.generate.internal.scenery.Land;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A generated island with the plan of the town laid over it. docs/demo-map.md has the plan's legend. */
final class HomeIsland implements Land {
    /** Where the generator's city lies in the map. */
    private static final CellBox CITY = new CellBox(-26, -22, 25, 21);

    /** The seed is chosen because its island has a bay for the harbour. */
    private static final IslandSpec SPEC = new IslandSpec(
            210,
            new IslandDimensions(
                    new Size(128, 104), new Size((int) CITY.widthCells(), (int) CITY.heightCells()), 106, 5),
            Map.of("wood", 3, "stone", 1, "ore", 3));

    private static final CellPos PLAN_CORNER = new CellPos(-44, -22, 0);
    private static final char BLANK = ' ';

    private final TextPlan plan = TextPlan.load(HomeIsland.class, "town.txt");
    private final Island island = IslandGenerator.generate(SPEC);
    private final Countryside countryside = new Countryside(island);
    private final int toIslandX = island.city().minX() - CITY.minX();
    private final int toIslandY = island.city().minY() - CITY.minY();

    List<ResourceSite> sites() {
        return island.sites().stream()
                .map(site -> new ResourceSite(
                        site.kind(),
                        new IslandCell(site.spot().x() - toIslandX, site.spot().y() - toIslandY)))
                .toList();
    }

    @Override
    public GroundType groundAt(int x, int y) {
        GroundType wild = countryside.groundAt(x + toIslandX, y + toIslandY);
        return switch (groundSymbol(x - PLAN_CORNER.x(), y - PLAN_CORNER.y())) {
            case '~' -> GroundType.WATER;
            case ':' -> GroundType.SAND;
            case '.', '*', '%' -> GroundType.GRASS;
            case ',' -> GroundType.MOSS;
            case '-' -> wild == GroundType.SAND ? GroundType.BEACH_PATH : GroundType.PATH;
            case '#' -> GroundType.COBBLE;
            case 'o' -> GroundType.PAVING;
            default -> wild;
        };
    }

    @Override
    public @Nullable String thingAt(int x, int y, GroundType ground) {
        boolean nearPlan = Direction.ALL.stream().anyMatch(way -> symbol(x + way.dx(), y + way.dy()) != BLANK);
        return nearPlan || symbol(x, y) != BLANK ? null : countryside.thingAt(x + toIslandX, y + toIslandY, ground);
    }

    @Override
    public @Nullable String detailAt(int x, int y, GroundType ground) {
        return switch (symbol(x, y)) {
            case '*' -> Autotile.variant("flowers", Math.floorMod((x >> 1) + y, 4));
            case BLANK -> countryside.detailAt(x + toIslandX, y + toIslandY, ground);
            default -> null;
        };
    }

    /** Adds the plan's upright tiles, piers and fields to a draft. */
    void furnish(MapDraft draft) {
        for (int y = 0; y < plan.height(); y++) {
            for (int x = 0; x < plan.width(); x++) {
                CellPos pos = PLAN_CORNER.plus(x, y, 0);
                if (groundSymbol(x, y) == '=') {
                    int joins = Autotile.edgeMask((nextX, nextY) -> groundSymbol(nextX, nextY) == '=', x, y);
                    draft.join(pos, MapDraft.FLOORS, "pier", joins);
                } else if (plan.area("%wp").has(x, y)) {
                    draft.put(pos, MapDraft.FLOORS, "soil");
                }
                plan.furnish(draft, pos, x, y);
            }
        }
    }

    private char symbol(int x, int y) {
        return plan.at(x - PLAN_CORNER.x(), y - PLAN_CORNER.y());
    }

    /** The symbol for the ground of a cell. An upright tile stands on the same ground as the cell to its west. */
    private char groundSymbol(int planX, int planY) {
        return plan.holdsThing(planX, planY) ? groundSymbol(planX - 1, planY) : plan.at(planX, planY);
    }
}
