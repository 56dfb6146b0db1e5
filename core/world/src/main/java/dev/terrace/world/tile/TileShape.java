package dev.terrace.world.tile;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import java.util.List;

/**
 * A collision shape of a tile. Wherever an import or an edit puts the tile, the shape becomes a wall that is not drawn.
 *
 * @param closed whether it is a polygon, and not a line
 */
public record TileShape(List<Vertex> vertices, boolean closed) {
    /** A point, in pixels from the top-left corner of the tile's picture. */
    public record Vertex(double xPx, double yPx) {
        public Vertex {
            if (!(Math.max(Math.abs(xPx), Math.abs(yPx)) <= WorldLimits.MAX_IMAGE_SIDE_PX)) {
                throw new TerraceException("a collision shape reaches more than " + WorldLimits.MAX_IMAGE_SIDE_PX
                        + " pixels from its tile");
            }
        }
    }

    public TileShape {
        vertices = List.copyOf(vertices);
        WorldLimits.checkRange(
                "the number of a collision shape's vertices", vertices.size(), 2, WorldLimits.MAX_TILE_SHAPE_VERTICES);
    }
}
