package dev.terrace.sim.internal.navigation;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.IndexedObject;
import dev.terrace.sim.internal.cells.LevelStack;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.sim.internal.move.FootprintChecker;
import dev.terrace.sim.internal.path.PathFinder;
import dev.terrace.sim.internal.path.PathGrid;
import dev.terrace.sim.internal.path.Route;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes a follower towards the level of its target: in flight if it can, and otherwise by stairs, which are portals. */
final class LevelCrossing {
    /** How many of the stairs that lead the right way it tries to find a path to. */
    private static final int MAX_STAIRS_TRIED = 3;

    private final NavigationContext navigation;
    private final MapState state;

    /** The move that leaves the level at the end of the path. */
    private @Nullable Command exit;

    LevelCrossing(NavigationContext navigation) {
        this.navigation = navigation;
        this.state = navigation.state();
    }

    /** Has a standing NPC take off, and returns whether it could. */
    boolean takeOff(Body body) {
        return !body.flying() && navigation.perform(body, new Command.Ascend()) == null;
    }

    /** Leaves the level if the NPC is at its exit, and otherwise sees to it that it has a path to one. */
    void advance(Walk walk, Body target, int retryTicks) {
        Body body = walk.body();
        if (walk.isAtEndOfPath() && body.isCentred()) {
            walk.dropPath();
            if (exit == null || navigation.perform(body, exit) != null) {
                walk.pause(navigation.ticksOfSteps(body, 1));
            }
        } else if (walk.path() == null && !walk.isPaused() && !(mayFlyTo(body, target.z()) && takeOff(body))) {
            walk.headFor(Cell.of(body));
            navigation.searches().request(body, () -> {
                int examined = body.isPlaced() && body.z() != target.z() ? findExit(walk, target) : 0;
                navigation.footprints().discardGuesses();
                if (walk.path() == null) {
                    walk.pause(retryTicks);
                }
                return examined;
            });
        }
    }

    private int findExit(Walk walk, Body target) {
        Body body = walk.body();
        int examined = body.flying() && mayFlyTo(body, target.z()) ? findOpening(walk, target.z() > body.z()) : 0;
        for (IndexedObject stairs : stairsTowards(body, target)) {
            if (walk.path() == null) {
                examined += findStairs(walk, stairs.cells());
            }
        }
        return examined;
    }

    private boolean mayFlyTo(Body body, int z) {
        LevelStack levels = state.levels();
        int lowest = Math.min(body.z(), z);
        int highest = Math.max(body.z(), z);
        return body.canFly()
                && levels.lastLinked(lowest, 1) >= highest
                && IntStream.rangeClosed(lowest, highest).allMatch(level -> levels.allowsFlight(body, level));
    }

    private int findOpening(Walk walk, boolean up) {
        Body body = walk.body();
        int toZ = body.z() + (up ? 1 : -1);
        FootprintChecker footprints = navigation.footprints();
        Route route = navigation
                .finder()
                .findNearest(
                        navigation.terrain().gridFor(body),
                        body.x(),
                        body.y(),
                        (x, y) -> !CellFlags.closesBoundary(footprints.flags(body, x, y, Math.max(body.z(), toZ)))
                                && footprints.isFree(body, x, y, toZ),
                        SimLimits.MAX_PURSUIT_SEARCH_CELLS);
        if (route.complete()) {
            follow(walk, route);
            exit = up ? new Command.Ascend() : new Command.Descend();
        }
        return route.examinedCells();
    }

    private int findStairs(Walk walk, CellBox stairs) {
        Body body = walk.body();
        Route route = navigation
                .finder()
                .find(
                        navigation.terrain().gridFor(body),
                        body.x(),
                        body.y(),
                        stairs.minX(),
                        stairs.minY(),
                        (x, y) -> wayOnto(stairs, body, x, y) != null,
                        SimLimits.MAX_PURSUIT_SEARCH_CELLS,
                        PathFinder.Quality.SHORTEST);
        if (route.complete()) {
            follow(walk, route);
            Cell end = walk.destination();
            exit = new Command.Step(Objects.requireNonNull(wayOnto(stairs, body, end.x(), end.y())), StopRule.NONE);
        }
        return route.examinedCells();
    }

    private static void follow(Walk walk, Route route) {
        Cell start = Cell.of(walk.body());
        Waypoints path = Waypoints.of(start, route, start);
        walk.headFor(path.end());
        walk.follow(path, 0);
    }

    /** The step that takes an NPC from a cell onto some stairs, or null. One that touches them must step off first. */
    private @Nullable Direction wayOnto(CellBox stairs, Body body, int x, int y) {
        CellBox footprint = body.footprintAt(x, y);
        if (footprint.intersects(stairs) || !footprint.grownBy(1).intersects(stairs)) {
            return null;
        }
        PathGrid grid = navigation.terrain().gridWithPortalsFor(body);
        return Direction.ALL.stream()
                .filter(way ->
                        body.footprintAt(x + way.dx(), y + way.dy()).intersects(stairs) && grid.canMove(x, y, way))
                .findFirst()
                .orElse(null);
    }

    /** The stairs of the NPC's level after which fewer are left to take, those with the shortest way to the target first. */
    private List<IndexedObject> stairsTowards(Body body, Body target) {
        List<IndexedObject> usable = state.objects().portals().stream()
                .filter(portal -> !state.levels().isLeftBy(roleOf(portal))
                        && state.levels().admits(body, exitOf(portal).z()))
                .toList();
        Set<Integer> nearerLevels = new HashSet<>(Set.of(target.z()));
        while (true) {
            List<IndexedObject> leadingThere = usable.stream()
                    .filter(portal -> !nearerLevels.contains(portal.z())
                            && nearerLevels.contains(exitOf(portal).z()))
                    .toList();
            if (leadingThere.isEmpty() || leadingThere.stream().anyMatch(portal -> portal.z() == body.z())) {
                return leadingThere.stream()
                        .filter(portal -> portal.z() == body.z())
                        .sorted(Comparator.comparingLong(portal -> costVia(portal, body, target)))
                        .limit(MAX_STAIRS_TRIED)
                        .toList();
            }
            leadingThere.forEach(portal -> nearerLevels.add(portal.z()));
        }
    }

    /** The way on from the stairs counts double, since stairs that end far from the target may be in another building. */
    private static long costVia(IndexedObject portal, Body body, Body target) {
        Cell entrance = new Cell(portal.cells().minX(), portal.cells().minY());
        return Cell.of(body).costTo(entrance)
                + 2 * new Cell(exitOf(portal).x(), exitOf(portal).y()).costTo(Cell.of(target));
    }

    private static CellPos exitOf(IndexedObject portal) {
        return roleOf(portal).target();
    }

    private static Role.Portal roleOf(IndexedObject portal) {
        return (Role.Portal) portal.object().role();
    }
}
