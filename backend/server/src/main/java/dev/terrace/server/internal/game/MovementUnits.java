package dev.terrace.server.internal.game;

import dev.terrace.server.game.Velocity;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.sim.internal.motion.Pace;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.actor.Locomotion;
import dev.terrace.world.map.Movement;
import dev.terrace.world.space.Point;

/** Converts speeds and offsets between the API's cells and seconds and the simulation's whole numbers, and checks them. */
final class MovementUnits {
    private MovementUnits() {}

    /** A speed in the unit of {@link Locomotion#speed}. */
    static int speedOf(double cellsPerSecond) {
        double least = (double) SimLimits.MIN_SPEED_MILLICELLS_PER_SECOND / Locomotion.SPEED_UNITS_PER_CELL;
        int most = SimLimits.MAX_SPEED_MILLICELLS_PER_SECOND / Locomotion.SPEED_UNITS_PER_CELL;
        if (!(cellsPerSecond >= least && cellsPerSecond <= most)) {
            throw new TerraceException("a speed is " + cellsPerSecond + " cells a second, but must be from " + least
                    + " to " + most + (cellsPerSecond == 0 ? "; the status paralyzed holds an actor still" : ""));
        }
        return (int) Math.round(cellsPerSecond * Locomotion.SPEED_UNITS_PER_CELL);
    }

    static double cellsPerSecond(int speed, int worldStepTicks, Movement movement) {
        if (speed != Locomotion.WORLD_SPEED) {
            return (double) speed / Locomotion.SPEED_UNITS_PER_CELL;
        }
        Pace pace = Pace.of(speed, worldStepTicks, movement);
        return cellsOf(
                movement == Movement.FREE
                        ? (long) pace.steering().topSpeed() * Pace.TICKS_PER_SECOND
                        : pace.stepSubunitsPerSecond());
    }

    static Velocity velocityOf(Point subunitsPerSecond) {
        return new Velocity(cellsOf(subunitsPerSecond.x()), cellsOf(subunitsPerSecond.y()));
    }

    static Point pushOf(double dxCells, double dyCells) {
        if (!(Math.abs(dxCells) <= SimLimits.MAX_PUSH_CELLS && Math.abs(dyCells) <= SimLimits.MAX_PUSH_CELLS)) {
            throw new TerraceException("a push is by " + dxCells + ", " + dyCells
                    + " cells, but must be an offset of at most " + SimLimits.MAX_PUSH_CELLS + " cells on either axis");
        }
        return new Point(subunitsOf(dxCells), subunitsOf(dyCells));
    }

    static long subunitsOf(double cells) {
        return Math.round(cells * Point.SUBUNITS_PER_CELL);
    }

    private static double cellsOf(long subunits) {
        return (double) subunits / Point.SUBUNITS_PER_CELL;
    }
}
