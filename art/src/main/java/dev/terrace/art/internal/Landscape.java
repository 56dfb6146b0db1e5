package dev.terrace.art.internal;

import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import java.util.stream.IntStream;

/** Sea, ground and what stands in the open, from a plan. docs/art.md has the legend. */
final class Landscape {
    private static final String GRASSY = ".*,-#o%";
    private static final String LAND = GRASSY + ":";
    private static final int SHELLS_ONE_IN = 24;

    private final Plan plan;
    private final Plan ground;

    Landscape(Plan plan) {
        this.plan = plan;
        this.ground = new Plan(IntStream.range(0, plan.height())
                .mapToObj(y -> groundOfRow(plan, y))
                .toList());
    }

    /** Fills a box of the corner's level. Beyond the plan lies deep water. */
    void stamp(Draft draft, CellPos corner, CellBox box) {
        for (int y = box.minY() - corner.y(); y <= box.maxY() - corner.y(); y++) {
            for (int x = box.minX() - corner.x(); x <= box.maxX() - corner.x(); x++) {
                layGround(draft, corner.plus(x, y, 0), x, y);
                decorate(draft, corner.plus(x, y, 0), x, y);
            }
        }
    }

    /** A thing stands on the same ground as the cell to its west. */
    private static String groundOfRow(Plan plan, int y) {
        StringBuilder row = new StringBuilder();
        char kind = ' ';
        for (int x = 0; x < plan.width(); x++) {
            kind = plan.holdsThing(x, y) ? kind : plan.at(x, y);
            row.append(kind);
        }
        return row.toString();
    }

    private void layGround(Draft draft, CellPos pos, int x, int y) {
        draft.put(pos, Draft.FLOORS, "sand");
        draft.cover(pos, "water", Autotile.ALL - corners(LAND, x, y));
        draft.cover(pos, "deep-water", Autotile.ALL - corners(LAND + "~=", x, y));
        draft.cover(pos, "grass", corners(GRASSY, x, y));
        draft.cover(pos, "moss", corners(",", x, y));
        draft.cover(pos, "path", corners("-", x, y));
        draft.cover(pos, "cobble", corners("#o", x, y));
        draft.cover(pos, "paving", corners("o", x, y));
    }

    private void decorate(Draft draft, CellPos pos, int x, int y) {
        if (ground.at(x, y) == '=') {
            // It takes the water's place, as a cell with both could be crossed only by a swimmer.
            draft.put(pos, Draft.FLOORS, Autotile.edge("pier", Autotile.edgeMask(ground.area("="), x, y)));
        } else if (plan.area("%wp").has(x, y)) {
            draft.put(pos, Draft.FLOORS, "soil");
        } else if (plan.at(x, y) == '*') {
            draft.add(pos, Draft.FLOORS, Autotile.variant("flowers", Draft.scatter(pos, 4)));

        } else if (plan.at(x, y) == ':' && corners(GRASSY, x, y) == 0 && Draft.scatter(pos, SHELLS_ONE_IN) == 0) {
            draft.add(pos, Draft.FLOORS, "shells");
        }
        plan.furnish(draft, pos, x, y);
    }

    private int corners(String kinds, int x, int y) {
        return Autotile.cornerMask(ground.area(kinds), x, y);
    }
}
