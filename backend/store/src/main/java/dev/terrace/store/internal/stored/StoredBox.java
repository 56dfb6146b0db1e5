package dev.terrace.store.internal.stored;

import dev.terrace.world.space.CellBox;

/** A rectangle of cells, with its edges included. */
record StoredBox(int minX, int minY, int maxX, int maxY) {
    static StoredBox of(CellBox box) {
        return new StoredBox(box.minX(), box.minY(), box.maxX(), box.maxY());
    }

    CellBox toBox() {
        return new CellBox(minX, minY, maxX, maxY);
    }
}
