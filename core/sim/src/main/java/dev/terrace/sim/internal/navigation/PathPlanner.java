package dev.terrace.sim.internal.navigation;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.ActorChunkLoader;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.sim.internal.move.FootprintChecker;
import dev.terrace.sim.internal.path.PathFinder;
import dev.terrace.sim.internal.path.PathGrid;
import dev.terrace.sim.internal.path.Route;
import dev.terrace.sim.internal.path.StepGrid;
import dev.terrace.world.space.Direction;
import org.jspecify.annotations.Nullable;

/**
 * Gets a walk a path in the cheapest way that works: a straight line, its own last path with a new end, the path of
 * another NPC, and only then a search.
 */
final class PathPlanner {
    /** A path is reused for a goal that has moved by at most its remaining length divided by this. */
    private static final int LENGTH_PER_GOAL_SHIFT = 3;

    private static final int MAX_GOAL_SHIFT_CELLS = 12;

    /** Joining another's path is a slight detour. On a short way that would show, and a search is cheap. */
    private static final int MIN_SHARED_CELLS = 12;

    private static final int SHORT_SEARCH_CELLS = 1024;

    /** A goal counts as shut in if fewer cells than this can be reached from it. */
    private static final int ENCLOSURE_CELLS = 128;

    private static final int NEAR_GOAL_CELLS = 4;

    /** {@code goals} is null if only the walk's destination will do. */
    private record Search(Walk walk, PathGrid.@Nullable Spots goals, int maxCells, boolean loadsChunks) {}

    private final NpcTerrain terrain;
    private final FootprintChecker footprints;
    private final ActorChunkLoader chunkLoader;
    private final SearchQueue searches;
    private final PathFinder finder;
    private final PathCache cache;

    PathPlanner(
            MapState state,
            NpcTerrain terrain,
            FootprintChecker footprints,
            ActorChunkLoader chunkLoader,
            SearchQueue searches,
            PathFinder finder) {
        this.terrain = terrain;
        this.footprints = footprints;
        this.chunkLoader = chunkLoader;
        this.searches = searches;
        this.finder = finder;
        this.cache = new PathCache(state);
    }

    /** Plans the way to the walk's destination, and has the chunks loaded that this needs. */
    void planLoading(Walk walk) {
        Body body = walk.body();
        if (chunkLoader.isWaiting(body) || searches.isWaiting(body)) {
            return;
        }
        if (planWithoutSearch(walk)) {
            chunkLoader.stopWaiting(body);
        } else if (!footprints.mustWait(body)) {
            request(new Search(walk, null, SimLimits.MAX_PATH_SEARCH_CELLS, true));
        }
    }

    /** Plans the way to one of some cells at or near the walk's destination, through the chunks that are loaded. */
    void planWithinLoaded(Walk walk, PathGrid.Spots goals) {
        if (!searches.isWaiting(walk.body()) && !planWithoutSearch(walk)) {
            request(new Search(walk, goals, SimLimits.MAX_PURSUIT_SEARCH_CELLS, false));
        }
    }

    private void request(Search search) {
        searches.request(search.walk().body(), () -> run(search, SHORT_SEARCH_CELLS));
    }

    /** Runs a search up to a number of cells. If that is too few, it asks for the whole search. */
    private int run(Search search, int maxCells) {
        Walk walk = search.walk();
        Body body = walk.body();
        StepGrid grid = terrain.gridFor(body);
        // While it waited, the search of another NPC may have found a path that it can share.
        if (walk.path() != null || !body.isPlaced() || (!walk.isBroken() && share(walk, grid))) {
            return 0;
        }
        footprints.discardGuesses();
        Cell to = walk.destination();
        // A longer path is taken only to spare others a wait. A way that is hard to find may be long, so never then.
        PathFinder.Quality quality = searches.isUnderPressure() && maxCells == SHORT_SEARCH_CELLS
                ? PathFinder.Quality.SHORT
                : PathFinder.Quality.SHORTEST;
        Route route = search.goals() == null
                ? finder.find(grid, body.x(), body.y(), to.x(), to.y(), maxCells, quality)
                : finder.find(grid, body.x(), body.y(), to.x(), to.y(), search.goals(), maxCells, quality);
        boolean cutShort = !route.complete() && route.examinedCells() == maxCells && maxCells < search.maxCells();
        if (cutShort && !isAsNearAsPossible(grid, Waypoints.of(Cell.of(body), route, to))) {
            searches.requestLong(body, () -> run(search, search.maxCells()));
        } else if (!search.loadsChunks() || !footprints.mustWait(body)) {
            chunkLoader.stopWaiting(body);
            adopt(walk, route);
        }
        return route.examinedCells();
    }

    /** Whether a path ends close to a goal that is solid or shut in, so that a longer search would be in vain. */
    private boolean isAsNearAsPossible(StepGrid grid, Waypoints path) {
        Cell goal = path.searchedGoal();
        if (path.end().stepsTo(goal) > NEAR_GOAL_CELLS) {
            return false;
        }
        if (!grid.canEnter(goal.x(), goal.y())) {
            return path.end().stepsTo(goal) <= 1;
        }
        // A goal that is too near a wall has ways out, but none in.
        if (Direction.ALL.stream().noneMatch(way -> grid.canMove(goal.x() - way.dx(), goal.y() - way.dy(), way))) {
            return true;
        }
        Route out = finder.findNearest(grid, goal.x(), goal.y(), path.end()::is, ENCLOSURE_CELLS);
        return !out.complete() && out.examinedCells() < ENCLOSURE_CELLS;
    }

    private void adopt(Walk walk, Route route) {
        Waypoints path = Waypoints.of(Cell.of(walk.body()), route, walk.destination());
        cache.add(walk, path);
        walk.follow(path, 0);
    }

    private boolean planWithoutSearch(Walk walk) {
        StepGrid grid = terrain.gridFor(walk.body());
        Waypoints straight = Waypoints.straight(grid, Cell.of(walk.body()), walk.destination());
        if (straight != null) {
            walk.follow(straight, 0);
            return true;
        }
        Waypoints former = walk.formerPath();
        return former != null && former.isComplete() && join(walk, grid, former, 0);
    }

    private boolean share(Walk walk, StepGrid grid) {
        for (Waypoints path : cache.near(walk)) {
            if (join(walk, grid, path, MIN_SHARED_CELLS)) {
                return true;
            }
        }
        return false;
    }

    /** Puts a walk on a path that passes near it, if that has enough cells left and can be made to end as it should. */
    private static boolean join(Walk walk, StepGrid grid, Waypoints path, int minCells) {
        long shift = path.searchedGoal().stepsTo(walk.destination());
        if (shift > (path.isComplete() ? MAX_GOAL_SHIFT_CELLS : 0)) {
            return false;
        }
        int index = lastInReach(grid, Cell.of(walk.body()), path);
        int cellsLeft = path.lastIndex() - index;
        if (index < 0 || cellsLeft < Math.max(minCells, shift * LENGTH_PER_GOAL_SHIFT - Walk.LOOKAHEAD_CELLS)) {
            return false;
        }
        if (!path.isComplete() || path.end().equals(walk.destination())) {
            walk.follow(path, index);
            return true;
        }
        for (int turn = Math.max(index, path.lastIndex() - MAX_GOAL_SHIFT_CELLS); turn <= path.lastIndex(); turn++) {
            Waypoints ending = Waypoints.straight(grid, path.get(turn), walk.destination());
            if (ending != null) {
                walk.follow(path.withEnd(index, turn, ending), 0);
                return true;
            }
        }
        return false;
    }

    /** The index of the last cell of a path that is near a cell and in an open line from it, or -1. */
    private static int lastInReach(StepGrid grid, Cell from, Waypoints path) {
        int index = path.lastIndex();
        while (index >= 0) {
            Cell cell = path.get(index);
            long excess = from.stepsTo(cell) - Walk.LOOKAHEAD_CELLS;
            if (excess <= 0 && grid.isLineOpen(from.x(), from.y(), cell.x(), cell.y())) {
                return index;
            }
            // Each cell of a path is at most one step nearer than the next.
            index -= (int) Math.max(1, excess);
        }
        return -1;
    }
}
