package dev.terrace.client.internal.media;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.world.internal.media.Turning;

/** The way that an actor's turning sprite points, which follows the actor smoothly. Angles are clockwise from east. */
final class Heading {
    /** It covers about two thirds of the way to a new heading in this time. */
    private static final double TURN_SECONDS = 0.06;

    /** A slower actor keeps its heading, since the last corrections of a stop may point anywhere. */
    private static final double MIN_CELLS_PER_SECOND = 0.3;

    /** An aim holds for this long whichever way the actor moves, so a game that keeps aiming lets a ship strafe. */
    private static final long AIM_HOLDS_NANOS = 400 * Animations.NANOS_PER_MS;

    /** An exact angle refines one of the eight facings if it is this near to it: a little over half way to the next. */
    private static final double NEAR_FACING_RADIANS = Math.toRadians(30);

    private final RemoteActor actor;
    private double radians = Double.NaN;
    private double courseRadians = Double.NaN;
    private double aimRadians = Double.NaN;
    private long aimNanos;
    private double lastXCells;
    private double lastYCells;
    private long lastNanos;

    Heading(RemoteActor actor) {
        this.actor = actor;
    }

    void aim(double radians, long nowNanos) {
        aimRadians = radians;
        aimNanos = nowNanos;
    }

    double update(Turning turning, long nowNanos) {
        double xCells = actor.x() + (double) actor.offsetXCells(nowNanos);
        double yCells = actor.y() + (double) actor.offsetYCells(nowNanos);
        double seconds = (double) (nowNanos - lastNanos) / Animations.NANOS_PER_MS / 1000;
        boolean isFirst = Double.isNaN(radians);
        if (!isFirst
                && actor.isMoving(nowNanos)
                && Math.hypot(xCells - lastXCells, yCells - lastYCells) > MIN_CELLS_PER_SECOND * seconds) {
            courseRadians = Math.atan2(yCells - lastYCells, xCells - lastXCells);
        }
        lastXCells = xCells;
        lastYCells = yCells;
        lastNanos = nowNanos;
        double goal = goal(turning, nowNanos);
        radians = isFirst ? goal : goal - shortWay(radians, goal) * Math.exp(-seconds / TURN_SECONDS);
        return radians;
    }

    /** An angle that is not known yet is NaN, which is near to nothing. */
    private double goal(Turning turning, long nowNanos) {
        double facing = Math.atan2(actor.facing().dy(), actor.facing().dx());
        if (turning == Turning.VELOCITY) {
            return Double.isNaN(courseRadians) ? facing : courseRadians;
        }
        if (!Double.isNaN(aimRadians) && (nowNanos - aimNanos < AIM_HOLDS_NANOS || isNear(aimRadians, facing))) {
            return aimRadians;
        }
        aimRadians = Double.NaN;
        return isNear(courseRadians, facing) ? courseRadians : facing;
    }

    private static boolean isNear(double radians, double facing) {
        return Math.abs(shortWay(radians, facing)) < NEAR_FACING_RADIANS;
    }

    private static double shortWay(double from, double to) {
        return Math.atan2(Math.sin(to - from), Math.cos(to - from));
    }
}
