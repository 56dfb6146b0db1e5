package dev.terrace.sim.internal.model;

import dev.terrace.sim.internal.motion.Motion;
import dev.terrace.world.actor.Status;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;

/** A live view of a player or an NPC. Read it between ticks, on the thread that ticks its map. */
public interface SimActor {
    int id();

    String name();

    String appearance();

    boolean isPlayer();

    /** False while it waits for the chunks at its destination, which its position then gives. Nobody sees it. */
    boolean isPlaced();

    /** The left column of its footprint. */
    int x();

    /** The top row of its footprint. */
    int y();

    int z();

    default CellPos position() {
        return new CellPos(x(), y(), z());
    }

    /** The exact centre and velocity of its top-left cell's worth. Only steering takes it off the middle of that cell. */
    Motion motion();

    /** The side of its square footprint. */
    int sizeCells();

    Direction facing();

    boolean flying();

    boolean canFly();

    boolean has(Status status);

    /** Whether it is placed, has no command pending, and may act on the next tick. */
    boolean isIdle();

    /** Grows whenever its place, flight, statuses or admissions change. */
    long viewpointVersion();
}
