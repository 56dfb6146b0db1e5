package dev.terrace.store.internal.stored;

import dev.terrace.world.tile.Tile;

record StoredTile(String type, int flips, int offsetXPx, int offsetYPx, int alpha) {
    static StoredTile of(Tile tile) {
        return new StoredTile(tile.type(), tile.flips(), tile.offsetXPx(), tile.offsetYPx(), tile.alpha());
    }

    Tile toTile() {
        return new Tile(type, flips, offsetXPx, offsetYPx, alpha);
    }
}
