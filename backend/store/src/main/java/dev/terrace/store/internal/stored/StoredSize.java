package dev.terrace.store.internal.stored;

import dev.terrace.world.map.PixelSize;

record StoredSize(int widthPx, int heightPx) {
    static StoredSize of(PixelSize size) {
        return new StoredSize(size.widthPx(), size.heightPx());
    }

    PixelSize toSize() {
        return new PixelSize(widthPx, heightPx);
    }
}
