package dev.terrace.formats.internal.atrinik;

import dev.terrace.world.space.CellBox;

/** A map at its place in the stack, by the cell of its top-left corner. */
record Plot(MapFile map, int x, int y, int z) {
    CellBox cells() {
        return new CellBox(x, y, x + map.widthCells() - 1, y + map.heightCells() - 1);
    }

    boolean holds(int cellX, int cellY) {
        return cellX >= x && cellY >= y && cellX < x + map.widthCells() && cellY < y + map.heightCells();
    }

    boolean overlaps(Plot other) {
        return z == other.z && cells().intersects(other.cells());
    }

    /** Where another map lies if it is on one side of this. */
    Plot beside(Side side, MapFile other) {
        return new Plot(
                other,
                x + side.dx * (side.dx > 0 ? map.widthCells() : other.widthCells()),
                y + side.dy * (side.dy > 0 ? map.heightCells() : other.heightCells()),
                z + side.dz);
    }
}
