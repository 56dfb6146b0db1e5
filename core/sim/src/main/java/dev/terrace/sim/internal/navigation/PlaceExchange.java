package dev.terrace.sim.internal.navigation;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.motion.Motion;
import dev.terrace.sim.internal.motion.Pace;
import dev.terrace.sim.internal.move.ActorPlacer;
import dev.terrace.sim.internal.move.MoveOutcome;
import dev.terrace.sim.internal.path.Route;
import dev.terrace.sim.internal.path.StepGrid;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Moves an NPC into the place of others, and those into the room that it leaves, at once, so that no two ever overlap. */
final class PlaceExchange {
    /** How many cells are examined for the new place of an NPC that a larger one pushes aside. */
    private static final int MAX_EXAMINED_CELLS = 256;

    private final NavigationContext navigation;
    private final MapState state;
    private final ActorPlacer placer;

    PlaceExchange(NavigationContext navigation, ActorPlacer placer) {
        this.navigation = navigation;
        this.state = navigation.state();
        this.placer = placer;
    }

    /** Gets an NPC past those in a cell that it wants, none of which is larger. Returns false if the terrain forbids it. */
    boolean make(Body body, List<Body> blockers, Cell wanted) {
        return blockers.stream()
                .filter(blocker -> blocker.sizeCells() == body.sizeCells())
                .findFirst()
                .map(equal -> swap(body, equal))
                .orElseGet(() -> displace(body, blockers, wanted));
    }

    private boolean swap(Body one, Body other) {
        if (!canReach(one, other) || !canReach(other, one)) {
            return false;
        }
        Motion first = one.motion();
        Motion second = other.motion();
        put(one, second.centre());
        put(other, first.centre());
        return true;
    }

    private boolean canReach(Body body, Body other) {
        NpcTerrain terrain = navigation.terrain();
        StepGrid grid = terrain.gridFor(body);
        return terrain.glides(body)
                ? grid.canEnter(other.x(), other.y())
                        && terrain.isUnfenced(body, Cell.of(other))
                        && terrain.isUnobstructed(Cell.of(body), body.motion().centre(), other)
                : grid.isLineOpen(body.x(), body.y(), other.x(), other.y());
    }

    /** Has a large NPC take its step, and puts each smaller one in its way at the nearest place that is free then. */
    private boolean displace(Body body, List<Body> blockers, Cell wanted) {
        CellPos from = body.position();
        TakenCells taken = new TakenCells();
        taken.add(wanted, body.sizeCells());
        List<Cell> places = new ArrayList<>();
        state.bodies().lift(body, from);
        for (Body blocker : blockers) {
            Cell place = nearestFreePlace(blocker, taken, body.sizeCells() + blocker.sizeCells());
            if (place != null) {
                places.add(place);
                taken.add(place, blocker.sizeCells());
            }
        }
        state.bodies().place(body, from, body.flying());
        if (places.size() < blockers.size()) {
            return false;
        }
        for (int i = 0; i < blockers.size(); i++) {
            put(blockers.get(i), places.get(i).centre());
        }
        put(body, wanted.centre());
        return true;
    }

    private @Nullable Cell nearestFreePlace(Body body, TakenCells taken, int maxSteps) {
        Cell here = Cell.of(body);
        Route route = navigation
                .finder()
                .findNearest(
                        navigation.terrain().gridFor(body),
                        here.x(),
                        here.y(),
                        (x, y) -> !here.is(x, y)
                                && !taken.overlap(x, y, body.sizeCells())
                                && !navigation.footprints().collisions().isOccupied(body, x, y, body.z()),
                        MAX_EXAMINED_CELLS);
        return route.complete() && route.steps().size() <= maxSteps
                ? Waypoints.of(here, route, here).end()
                : null;
    }

    /** Moves an NPC to a point, and has it pay for the way as if it had gone there at its own speed. */
    private void put(Body body, Point to) {
        Point from = body.motion().centre();
        Pace pace = state.paceOf(body);
        Direction way =
                Objects.requireNonNullElse(Direction.nearest(to.x() - from.x(), to.y() - from.y()), body.facing());
        if (navigation.terrain().glides(body)) {
            body.face(way);
            body.spend((int) (body.shape().distanceToCore(to) / pace.steering().topSpeed()) + 1);
        } else {
            body.spendStep(way, pace);
        }
        navigation.footprints().discardGuesses();
        placer.carryOut(body, new MoveOutcome.Allowed(to.cell(body.z()), body.flying(), 0, null), Motion.restingAt(to));
    }
}
