package dev.terrace.play.internal.hud;

import dev.terrace.render.internal.quad.Argb;
import dev.terrace.world.internal.wall.WallCells;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.internal.wall.WallPolygon;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** Draws the walls that lie in one chunk into its square of the minimap. */
final class MinimapWalls {
    static final int DRAWN = 0xFFC9D4EA;
    private static final int UNDRAWN = 0x50000000;
    private static final long SIDE_SUBUNITS = (long) ChunkPos.SIDE_CELLS * Point.SUBUNITS_PER_CELL;
    private static final long TEXEL_SUBUNITS = SIDE_SUBUNITS / MinimapImage.SQUARE_TEXELS;

    /** A polygon, and how far its wall cell's corner is from the chunk's. */
    record Mark(WallPolygon polygon, long dx, long dy) {}

    private MinimapWalls() {}

    static List<Mark> find(WallCells walls, int chunkX, int chunkY) {
        WallGrid grid = walls.grid();
        long left = chunkX * SIDE_SUBUNITS;
        long top = chunkY * SIDE_SUBUNITS;
        List<Mark> marks = new ArrayList<>();
        for (int y = grid.cellOf(top); y <= grid.cellOf(top + SIDE_SUBUNITS - 1); y++) {
            for (int x = grid.cellOf(left); x <= grid.cellOf(left + SIDE_SUBUNITS - 1); x++) {
                for (WallPolygon polygon : walls.polygons(x, y)) {
                    marks.add(new Mark(polygon, grid.startOf(x) - left, grid.startOf(y) - top));
                }
            }
        }
        return marks;
    }

    static void paint(Mark mark, int[] texels) {
        WallPolygon polygon = mark.polygon();
        IntSummaryStatistics xs =
                IntStream.range(0, polygon.size()).map(polygon::x).summaryStatistics();
        IntSummaryStatistics ys =
                IntStream.range(0, polygon.size()).map(polygon::y).summaryStatistics();
        int colour = polygon.kind().isDrawn() ? DRAWN : UNDRAWN;
        for (int row = texelOf(mark.dy() + ys.getMin()); row <= texelOf(mark.dy() + ys.getMax()); row++) {
            for (int column = texelOf(mark.dx() + xs.getMin()); column <= texelOf(mark.dx() + xs.getMax()); column++) {
                if (polygon.covers(middleOf(column) - mark.dx(), middleOf(row) - mark.dy())) {
                    int at = row * MinimapImage.SQUARE_TEXELS + column;
                    texels[at] = Argb.over(colour, texels[at]);
                }
            }
        }
    }

    private static int texelOf(long subunits) {
        return (int) Math.max(0, Math.min(MinimapImage.SQUARE_TEXELS - 1, subunits / TEXEL_SUBUNITS));
    }

    private static long middleOf(int texel) {
        return texel * TEXEL_SUBUNITS + TEXEL_SUBUNITS / 2;
    }
}
