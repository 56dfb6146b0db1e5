package dev.terrace.world.map;

import dev.terrace.world.TerraceException;

/**
 * How fast a layer scrolls: at 1 with the map, and at 0 not at all. It lies where it was drawn while the middle of the
 * screen is on the origin, which is in the level's pixels.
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
