package dev.terrace.world.space;

import dev.terrace.world.WorldLimits;

/** A cell of a map: x and y in tiles, on level z. */
public record CellPos(int x, int y, int z) {
    public static final CellPos ORIGIN = new CellPos(0, 0, 0);

    public CellPos {
        WorldLimits.checkRange("x", x, -WorldLimits.MAX_COORDINATE_CELLS, WorldLimits.MAX_COORDINATE_CELLS);
        WorldLimits.checkRange("y", y, -WorldLimits.MAX_COORDINATE_CELLS, WorldLimits.MAX_COORDINATE_CELLS);
        WorldLimits.checkRange("the level", z, -WorldLimits.MAX_LEVEL, WorldLimits.MAX_LEVEL);
    }

    public CellPos plus(int dx, int dy, int dz) {
        return new CellPos(x + dx, y + dy, z + dz);
    }

    public CellPos step(Direction direction) {
        return plus(direction.dx(), direction.dy(), 0);
    }

    public ChunkPos chunk() {
        return ChunkPos.containing(x, y, z);
    }

    /** This cell's row-by-row index in its chunk. */
    public int indexInChunk() {
        return ChunkPos.cellIndex(x, y);
    }

    @Override
    public String toString() {
        return x + " " + y + " " + z;
    }
}
