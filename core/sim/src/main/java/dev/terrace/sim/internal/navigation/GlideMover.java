package dev.terrace.sim.internal.navigation;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.motion.BodyShape;
import dev.terrace.sim.internal.move.FreeMovement;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import java.util.List;
import java.util.Objects;

/**
 * Moves an NPC under free movement, a little in each tick. With nobody near, it goes in straight lines at any angle. Among
 * other actors it glides from cell to cell, and so keeps to the same rules for crowds as on a grid.
 */
final class GlideMover implements Mover {
    /** An NPC is among others if one has a cell within this distance of its own. */
    private static final int CROWDED_CELLS = 2;

    /** A glide is held up if it gains less than its speed divided by this. */
    private static final int HELD_UP_DIVISOR = 8;

    private final NavigationContext navigation;
    private final FreeMovement freeMovement;
    private final CrowdRules crowd;
    private final StepMover steps;

    GlideMover(NavigationContext navigation, FreeMovement freeMovement, CrowdRules crowd) {
        this.navigation = navigation;
        this.freeMovement = freeMovement;
        this.crowd = crowd;
        this.steps = new StepMover(navigation.terrain(), new GlidingStepper(navigation), crowd);
    }

    @Override
    public void move(Walk walk) {
        Body body = walk.body();
        walk.setCrowded(isCrowded(walk));
        if (!walk.isCrowded()) {
            walk.reserve(null);
            moveAlone(walk);
            return;
        }
        Cell reserved = walk.reservation();
        if (reserved == null) {
            steps.move(walk);
        } else if (reserved.is(body.x(), body.y()) && distanceTo(body, reserved) < speedOf(body)) {
            // Beginning the next step now keeps its speed even.
            steps.moveIfFree(walk);
        }
        if (body.isReady()) {
            glideStep(walk);
        }
    }

    @Override
    public void moveWithoutPath(Walk walk) {
        if (walk.reservation() == null) {
            steps.moveWithoutPath(walk);
        }
        glideStep(walk);
    }

    /** A follower closes the last gap to its target directly, since the middle of a cell may not be near enough. */
    private boolean isCrowded(Walk walk) {
        Body body = walk.body();
        MapState state = navigation.state();
        return !state.levels().map().actorsOverlap()
                && state.bodies().hasNeighbour(body, CROWDED_CELLS)
                && !walk.goal().accepts(body, body.x(), body.y());
    }

    private void moveAlone(Walk walk) {
        Body body = walk.body();
        boolean keepsAim = walk.hasFreshAim() && distanceTo(body, walk.aim()) > 0;
        if (!keepsAim && !walk.chooseAim(cell -> navigation.terrain().letsGlide(body, cell))) {
            walk.breakPath();
        } else if (glideTo(body, walk.aim())) {
            walk.noteMove();
        } else if (!walk.isAtEndOfPath() && walk.ticksWithoutProgress() >= navigation.ticksOfSteps(body, 1)) {
            walk.breakPath();
            walk.pause(navigation.ticksOfSteps(body, 1));
        }
    }

    /** Glides on towards the cell that it has reserved, or else to the middle of its own. */
    private void glideStep(Walk walk) {
        Body body = walk.body();
        Cell reserved = walk.reservation();
        Cell to = reserved == null ? Cell.of(body) : reserved;
        boolean moved = glideTo(body, to);
        if (!moved || distanceTo(body, to) == 0) {
            walk.reserve(null);
        }
        if (walk.path() == null) {
            return;
        }
        walk.noteMove();
        if (!moved && reserved != null) {
            List<Body> blockers = touchingAhead(body, to);
            if (blockers.isEmpty()) {
                walk.breakPath();
            } else {
                crowd.resolve(walk, blockers, to);
            }
        }
    }

    /** Moves for one tick towards the middle of a cell, and returns whether it got any way there. */
    private boolean glideTo(Body body, Cell to) {
        long distance = distanceTo(body, to);
        if (distance == 0) {
            return false;
        }
        long dx = to.centre().x() - body.motion().x();
        long dy = to.centre().y() - body.motion().y();
        long stride = Math.min(distance, speedOf(body));
        if (!to.is(body.x(), body.y())) {
            body.face(Objects.requireNonNull(Direction.nearest(dx, dy)));
        }
        freeMovement.slide(body, (int) (dx * stride / distance), (int) (dy * stride / distance), StopRule.PATH);
        return HELD_UP_DIVISOR * (distance - distanceTo(body, to)) >= stride;
    }

    /** The actors that an NPC would overlap a little farther on its way to a cell. */
    private List<Body> touchingAhead(Body body, Cell to) {
        Point centre = body.motion().centre();
        BodyShape ahead = new BodyShape(
                new Point(
                        (3 * centre.x() + to.centre().x()) / 4,
                        (3 * centre.y() + to.centre().y()) / 4),
                1);
        List<Body> near = navigation.neighbours(body, body.footprint().grownBy(CROWDED_CELLS));
        near.removeIf(other -> !ahead.overlaps(other.shape()));
        return near;
    }

    private int speedOf(Body body) {
        return navigation.state().paceOf(body).steering().topSpeed();
    }

    private static long distanceTo(Body body, Cell cell) {
        return body.shape().distanceToCore(cell.centre());
    }
}
