package dev.terrace.play.internal.view;

import dev.terrace.client.internal.terrain.KnownChunk;
import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.render.internal.scene.SceneActor;
import dev.terrace.render.internal.view.Projection;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Tile;

/** Finds out whether terrain is drawn in front of an actor, by following the line from its head to the viewer. */
final class TerrainOcclusion {
    /** Heights over an actor's floor, in levels. */
    private static final double HEAD = 0.5;

    private static final double FLYERS_HEAD = 0.75;
    private static final double STEP = 0.25;

    private final KnownMap map;
    private final ShownLevels levels;

    TerrainOcclusion(KnownMap map, ShownLevels levels) {
        this.map = map;
        this.levels = levels;
    }

    boolean covers(SceneActor actor, Projection projection) {
        double x = (double) actor.x / Point.SUBUNITS_PER_CELL + actor.sizeCells / 2.0;
        double y = (double) actor.y / Point.SUBUNITS_PER_CELL + actor.sizeCells / 2.0;
        if (!projection.isIsometric() && isUnderOverheadLayer((int) Math.floor(x), (int) Math.floor(y), actor.z)) {
            return true;
        }
        double xPerLevel = projection.moveXCells(0, projection.liftPx());
        double yPerLevel = projection.moveYCells(0, projection.liftPx());
        double head = actor.flying ? FLYERS_HEAD : HEAD;
        for (int step = 1; actor.z + head + step * STEP < levels.top() + 1; step++) {
            double height = head + step * STEP;
            int cellX = (int) Math.floor(x + step * STEP * xPerLevel);
            int cellY = (int) Math.floor(y + step * STEP * yPerLevel);
            int z = actor.z + (int) height;
            int flags = levels.cutaway().removes(cellX, cellY, z) ? 0 : map.flags(cellX, cellY, z);
            boolean passesFloor = height == Math.floor(height) && CellFlags.closesBoundary(flags);
            if (passesFloor || (projection.isIsometric() && (flags & CellFlags.OPAQUE) != 0)) {
                return true;
            }
        }
        return false;
    }

    /** A treetop or an arch hides only part of an actor, so the cell that its head is drawn in must be covered too. */
    private boolean isUnderOverheadLayer(int x, int y, int z) {
        return hasOverheadTile(x, y, z) && hasOverheadTile(x, y - 1, z);
    }

    private boolean hasOverheadTile(int x, int y, int z) {
        Level level = map.definitions().level(z);
        KnownChunk known = map.chunks().content(ChunkPos.keyContaining(x, y, z));
        for (int i = 0; level != null && known != null && i < level.layers().size(); i++) {
            Layer layer = level.layers().get(i);
            boolean hides = layer.depth() == Layer.Depth.ABOVE_ACTORS
                    && layer.visible()
                    && !layer.solid()
                    && layer.style().blend() == Layer.Blend.NORMAL
                    && layer.style().tintArgb() >>> 24 == Tile.FULL_ALPHA;
            if (hides
                    && !known.chunk().get(layer.id(), ChunkPos.cellIndex(x, y)).isEmpty()) {
                return true;
            }
        }
        return false;
    }
}
