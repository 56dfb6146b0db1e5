package dev.terrace.render.internal.mesh;

import dev.terrace.render.internal.quad.SortKey;
import dev.terrace.render.internal.view.Projection;
import dev.terrace.world.internal.grid.GridGeometry;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Layout;
import dev.terrace.world.space.ChunkPos;
import java.util.List;

/** Meshes a chunk's tiles in their source's own projection. */
final class AuthoredTileMesher {
    private static final int LAST = ChunkPos.SIDE_CELLS - 1;

    private AuthoredTileMesher() {}

    static boolean isLeftward(Grid grid) {
        return hasOrder(grid) && (grid.order() == Grid.DrawOrder.LEFT_DOWN || grid.order() == Grid.DrawOrder.LEFT_UP);
    }

    static void mesh(TileQuads quads, ResolvedLayer resolved, Grid grid) {
        Projection projection = quads.projection();
        GridGeometry lattice = projection.lattice();
        ShownLayer layer = resolved.layer();
        int pass = quads.passOf(layer, layer.slot());
        // Whatever the grid's order, what is lower on the screen must be in front of an actor who is higher.
        boolean upward = isUpward(grid) && layer.depth() != Layer.Depth.WITH_ACTORS;
        boolean leftward = isLeftward(grid);
        // A row of diamonds is a diagonal, which comes from left to right if the cells are taken from the last y.
        boolean fromLastY = upward || grid.layout() instanceof Layout.Isometric;
        for (int step = 0; step < ChunkPos.CELLS; step++) {
            int y = fromLastY ? LAST - (step >> ChunkPos.SHIFT) : step >> ChunkPos.SHIFT;
            int x = leftward ? LAST - (step & LAST) : step & LAST;
            List<ResolvedTile> stack = resolved.at(ChunkPos.cellIndex(x, y));
            for (int i = 0; i < stack.size(); i++) {
                double row = projection.footRow(x + 0.5, y + 0.5, 1);
                long key = upward ? SortKey.upward(pass, row) : SortKey.of(pass, row, layer.slot());
                double topPx = lattice.pictureBottomPx(x, y) - grid.cell().heightPx();
                quads.setCell(x, y);
                quads.pin(stack.get(i), lattice.pictureLeftPx(x, y), topPx, 0, key);
            }
        }
    }

    private static boolean isUpward(Grid grid) {
        return hasOrder(grid) && (grid.order() == Grid.DrawOrder.RIGHT_UP || grid.order() == Grid.DrawOrder.LEFT_UP);
    }

    private static boolean hasOrder(Grid grid) {
        return grid.layout() instanceof Layout.Orthogonal || grid.layout() instanceof Layout.Oblique;
    }
}
