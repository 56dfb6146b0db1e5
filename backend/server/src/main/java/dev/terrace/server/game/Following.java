package dev.terrace.server.game;

import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.TerraceException;

/**
 * How an NPC follows another actor.
 *
 * @param distanceCells how near it comes: in steps on a grid, and from centre to centre under free movement
 * @param acrossLevels whether it takes stairs, and flies if it can; if not, it gives up when the other leaves its level
 */
public record Following(double distanceCells, boolean acrossLevels) {
    /** To the next cell, on one level. */
    public static final Following CLOSELY = new Following(1, false);

    public Following {
        if (!(distanceCells >= 0 && distanceCells <= SimLimits.MAX_FOLLOW_DISTANCE_CELLS)) {
            throw new TerraceException("the distance to follow at is " + distanceCells
                    + " cells, but must be from 0 to " + SimLimits.MAX_FOLLOW_DISTANCE_CELLS);
        }
    }

    public Following withDistanceCells(double distanceCells) {
        return new Following(distanceCells, acrossLevels);
    }

    public Following withAcrossLevels(boolean acrossLevels) {
        return new Following(distanceCells, acrossLevels);
    }
}
