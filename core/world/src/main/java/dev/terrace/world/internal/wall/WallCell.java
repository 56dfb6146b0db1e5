package dev.terrace.world.internal.wall;

import dev.terrace.world.TerraceException;
import dev.terrace.world.space.Point;
import java.util.List;

/**
 * The part of a level's walls that lies in one square of its {@link WallGrid}. Its polygons do not overlap. Only those
 * whose kind {@link WallKind#isDrawn is drawn} are painted; the others still block.
 */
public record WallCell(WallGrid grid, int x, int y, List<WallPolygon> polygons) {
    public WallCell {
        polygons = List.copyOf(polygons);
        for (WallPolygon polygon : polygons) {
            if (!polygon.liesWithin(grid.sideSubunits())) {
                throw new TerraceException("a polygon sticks out of wall cell " + x + ", " + y);
            }
        }
    }

    public long key() {
        return WallGrid.key(x, y);
    }

    /** Its top-left corner, from which the vertices of its polygons are measured. */
    public Point origin() {
        return new Point(grid.startOf(x), grid.startOf(y));
    }

    public boolean isEmpty() {
        return polygons.isEmpty();
    }

    public double areaSquareUnits() {
        return polygons.stream().mapToDouble(WallPolygon::areaSquareUnits).sum();
    }
}
