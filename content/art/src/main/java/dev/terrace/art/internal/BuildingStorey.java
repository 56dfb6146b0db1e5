package dev.terrace.art.internal;

import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Tile;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One level of a {@link BuildingTemplate}.
 *
 * @param z counted from the ground floor
 * @param material of its walls, windows and doors
 */
record BuildingStorey(int z, String floor, String material, TextPlan plan) {
    private static final String WALLS = "#o+@";
    private static final String ROOF = "^c";

    void stamp(MapDraft draft, CellPos corner, String roof) {
        // Eaves and shadows reach one cell past the plan.
        for (int y = -1; y <= plan.height(); y++) {
            for (int x = -1; x <= plan.width(); x++) {
                CellPos pos = corner.plus(x, y, z);
                layFloor(draft, pos, x, y, roof);
                build(draft, pos, x, y);
                if (!plan.area(WALLS).has(x, y) && (z == 0 || plan.at(x, y) != ' ')) {
                    castShadow(draft, pos, x, y);
                }
            }
        }
    }

    /** The cells that hold a character, counted from the building's north-west corner. */
    List<CellPos> find(char symbol) {
        return IntStream.range(0, plan.width() * plan.height())
                .mapToObj(i -> new CellPos(i % plan.width(), i / plan.width(), z))
                .filter(cell -> plan.at(cell.x(), cell.y()) == symbol)
                .toList();
    }

    /** The map position of a cell of bare floor or carpet next to (x, y) of the plan. */
    CellPos beside(CellPos corner, int x, int y) {
        Direction way = Stream.of(Direction.S, Direction.E, Direction.W, Direction.N)
                .filter(step -> plan.area(".=").has(x + step.dx(), y + step.dy()))
                .findFirst()
                .orElseThrow();
        return corner.plus(x, y, z).step(way);
    }

    private void layFloor(MapDraft draft, CellPos pos, int x, int y, String roof) {
        if (plan.area(ROOF).has(x, y)) {
            RoofSlopes slopes = RoofSlopes.at(
                    toEaves(x, y, Direction.N),
                    toEaves(x, y, Direction.E),
                    toEaves(x, y, Direction.S),
                    toEaves(x, y, Direction.W));
            draft.put(pos, MapDraft.FLOORS, slopes.tile(roof));
        } else if (plan.at(x, y) == ' ') {
            draft.cover(pos, roof + "-eaves", Autotile.cornerMask(plan.area(ROOF), x, y));
        } else {
            draft.put(pos, MapDraft.FLOORS, floor);
            draft.cover(pos, "lava", Autotile.cornerMask(plan.area("~"), x, y));
        }
    }

    private int toEaves(int x, int y, Direction way) {
        return plan.area(ROOF).has(x + way.dx(), y + way.dy()) ? 1 + toEaves(x + way.dx(), y + way.dy(), way) : 0;
    }

    private void build(MapDraft draft, CellPos pos, int x, int y) {
        int joins = Autotile.edgeMask(plan.area(WALLS), x, y);
        int across = Autotile.EAST | Autotile.WEST;
        String turn = (joins & across) == across ? "" : "-ns";
        switch (plan.at(x, y)) {
            case '#' -> draft.join(pos, MapDraft.THINGS, material + "-wall", joins);
            case 'o' -> draft.put(pos, MapDraft.THINGS, material + "-window" + turn);
            case '+' -> {
                Role door = new Role.Door(false, Tile.of(material + "-door-open" + turn));
                draft.addObject(pos, MapDraft.THINGS, Tile.of(material + "-door" + turn), door);
            }
            case '@' -> draft.put(pos, MapDraft.FLOORS, material + "-door-open" + turn);
            case '=' -> draft.join(pos, MapDraft.FLOORS, "carpet", Autotile.edgeMask(plan.area("="), x, y));
            case '_' -> draft.addObject(pos, MapDraft.FLOORS, Tile.of("plate"), new Role.Plate());
            case '<' -> draft.put(pos, MapDraft.THINGS, "stairs-up");
            case '>' -> draft.put(pos, MapDraft.FLOORS, "stairs-down");
            default -> plan.furnish(draft, pos, x, y);
        }
    }

    private void castShadow(MapDraft draft, CellPos pos, int x, int y) {
        Autotile.Area walls = plan.area(WALLS);
        if (walls.has(x, y - 1)) {
            draft.add(pos, MapDraft.DETAILS, walls.has(x - 1, y) ? "shadow-inner" : "shadow-north");
        } else if (walls.has(x - 1, y)) {
            draft.add(pos, MapDraft.DETAILS, "shadow-west");
        } else if (walls.has(x - 1, y - 1)) {
            draft.add(pos, MapDraft.DETAILS, "shadow-north-west");
        }
    }
}
