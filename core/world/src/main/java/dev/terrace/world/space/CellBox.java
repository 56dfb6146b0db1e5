package dev.terrace.world.space;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;

/** A rectangle of cells. Both corners belong to it, so it is never empty. */
public record CellBox(int minX, int minY, int maxX, int maxY) {
    public CellBox {
        if (minX > maxX || minY > maxY) {
            throw new TerraceException(
                    "the box from " + minX + ", " + minY + " to " + maxX + ", " + maxY + " holds no cell");
        }
    }

    public boolean contains(int x, int y) {
        return x >= minX && x <= maxX && y >= minY && y <= maxY;
    }

    public boolean intersects(CellBox other) {
        return minX <= other.maxX && maxX >= other.minX && minY <= other.maxY && maxY >= other.minY;
    }

    public CellBox union(CellBox other) {
        return new CellBox(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY));
    }

    /** This box with a margin on each side, limited to the coordinate range. */
    public CellBox grownBy(int cells) {
        int edge = WorldLimits.MAX_COORDINATE_CELLS;
        return new CellBox(
                Math.max(minX - cells, -edge),
                Math.max(minY - cells, -edge),
                Math.min(maxX + cells, edge),
                Math.min(maxY + cells, edge));
    }

    public long widthCells() {
        return (long) maxX - minX + 1;
    }

    public long heightCells() {
        return (long) maxY - minY + 1;
    }
}
