package dev.terrace.render.internal.mesh;

import dev.terrace.render.internal.quad.DrawBand;
import dev.terrace.render.internal.quad.SortKey;
import dev.terrace.render.internal.view.Projection;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.TileTypes;
import java.util.List;

/** Meshes the objects that are anchored in one chunk. */
final class ObjectMesher {
    private final TileQuads quads;
    private final Projection projection;
    private final ChunkPos pos;
    private final Point corner;
    private final List<ShownLayer> layers;
    private final TileTypes types;

    ObjectMesher(TileQuads quads, ChunkPos pos, List<ShownLayer> layers, TileTypes types) {
        this.quads = quads;
        this.projection = quads.projection();
        this.corner = Point.cornerOf(pos.minCellX(), pos.minCellY());
        this.pos = pos;
        this.layers = layers;
        this.types = types;
    }

    /**
     * Adds an object. An object whose layer is hidden or is not in its level is not drawn, just as that layer's tiles
     * are not.
     */
    void add(MapObject object) {
        for (ShownLayer layer : layers) {
            if (layer.layer().id() == object.placement().layerId()) {
                add(object, layer);
            }
        }
    }

    private void add(MapObject object, ShownLayer layer) {
        ResolvedTile tile = ResolvedTile.ofObject(object, types, layer.style(), projection.cell());
        if (tile == null) {
            return;
        }
        Point anchor = object.placement().anchor();
        double x = (double) (anchor.x() - corner.x()) / Point.SUBUNITS_PER_CELL;
        double y = (double) (anchor.y() - corner.y()) / Point.SUBUNITS_PER_CELL;
        CellBox cells = object.placement().cells();
        quads.setCell(cells.minX() - pos.minCellX(), cells.maxY() - pos.minCellY());
        double degrees = object.placement().rotationDegrees();
        if (projection.isIsometric()) {
            PixelSize cell = projection.cell();
            double cellX = wholePx(x * cell.widthPx() + layer.style().offsetXPx()) / cell.widthPx();
            double cellY = wholePx(y * cell.heightPx() + layer.style().offsetYPx()) / cell.heightPx();
            addIsometric(tile, cellX, cellY, degrees, layer);
        } else {
            addAuthored(tile, x, y, degrees, layer);
        }
    }

    private void addAuthored(ResolvedTile tile, double x, double y, double degrees, ShownLayer layer) {
        double xPx = wholePx(projection.xPx(x, y) + layer.style().offsetXPx());
        double yPx = wholePx(projection.yPx(x, y) + layer.style().offsetYPx());
        double footXPx = xPx + tile.leftPx() + tile.widthPx() / 2;
        double footYPx = yPx + tile.topPx() + tile.heightPx();
        double row = projection.row(projection.cellX(footXPx, footYPx), projection.cellY(footXPx, footYPx));
        int pass = quads.passOf(layer, layer.objectSlot());
        quads.interleave(pass);
        quads.pin(tile, xPx, yPx, degrees, SortKey.of(pass, row, layer.objectSlot()));
    }

    private void addIsometric(ResolvedTile tile, double x, double y, double degrees, ShownLayer layer) {
        double bottom = y + (tile.topPx() + tile.heightPx()) / projection.cell().heightPx();
        if (tile.form() == TileType.Form.FLAT) {
            int pass = quads.passOf(layer, layer.objectSlot());
            quads.interleave(pass);
            quads.layTurned(tile, x, y, degrees, 0, SortKey.of(pass, projection.row(x, bottom), 0));
        } else if (tile.form() == TileType.Form.UPRIGHT) {
            quads.billboard(tile, x, y, 0, layer.objectSlot());
        } else {
            block(tile, x + tile.leftPx() / projection.cell().widthPx(), bottom - 1, layer.objectSlot());
        }
    }

    private void block(ResolvedTile tile, double x, double y, int slot) {
        for (TileQuads.Face face : TileQuads.Face.values()) {
            quads.side(tile, face, x, y, projection.liftPx(), quads.key(DrawBand.ACTORS, 0, x, y));
        }
        quads.top(tile, x, y, quads.key(DrawBand.TOPS, slot, x, y));
        quads.cap(x, y);
    }

    /** Rounds to a whole pixel, so that the pixels of an object's picture line up with those of the tiles. */
    private static double wholePx(double px) {
        return Math.floor(px + 0.5);
    }
}
