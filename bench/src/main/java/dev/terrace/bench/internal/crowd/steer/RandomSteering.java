package dev.terrace.bench.internal.crowd.steer;

import dev.terrace.world.internal.command.Command;
import dev.terrace.world.space.Point;
import java.util.SplittableRandom;

/**
 * Steers as a player with a stick or a mouse does. It keeps to one plan for a second on average: half of them are straight
 * runs at any angle, 35% are curves and 15% are stops. It turns back at the field's edge, and takes no heed of other players.
 */
final class RandomSteering {
    private static final int MEAN_PLAN_TICKS = 20;
    private static final int STOP_PERCENT = 15;
    private static final int CURVE_PERCENT = 35;
    private static final double MAX_TURN_PER_TICK = Math.toRadians(10);

    private final SplittableRandom random;
    private final int sideSubunits;
    private double heading;
    private double turnPerTick;
    private boolean stopped = true;

    RandomSteering(long seed, int sideCells) {
        random = new SplittableRandom(seed);
        sideSubunits = sideCells * Point.SUBUNITS_PER_CELL;
    }

    /** Lets a tick pass for a player at this place. */
    void tick(int x, int y) {
        if (random.nextInt(MEAN_PLAN_TICKS) == 0) {
            int kind = random.nextInt(100);
            stopped = kind < STOP_PERCENT;
            turnPerTick = kind >= 100 - CURVE_PERCENT ? random.nextDouble(-MAX_TURN_PER_TICK, MAX_TURN_PER_TICK) : 0;
            heading = random.nextDouble(2 * Math.PI);
        }
        heading += turnPerTick;
        if (leavesField(x, Math.cos(heading))) {
            heading = Math.PI - heading;
        }
        if (leavesField(y, Math.sin(heading))) {
            heading = -heading;
        }
    }

    boolean isStopped() {
        return stopped;
    }

    int thrustX() {
        return (int) Math.round(Command.Steer.FULL * Math.cos(heading));
    }

    int thrustY() {
        return (int) Math.round(Command.Steer.FULL * Math.sin(heading));
    }

    private boolean leavesField(int coordinate, double way) {
        return (way < 0 ? coordinate : sideSubunits - coordinate) < Point.SUBUNITS_PER_CELL;
    }
}
