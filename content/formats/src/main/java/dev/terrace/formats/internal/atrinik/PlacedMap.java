package dev.terrace.formats.internal.atrinik;

import dev.terrace.world.space.CellBox;

/** An Atrinik map with its position in the world, which is the cell of its top-left corner. */
record PlacedMap(AtrinikMap map, int x, int y, int z) {
    CellBox cells() {
        return new CellBox(x, y, x + map.widthCells() - 1, y + map.heightCells() - 1);
    }

    boolean holds(int cellX, int cellY) {
        return cellX >= x && cellY >= y && cellX < x + map.widthCells() && cellY < y + map.heightCells();
    }

    boolean overlaps(PlacedMap other) {
        return z == other.z && cells().intersects(other.cells());
    }

    /** The position that another map has if it adjoins this one on the given side. */
    PlacedMap beside(LinkDirection side, AtrinikMap other) {
        return new PlacedMap(
                other,
                x + side.dx * (side.dx > 0 ? map.widthCells() : other.widthCells()),
                y + side.dy * (side.dy > 0 ? map.heightCells() : other.heightCells()),
                z + side.dz);
    }
}
