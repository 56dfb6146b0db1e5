package dev.terrace.sim.internal.navigation;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.sim.internal.path.PathFinder;
import dev.terrace.sim.internal.path.Route;
import java.util.function.Predicate;

/** Finds ways round actors that stand on an NPC's path, back to that path or to a cell that is as good as its end. */
final class Detours {
    private static final int SHORT_SEARCH_CELLS = 96;
    static final int SHORT_DETOUR_STEPS = 14;

    /** Actors that are farther away than this may well have moved by the time that the NPC gets there. */
    private static final int AVOIDANCE_CELLS = 16;

    /** A long search that has failed is repeated only after this many more setbacks, as little changes in between. */
    private static final int SETBACKS_PER_LONG_SEARCH = 4;

    private final NavigationContext navigation;

    Detours(NavigationContext navigation) {
        this.navigation = navigation;
    }

    /** Asks for a detour of a few steps. If there is none, the walk is told. */
    void requestShort(Walk walk, Predicate<Body> avoided) {
        navigation.searches().request(walk.body(), () -> search(walk, avoided, SHORT_SEARCH_CELLS, SHORT_DETOUR_STEPS));
    }

    /** Asks for a detour of any length. */
    void requestLong(Walk walk, Predicate<Body> avoided) {
        if (walk.setbacks() % SETBACKS_PER_LONG_SEARCH == 1) {
            navigation
                    .searches()
                    .requestLong(
                            walk.body(),
                            () -> search(walk, avoided, SimLimits.MAX_PURSUIT_SEARCH_CELLS, Integer.MAX_VALUE));
        }
    }

    private int search(Walk walk, Predicate<Body> avoided, int maxCells, int maxSteps) {
        Body body = walk.body();
        Waypoints path = walk.path();
        if (path == null || !body.isPlaced()) {
            return 0;
        }
        TakenCells taken = new TakenCells();
        navigation.state().bodies().forEachNear(body.x(), body.y(), body.z(), AVOIDANCE_CELLS, other -> {
            if (other.id() != body.id() && avoided.test(other)) {
                taken.add(other);
            }
        });
        int first = firstPastObstacles(walk, path, taken);
        if (first > path.lastIndex() && walk.goal() instanceof CellGoal) {
            walk.noteFailedDetour();
            return taken.size();
        }
        Cell rejoin = path.get(Math.min(first, path.lastIndex()));
        NpcTerrain terrain = navigation.terrain();
        Route route = navigation
                .finder()
                .find(
                        new CrowdedGrid(terrain.gridFor(body), taken, body.sizeCells(), !terrain.glides(body)),
                        body.x(),
                        body.y(),
                        rejoin.x(),
                        rejoin.y(),
                        (x, y) -> rejoin.is(x, y)
                                || (!Cell.of(body).is(x, y) && walk.goal().accepts(body, x, y)),
                        maxCells,
                        PathFinder.Quality.SHORTEST);
        navigation.footprints().discardGuesses();
        if (route.complete() && !route.steps().isEmpty() && route.steps().size() <= maxSteps) {
            Waypoints detour = Waypoints.of(Cell.of(body), route, rejoin);
            boolean rejoins = first <= path.lastIndex() && detour.end().equals(rejoin);
            walk.followDetour(rejoins ? path.withStart(detour, first) : detour, detour.lastIndex());
        } else {
            walk.noteFailedDetour();
        }
        return route.examinedCells() + taken.size();
    }

    /** The index of the first free cell of the path, from the one that the NPC aims at. It is past the end if none is. */
    private static int firstPastObstacles(Walk walk, Waypoints path, TakenCells taken) {
        int index = walk.aimIndex();
        while (index <= path.lastIndex()
                && taken.overlap(
                        path.get(index).x(), path.get(index).y(), walk.body().sizeCells())) {
            index++;
        }
        return index;
    }
}
