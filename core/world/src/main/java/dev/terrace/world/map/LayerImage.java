package dev.terrace.world.map;

import dev.terrace.world.WorldLimits;

/**
 * A picture that belongs to no cell, such as a backdrop. It has no effect on the rules.
 *
 * @param type the name of the tile type whose picture is stretched over the box; the box is in the level's pixels
 * @param repeatsX whether it is repeated without end to the left and to the right
 */
public record LayerImage(String type, int xPx, int yPx, int widthPx, int heightPx, boolean repeatsX, boolean repeatsY) {
    public LayerImage {
        WorldLimits.checkName("a tile type's name", type);
        WorldLimits.checkRange("an image's width", widthPx, 1, WorldLimits.MAX_LAYER_IMAGE_SIDE_PX);
        WorldLimits.checkRange("an image's height", heightPx, 1, WorldLimits.MAX_LAYER_IMAGE_SIDE_PX);
    }
}
