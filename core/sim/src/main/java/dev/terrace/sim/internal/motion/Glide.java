package dev.terrace.sim.internal.motion;

import dev.terrace.world.internal.command.Command;
import dev.terrace.world.space.Point;
import java.util.function.Predicate;

/**
 * Moves a round body through one tick. The tick is divided into strides that are short compared with the body's radius,
 * and a stride that does not end clear of all obstacles is not taken. The body therefore cannot pass through anything,
 * however thin the obstacle or fast the body.
 */
public final class Glide {
    /** The radius of a body. It is small enough for a corridor that is one cell wide. */
    public static final int RADIUS_SUBUNITS = 12 * Point.SUBUNITS_PER_UNIT;

    /** The greatest speed on either axis, in subunits a tick. */
    public static final int MAX_SPEED = 1024 * Point.SUBUNITS_PER_CELL;

    private static final int STRIDE_SUBUNITS = RADIUS_SUBUNITS / 3;

    /**
     * A body is pushed this much further out of an obstacle than it needs, so that it is still clear after rounding.
     */
    private static final int SKIN_SUBUNITS = 2;

    /** In a sharp corner, each wall pushes the body into the other. After this many pushes it stays where it was. */
    private static final int MAX_PUSHES = 6;

    private Glide() {}

    /** How many cells away, on either axis, something can be and still affect a body in a tick at this velocity. */
    public static int reachCells(Motion motion) {
        // Pushes can lengthen a stride, but never to a whole radius.
        return (strideCount(motion) + 2) * RADIUS_SUBUNITS / Point.SUBUNITS_PER_CELL + 1;
    }

    /** Returns where one tick of steering takes a body. It may be called from any thread. */
    public static Motion advance(Motion motion, Command.Steer steer, SteeringLimits limits, Obstacles obstacles) {
        return advance(limits.steer(motion, steer), obstacles, stride -> true);
    }

    /**
     * Returns where its velocity takes a body in one tick. {@code goesOn} is given the end of each stride, and returns
     * false to stop the body there.
     */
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

    /** Pushes a body out of an obstacle, and keeps only the part of its velocity that runs along the obstacle. */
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
                || (EdgeRules.letStep(obstacles.edges(), from.cellX(), from.cellY(), cellX, cellY)
                        && !obstacles.barred().contains(cellX, cellY));
    }

    /** One stride's share of a distance, rounded so that the shares of all strides add up to the whole. */
    private static long share(long whole, int stride, int strides) {
        return whole * (stride + 1) / strides - whole * stride / strides;
    }

    private static int limited(int velocity) {
        return Math.max(-MAX_SPEED, Math.min(velocity, MAX_SPEED));
    }
}
