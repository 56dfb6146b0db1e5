package dev.terrace.sim.internal.path;

import dev.terrace.sim.internal.cells.CellFlagSource;
import dev.terrace.sim.internal.motion.EdgeRules;
import dev.terrace.sim.internal.motion.Obstacles;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.wall.WallCells;
import dev.terrace.world.map.Movement;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;

/** A grid that is put together from the rules of movement, and asks them for each answer. */
public final class PathGrid implements StepGrid {
    /** A set of cells of a level. */
    @FunctionalInterface
    public interface Spots {
        boolean contains(int x, int y);
    }

    /** A set of steps between neighbouring cells. */
    @FunctionalInterface
    public interface Steps {
        boolean contains(int fromX, int fromY, int toX, int toY);
    }

    private final Spots enterable;
    private final Spots passable;
    private final Steps open;

    private PathGrid(Spots enterable, Spots passable, Steps open) {
        this.enterable = enterable;
        this.passable = passable;
        this.open = open;
    }

    /**
     * The grid for an actor of one cell. {@code terrains} are the {@link CellFlags} that it can walk on, and do not
     * matter to a flyer.
     */
    public static PathGrid of(CellFlagSource cells, int z, int terrains, boolean flying) {
        Spots passable = (x, y) -> CellFlags.isPassable(cells.flags(x, y, z));
        return new PathGrid(
                flying ? passable : (x, y) -> CellFlags.isWalkable(cells.flags(x, y, z), terrains),
                passable,
                (x, y, toX, toY) -> true);
    }

    /**
     * A copy that also keeps off some cells, such as portals or other actors. A diagonal may still pass their corners.
     */
    public PathGrid avoiding(Spots spots) {
        return new PathGrid((x, y) -> enterable.contains(x, y) && !spots.contains(x, y), passable, open);
    }

    /** A copy in which a diagonal passes only cells that can be entered, as a body that glides needs. */
    public PathGrid withoutCornerCutting() {
        return new PathGrid(enterable, enterable, open);
    }

    /** A copy that allows only those of its steps that are among the given ones. */
    public PathGrid walled(Steps openSteps) {
        return new PathGrid(
                enterable,
                passable,
                (x, y, toX, toY) -> open.contains(x, y, toX, toY) && openSteps.contains(x, y, toX, toY));
    }

    /** A copy that allows only the steps that cross no closed side of a tile. */
    public PathGrid fenced(Obstacles.Flags flags) {
        return walled((x, y, toX, toY) -> EdgeRules.letStep(flags, x, y, toX, toY));
    }

    /** A copy that allows only the steps that these walls leave open to an actor of one cell, from centre to centre. */
    public PathGrid walled(WallCells walls, Movement movement) {
        Obstacles obstacles = Obstacles.of(walls);
        int radius = Obstacles.radiusOf(movement);
        return walled((x, y, toX, toY) -> {
            Point to = Point.centreOf(toX, toY);
            return obstacles.fits(to.x(), to.y(), radius) && obstacles.letsPass(Point.centreOf(x, y), to, radius);
        });
    }

    @Override
    public boolean canEnter(int x, int y) {
        return enterable.contains(x, y);
    }

    /** Whether a diagonal step may pass this cell's corner. */
    public boolean canPass(int x, int y) {
        return passable.contains(x, y);
    }

    public boolean canStep(int fromX, int fromY, int toX, int toY) {
        return open.contains(fromX, fromY, toX, toY);
    }

    @Override
    public boolean canMove(int x, int y, Direction way) {
        int toX = x + way.dx();
        int toY = y + way.dy();
        return canEnter(toX, toY)
                && (!way.isDiagonal() || (canPass(toX, y) && canPass(x, toY)))
                && canStep(x, y, toX, toY);
    }

    /** It reads each neighbour at most twice. */
    @Override
    public int openWays(int x, int y) {
        int passableSides = 0;
        for (int code = 0; code < Direction.ALL.size(); code += 2) {
            Direction side = Direction.ALL.get(code);
            passableSides |= canPass(x + side.dx(), y + side.dy()) ? 1 << code : 0;
        }
        int ways = 0;
        for (int code = 0; code < Direction.ALL.size(); code++) {
            Direction way = Direction.ALL.get(code);
            int passed = way.isDiagonal()
                    ? 1 << way.turned(-1).code() | 1 << way.turned(1).code()
                    : 0;
            int toX = x + way.dx();
            int toY = y + way.dy();
            if ((passableSides & passed) == passed && canEnter(toX, toY) && canStep(x, y, toX, toY)) {
                ways |= 1 << code;
            }
        }
        return ways;
    }
}
