package dev.terrace.store.internal.stored;

import dev.terrace.world.space.CellPos;

record StoredCell(int x, int y, int z) {
    static StoredCell of(CellPos cell) {
        return new StoredCell(cell.x(), cell.y(), cell.z());
    }

    CellPos toCell() {
        return new CellPos(x, y, z);
    }
}
