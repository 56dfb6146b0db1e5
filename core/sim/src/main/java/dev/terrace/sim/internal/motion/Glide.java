package dev.terrace.sim.internal.motion;

import dev.terrace.world.internal.command.Command;
import dev.terrace.world.space.Point;
import java.util.function.Predicate;

/**
 * Moves a round body through one tick. It goes in strides that are short beside its radius, and each ends clear of all
 * obstacles or is not taken. So it cannot pass through anything, however thin that is and however fast it goes.
 */
public final class Glide {
    /** Small enough for a corridor of one cell. */
    public static final int RADIUS_SUBUNITS = 12 * Point.SUBUNITS_PER_UNIT;

    /** The limit on either axis, in subunits a tick. */
    public static final int MAX_SPEED = 1024 * Point.SUBUNITS_PER_CELL;

    private static final int STRIDE_SUBUNITS = RADIUS_SUBUNITS / 3;

    /** A push goes this much further than it must, so that rounding leaves the body clear. */
    private static final int SKIN_SUBUNITS = 2;

    /** In a sharp corner each wall pushes towards the other. After so many pushes the body stays where it was. */
    private static final int MAX_PUSHES = 6;

    private Glide() {}

    /** How many cells away, on either axis, something can be and still affect a body in a tick at this velocity. */
    public static int reachCells(Motion motion) {
        // Pushes can lengthen a stride, but never to a whole radius.
        return (strideCount(motion) + 2) * RADIUS_SUBUNITS / Point.SUBUNITS_PER_CELL + 1;
    }

    /** Where a tick of steering takes a body. Any thread may call. */
    public static Motion advance(Motion motion, Command.Steer steer, SteeringLimits handling, Obstacles obstacles) {
        return advance(handling.steer(motion, steer), obstacles, stride -> true);
    }

    /** Where its velocity takes a body in a tick. {@code goesOn} is shown the end of each stride, and can end it there. */
    public static Motion advance(Motion start, Obstacles obstacles, Predicate<Motion> goesOn) {
        Motion motion = new Motion(start.x(), start.y(), limited(start.velocityX()), limited(start.velocityY()));
        int strides = strideCount(motion);
        for (int i = 0; i < strides && !motion.isResting(); i++) {
            motion = stride(
                    motion, share(motion.velocityX(), i, strides), share(motion.velocityY(), i, strides), obstacles);
            if (!goesOn.test(motion)) {
                break;
            }
        }
        return motion;
    }

    private static int strideCount(Motion motion) {
        return (int) (Clearance.length(motion.velocityX(), motion.velocityY()) / STRIDE_SUBUNITS) + 1;
    }

    private static Motion stride(Motion from, long dx, long dy, Obstacles obstacles) {
        boolean keepsX = mayEnter(from, from.x() + dx, from.y(), obstacles);
        long x = keepsX ? from.x() + dx : from.x();
        boolean keepsY = mayEnter(from, x, from.y() + dy, obstacles);
        Motion to = new Motion(
                x, keepsY ? from.y() + dy : from.y(), keepsX ? from.velocityX() : 0, keepsY ? from.velocityY() : 0);

        Clearance gap = obstacles.nearest(to.x(), to.y(), RADIUS_SUBUNITS);
        for (int pushes = 0; gap != null && pushes < MAX_PUSHES; pushes++) {
            to = pushedOut(to, gap);
            gap = obstacles.nearest(to.x(), to.y(), RADIUS_SUBUNITS);
        }
        boolean isShort = Clearance.length(to.x() - from.x(), to.y() - from.y()) < RADIUS_SUBUNITS;
        return gap == null && isShort && mayEnter(from, to.x(), to.y(), obstacles)
                ? to
                : Motion.restingAt(from.centre());
    }

    /** What is left of the velocity runs along the obstacle. */
    private static Motion pushedOut(Motion motion, Clearance gap) {
        long depth = RADIUS_SUBUNITS + SKIN_SUBUNITS - gap.distance();
        long inwards =
                Math.min(0, (motion.velocityX() * gap.awayX() + motion.velocityY() * gap.awayY()) / Clearance.ONE);
        return new Motion(
                motion.x() + depth * gap.awayX() / Clearance.ONE,
                motion.y() + depth * gap.awayY() / Clearance.ONE,
                (int) (motion.velocityX() - inwards * gap.awayX() / Clearance.ONE),
                (int) (motion.velocityY() - inwards * gap.awayY() / Clearance.ONE));
    }

    private static boolean mayEnter(Motion from, long x, long y, Obstacles obstacles) {
        int cellX = Motion.cellOf(x);
        int cellY = Motion.cellOf(y);
        return (cellX == from.cellX() && cellY == from.cellY())
                || !obstacles.barred().contains(cellX, cellY);
    }

    /** The shares of all strides add up to the whole. */
    private static long share(long whole, int stride, int strides) {
        return whole * (stride + 1) / strides - whole * stride / strides;
    }

    private static int limited(int velocity) {
        return Math.max(-MAX_SPEED, Math.min(velocity, MAX_SPEED));
    }
}
