package dev.terrace.generate.internal.demo;

import dev.terrace.art.internal.Autotile;
import dev.terrace.art.internal.Draft;
import dev.terrace.art.internal.Plan;
import dev.terrace.generate.internal.island.Dimensions;
import dev.terrace.generate.internal.island.Island;
import dev.terrace.generate.internal.island.IslandGenerator;
import dev.terrace.generate.internal.island.IslandSpec;
import dev.terrace.generate.internal.island.Site;
import dev.terrace.generate.internal.island.Size;
import dev.terrace.generate.internal.island.Spot;
import dev.terrace.generate.internal.scenery.Countryside;
import dev.terrace.generate.internal.scenery.Ground;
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

    /** This seed has a bay for the harbour. */
    private static final IslandSpec SPEC = new IslandSpec(
            210,
            new Dimensions(new Size(128, 104), new Size((int) CITY.widthCells(), (int) CITY.heightCells()), 106, 5),
            Map.of("wood", 3, "stone", 1, "ore", 3));

    private static final CellPos PLAN_CORNER = new CellPos(-44, -22, 0);
    private static final char BLANK = ' ';

    private final Plan plan = Plan.load(HomeIsland.class, "town.txt");
    private final Island island = IslandGenerator.generate(SPEC);
    private final Countryside countryside = new Countryside(island);
    private final int toIslandX = island.city().minX() - CITY.minX();
    private final int toIslandY = island.city().minY() - CITY.minY();

    List<Site> sites() {
        return island.sites().stream()
                .map(site -> new Site(
                        site.kind(),
                        new Spot(site.spot().x() - toIslandX, site.spot().y() - toIslandY)))
                .toList();
    }

    @Override
    public Ground groundAt(int x, int y) {
        Ground wild = countryside.groundAt(x + toIslandX, y + toIslandY);
        return switch (groundSymbol(x - PLAN_CORNER.x(), y - PLAN_CORNER.y())) {
            case '~' -> Ground.WATER;
            case ':' -> Ground.SAND;
            case '.', '*', '%' -> Ground.GRASS;
            case ',' -> Ground.MOSS;
            case '-' -> wild == Ground.SAND ? Ground.BEACH_PATH : Ground.PATH;
            case '#' -> Ground.COBBLE;
            case 'o' -> Ground.PAVING;
            default -> wild;
        };
    }

    @Override
    public @Nullable String thingAt(int x, int y, Ground ground) {
        boolean nearPlan = Direction.ALL.stream().anyMatch(way -> symbol(x + way.dx(), y + way.dy()) != BLANK);
        return nearPlan || symbol(x, y) != BLANK ? null : countryside.thingAt(x + toIslandX, y + toIslandY, ground);
    }

    @Override
    public @Nullable String detailAt(int x, int y, Ground ground) {
        return switch (symbol(x, y)) {
            case '*' -> Autotile.variant("flowers", Math.floorMod((x >> 1) + y, 4));
            case BLANK -> countryside.detailAt(x + toIslandX, y + toIslandY, ground);
            default -> null;
        };
    }

    /** Adds what the plan stands on the ground, and its piers and fields. */
    void furnish(Draft draft) {
        for (int y = 0; y < plan.height(); y++) {
            for (int x = 0; x < plan.width(); x++) {
                CellPos pos = PLAN_CORNER.plus(x, y, 0);
                if (groundSymbol(x, y) == '=') {
                    int joins = Autotile.edgeMask((nextX, nextY) -> groundSymbol(nextX, nextY) == '=', x, y);
                    draft.join(pos, Draft.FLOORS, "pier", joins);
                } else if (plan.area("%wp").has(x, y)) {
                    draft.put(pos, Draft.FLOORS, "soil");
                }
                plan.furnish(draft, pos, x, y);
            }
        }
    }

    private char symbol(int x, int y) {
        return plan.at(x - PLAN_CORNER.x(), y - PLAN_CORNER.y());
    }

    /** A thing stands on the same ground as the cell to its west. */
    private char groundSymbol(int planX, int planY) {
        return plan.holdsThing(planX, planY) ? groundSymbol(planX - 1, planY) : plan.at(planX, planY);
    }
}
