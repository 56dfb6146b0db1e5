package dev.terrace.sim.internal.model;

import dev.terrace.sim.internal.motion.Motion;
import dev.terrace.world.actor.Status;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;

/** A live view of a player or an NPC. Read it between ticks, on the thread that ticks its map. */
public interface SimActor {
    int id();

    String name();

    String appearance();

    boolean isPlayer();

    /**
     * Whether it is on the map. While it waits for the chunks at its destination it is not, and nobody sees it. Its
     * position is then that destination.
     */
    boolean isPlaced();

    /** The left column of its footprint. */
    int x();

    /** The top row of its footprint. */
    int y();

    int z();

    default CellPos position() {
        return new CellPos(x(), y(), z());
    }

    /**
     * Its exact centre and velocity, or for a large actor those of its top-left cell. Only steering takes it off the
     * middle of its cell.
     */
    Motion motion();

    /** The length of each side of its square footprint. */
    int sizeCells();

    Direction facing();

    /** The speed that it has been given, as in {@link Locomotion#speed}. */
    int speed();

    /** How fast it moves now, in subunits a second. A step counts as a movement for as long as it lasts. */
    Point velocity();

    /** The {@link CellFlags} of the terrains that it can stand on. */
    int terrains();

    boolean flying();

    boolean canFly();

    boolean has(Status status);

    /** Whether it is placed, has no command pending, and may act on the next tick. */
    boolean isIdle();

    /**
     * A counter that grows whenever its place, flight, statuses or admissions change, and with them what it may see.
     */
    long viewpointVersion();

    /** How many changes it has taken in since it joined. */
    long changeCount();
}
