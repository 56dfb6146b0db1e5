package dev.terrace.render.internal.mesh;

import dev.terrace.render.internal.quad.Band;
import dev.terrace.render.internal.quad.SortKey;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.space.ChunkPos;
import java.util.List;

/** Meshes a chunk's tiles as they look from above. */
final class TopDownTiles {
    private static final int LAST = ChunkPos.SIDE_CELLS - 1;

    private TopDownTiles() {}

    static boolean isLeftward(Grid.DrawOrder order) {
        return order == Grid.DrawOrder.LEFT_DOWN || order == Grid.DrawOrder.LEFT_UP;
    }

    /** The key of something in a layer, whose bottom edge is at a row. */
    static long key(Shapes shapes, Layer.Depth depth, int slot, double row, boolean upward) {
        if (depth == Layer.Depth.WITH_ACTORS) {
            // Whatever the grid's order, what is lower on the screen must be in front of an actor who is higher.
            return SortKey.of(shapes.pass(Band.ACTORS, 0), row, slot);
        }
        int pass = shapes.pass(depth == Layer.Depth.BELOW_ACTORS ? Band.GROUND : Band.OVERHEAD, slot);
        return upward ? SortKey.upward(pass, row) : SortKey.of(pass, row, 0);
    }

    static void mesh(Shapes shapes, LayerLooks layer, Grid.DrawOrder order) {
        boolean upward = order == Grid.DrawOrder.RIGHT_UP || order == Grid.DrawOrder.LEFT_UP;
        boolean leftward = isLeftward(order);
        for (int row = 0; row <= LAST; row++) {
            int y = upward ? LAST - row : row;
            long key = key(shapes, layer.depth(), layer.slot(), y + 1, upward);
            for (int column = 0; column <= LAST; column++) {
                int x = leftward ? LAST - column : column;
                List<Look> looks = layer.at(ChunkPos.cellIndex(x, y));
                for (int i = 0; i < looks.size(); i++) {
                    shapes.lay(looks.get(i), x, y, 0, key);
                }
            }
        }
    }
}
