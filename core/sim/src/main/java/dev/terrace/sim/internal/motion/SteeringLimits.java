package dev.terrace.sim.internal.motion;

import dev.terrace.world.internal.command.Command;
import dev.terrace.world.space.Point;

/**
 * How fast a body can go, and how quickly steering changes its velocity.
 *
 * @param topSpeed in subunits a tick
 * @param acceleration the most that its velocity changes in a tick, which applies to braking too
 */
public record SteeringLimits(int topSpeed, int acceleration) {
    private static final int TICKS_TO_TOP_SPEED = 4;

    /**
     * The limits for a world. Top speed is a cell and a half in the time of a step, so that even diagonal steps are not
     * faster than steering.
     */
    public static SteeringLimits of(int stepTicks) {
        return withTopSpeed(3 * Point.SUBUNITS_PER_CELL / (2 * stepTicks));
    }

    static SteeringLimits withTopSpeed(int topSpeed) {
        return new SteeringLimits(topSpeed, topSpeed / TICKS_TO_TOP_SPEED);
    }

    /** Applies one tick of steering to a body's velocity, and leaves its position alone. */
    public Motion steer(Motion motion, Command.Steer steer) {
        long fullThrust = Math.max(Command.Steer.FULL, Clearance.length(steer.x(), steer.y()));
        long changeX = (long) topSpeed * steer.x() / fullThrust - motion.velocityX();
        long changeY = (long) topSpeed * steer.y() / fullThrust - motion.velocityY();
        long wanted = Math.max(acceleration, Clearance.length(changeX, changeY));
        return new Motion(motion.x(), motion.y(), (int) (motion.velocityX() + changeX * acceleration / wanted), (int)
                (motion.velocityY() + changeY * acceleration / wanted));
    }
}
