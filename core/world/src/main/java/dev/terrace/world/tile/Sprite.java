package dev.terrace.world.tile;

import dev.terrace.world.WorldLimits;
import java.util.List;

/**
 * How an actor looks. Each list has four pictures, facing north, east, south and west on the screen. A picture
 * stands with the middle of its bottom edge on the middle of the bottom edge of the actor's cell.
 *
 * @param cellPx how many of its pixels span one cell, so that it fits a map of any tile size
 */
public record Sprite(String name, int cellPx, List<Picture> standing, List<Picture> walking, List<Picture> flying) {
    public Sprite {
        standing = fourWays(standing);
        walking = fourWays(walking);
        flying = fourWays(flying);
    }

    private static List<Picture> fourWays(List<Picture> pictures) {
        WorldLimits.checkRange("the number of a sprite's facings", pictures.size(), 4, 4);
        return List.copyOf(pictures);
    }
}
