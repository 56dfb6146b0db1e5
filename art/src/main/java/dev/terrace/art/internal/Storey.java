package dev.terrace.art.internal;

import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Tile;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One level of a {@link Building}.
 *
 * @param z counted from the ground floor
 * @param material of its walls, windows and doors
 */
record Storey(int z, String floor, String material, Plan plan) {
    private static final String WALLS = "#o+@";
    private static final String ROOF = "^c";

    void stamp(Draft draft, CellPos corner, String roof) {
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

    /** The cells that hold a character, from the building's corner. */
    List<CellPos> find(char symbol) {
        return IntStream.range(0, plan.width() * plan.height())
                .mapToObj(i -> new CellPos(i % plan.width(), i / plan.width(), z))
                .filter(cell -> plan.at(cell.x(), cell.y()) == symbol)
                .toList();
    }

    /** A cell of bare floor or carpet next to one of the plan. */
    CellPos beside(CellPos corner, int x, int y) {
        Direction way = Stream.of(Direction.S, Direction.E, Direction.W, Direction.N)
                .filter(step -> plan.area(".=").has(x + step.dx(), y + step.dy()))
                .findFirst()
                .orElseThrow();
        return corner.plus(x, y, z).step(way);
    }

    private void layFloor(Draft draft, CellPos pos, int x, int y, String roof) {
        if (plan.area(ROOF).has(x, y)) {
            RoofSlopes slopes = RoofSlopes.at(
                    toEaves(x, y, Direction.N),
                    toEaves(x, y, Direction.E),
                    toEaves(x, y, Direction.S),
                    toEaves(x, y, Direction.W));
            draft.put(pos, Draft.FLOORS, slopes.tile(roof));
        } else if (plan.at(x, y) == ' ') {
            draft.cover(pos, roof + "-eaves", Autotile.cornerMask(plan.area(ROOF), x, y));
        } else {
            draft.put(pos, Draft.FLOORS, floor);
            draft.cover(pos, "lava", Autotile.cornerMask(plan.area("~"), x, y));
        }
    }

    private int toEaves(int x, int y, Direction way) {
        return plan.area(ROOF).has(x + way.dx(), y + way.dy()) ? 1 + toEaves(x + way.dx(), y + way.dy(), way) : 0;
    }

    private void build(Draft draft, CellPos pos, int x, int y) {
        int joins = Autotile.edgeMask(plan.area(WALLS), x, y);
        int across = Autotile.EAST | Autotile.WEST;
        String turn = (joins & across) == across ? "" : "-ns";
        switch (plan.at(x, y)) {
            case '#' -> draft.join(pos, Draft.THINGS, material + "-wall", joins);
            case 'o' -> draft.put(pos, Draft.THINGS, material + "-window" + turn);
            case '+' -> {
                Role door = new Role.Door(false, Tile.of(material + "-door-open" + turn));
                draft.addObject(pos, Draft.THINGS, Tile.of(material + "-door" + turn), door);
            }
            case '@' -> draft.put(pos, Draft.FLOORS, material + "-door-open" + turn);
            case '=' -> draft.join(pos, Draft.FLOORS, "carpet", Autotile.edgeMask(plan.area("="), x, y));
            case '_' -> draft.addObject(pos, Draft.FLOORS, Tile.of("plate"), new Role.Plate());
            case '<' -> draft.put(pos, Draft.THINGS, "stairs-up");
            case '>' -> draft.put(pos, Draft.FLOORS, "stairs-down");
            default -> plan.furnish(draft, pos, x, y);
        }
    }

    private void castShadow(Draft draft, CellPos pos, int x, int y) {
        Autotile.Area walls = plan.area(WALLS);
        if (walls.has(x, y - 1)) {
            draft.add(pos, Draft.DETAILS, walls.has(x - 1, y) ? "shadow-inner" : "shadow-north");
        } else if (walls.has(x - 1, y)) {
            draft.add(pos, Draft.DETAILS, "shadow-west");
        } else if (walls.has(x - 1, y - 1)) {
            draft.add(pos, Draft.DETAILS, "shadow-north-west");
        }
    }
}
