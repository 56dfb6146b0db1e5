package dev.terrace.sim.internal.motion;

import dev.terrace.world.internal.actor.Locomotion;
import dev.terrace.world.map.Movement;
import dev.terrace.world.space.Point;

/**
 * How fast an actor steps and steers. The server and the client's prediction both work it out here.
 *
 * @param stepMilliticks how long a step lasts, in thousandths of a tick
 */
public record Pace(int stepMilliticks, SteeringLimits steering) {
    public static final int TICKS_PER_SECOND = 20;
    public static final int MILLITICKS_PER_TICK = 1000;

    /**
     * The pace of an actor with a {@link Locomotion#speed}. Under free movement that is its top speed, and it steers a
     * cell and a half in the time of a step, so that even diagonal steps are not faster than steering. No actor takes
     * more than one step a tick.
     */
    public static Pace of(int speed, int worldStepTicks, Movement movement) {
        if (speed == Locomotion.WORLD_SPEED) {
            return new Pace(worldStepTicks * MILLITICKS_PER_TICK, SteeringLimits.of(worldStepTicks));
        }
        int cellMilliticks = TICKS_PER_SECOND * MILLITICKS_PER_TICK * Locomotion.SPEED_UNITS_PER_CELL / speed;
        int stepMilliticks = movement == Movement.FREE ? cellMilliticks * 3 / 2 : cellMilliticks;
        return new Pace(
                Math.max(MILLITICKS_PER_TICK, stepMilliticks),
                SteeringLimits.withTopSpeed(
                        speed * Point.SUBUNITS_PER_CELL / (Locomotion.SPEED_UNITS_PER_CELL * TICKS_PER_SECOND)));
    }

    /** How long a step lasts, rounded up to whole ticks. */
    public int stepTicks() {
        return (stepMilliticks + MILLITICKS_PER_TICK - 1) / MILLITICKS_PER_TICK;
    }

    /** The speed of a step along each axis on which it moves. */
    public long stepSubunitsPerSecond() {
        return (long) Point.SUBUNITS_PER_CELL * TICKS_PER_SECOND * MILLITICKS_PER_TICK / stepMilliticks;
    }
}
