package dev.terrace.world.map;

import dev.terrace.world.TerraceException;

/**
 * How fast a layer scrolls. With a factor of 1 it moves with the map, and with 0 it stays still. The layer lies where
 * its author drew it when the middle of the screen is at the origin, which is given in the level's pixels.
 */
public record Parallax(float factorX, float factorY, float originXPx, float originYPx) {
    public static final Parallax NONE = new Parallax(1, 1, 0, 0);

    public Parallax {
        if (!Double.isFinite((double) factorX + factorY + originXPx + originYPx)) {
            throw new TerraceException("a layer's parallax is not a finite number");
        }
    }

    public boolean scrollsWithMap() {
        return factorX == 1 && factorY == 1;
    }
}
