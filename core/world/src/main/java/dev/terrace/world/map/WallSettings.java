package dev.terrace.world.map;

import dev.terrace.world.WorldLimits;

/**
 * How a level's walls are cut up and sent. A 0 leaves the choice to the engine.
 *
 * @param cellUnits the side of a wall cell in world units
 * @param cellsPerTick how many wall cells, of all levels together, a player on this level is sent in a tick. The
 *     default is 5 on an open level and 1 under fog
 * @param sharedScope whether, under fog, a player is also sent the walls near the others of its team
 */
public record WallSettings(int cellUnits, int cellsPerTick, boolean sharedScope) {
    public static final WallSettings DEFAULT = new WallSettings(0, 0, false);

    public WallSettings {
        if (cellUnits != 0) {
            WorldLimits.checkRange(
                    "a wall cell's size", cellUnits, WorldLimits.MIN_WALL_CELL_UNITS, WorldLimits.MAX_WALL_CELL_UNITS);
        }
        WorldLimits.checkRange("the wall cells sent in a tick", cellsPerTick, 0, WorldLimits.MAX_WALL_CELLS_PER_TICK);
    }

    public WallSettings withCellUnits(int cellUnits) {
        return new WallSettings(cellUnits, cellsPerTick, sharedScope);
    }

    public WallSettings withCellsPerTick(int cellsPerTick) {
        return new WallSettings(cellUnits, cellsPerTick, sharedScope);
    }

    public WallSettings withSharedScope(boolean sharedScope) {
        return new WallSettings(cellUnits, cellsPerTick, sharedScope);
    }
}
