package dev.terrace.sim.internal.navigation;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.motion.BodyShape;
import dev.terrace.world.actor.Refusal;
import dev.terrace.world.space.Direction;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Begins steps that are glided, from the middle of one cell to the middle of the next. The cell is reserved meanwhile.
 * Round bodies that all press towards one gap wedge each other, and taking turns for cells prevents that.
 */
final class GlidingStepper implements Stepper {
    private final NavigationContext navigation;

    GlidingStepper(NavigationContext navigation) {
        this.navigation = navigation;
    }

    @Override
    public @Nullable Refusal step(Walk walk, Direction way) {
        Body body = walk.body();
        if (!navigation.terrain().gridFor(body).canMove(body.x(), body.y(), way)) {
            return Refusal.BLOCKED;
        }
        if (!blockersOf(body, way).isEmpty()) {
            return Refusal.OCCUPIED;
        }
        walk.reserve(Cell.of(body).step(way));
        return null;
    }

    /** On a diagonal a body can slide past one neighbour, but it does not fit between two. */
    @Override
    public List<Body> blockersOf(Body body, Direction way) {
        Cell here = Cell.of(body);
        List<Body> near = navigation.neighbours(body, body.footprint().grownBy(2));
        List<Body> ahead = holdersOf(here.step(way), near);
        if (!ahead.isEmpty() || !way.isDiagonal()) {
            return ahead;
        }
        List<Body> left = holdersOf(here.step(way.turned(-1)), near);
        return left.isEmpty() ? left : holdersOf(here.step(way.turned(1)), near);
    }

    private List<Body> holdersOf(Cell cell, List<Body> near) {
        BodyShape shape = new BodyShape(cell.centre(), 1);
        List<Body> holders = new ArrayList<>();
        for (Body other : near) {
            if (!other.footprint().grownBy(1).contains(cell.x(), cell.y())) {
                // It can neither have reserved the cell nor overhang it.
                continue;
            }
            Cell reserved = navigation.walks().reservationOf(other);
            if (cell.equals(reserved)
                    || other.footprint().contains(cell.x(), cell.y())
                    || (reserved == null && shape.overlaps(other.shape()))) {
                holders.add(other);
            }
        }
        return holders;
    }
}
