package dev.terrace.render.internal.mesh;

import dev.terrace.render.internal.quad.Band;
import dev.terrace.render.internal.quad.SortKey;
import dev.terrace.render.internal.view.Projection;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.TileTypes;
import java.util.List;

/** Meshes the objects that are anchored in one chunk. */
final class ObjectTiles {
    private final Shapes shapes;
    private final Projection projection;
    private final Point corner;
    private final List<ShownLayer> layers;
    private final TileTypes types;

    ObjectTiles(Shapes shapes, ChunkPos pos, List<ShownLayer> layers, TileTypes types) {
        this.shapes = shapes;
        this.projection = shapes.projection();
        this.corner = Point.cornerOf(pos.minCellX(), pos.minCellY());
        this.layers = layers;
        this.types = types;
    }

    /** Adds an object. One whose layer is not in its level is not drawn, like such a layer's tiles. */
    void add(MapObject object) {
        for (ShownLayer layer : layers) {
            if (layer.layer().id() == object.placement().layerId()) {
                add(object, layer);
            }
        }
    }

    private void add(MapObject object, ShownLayer layer) {
        Look look = Look.ofObject(object, types, layer.style(), projection.cell());
        if (look == null) {
            return;
        }
        Point anchor = object.placement().anchor();
        double x = (double) (anchor.x() - corner.x()) / Point.SUBUNITS_PER_CELL;
        double y = (double) (anchor.y() - corner.y()) / Point.SUBUNITS_PER_CELL;
        double degrees = object.placement().rotationDegrees();
        if (projection.isIsometric()) {
            PixelSize cell = projection.cell();
            double cellX = wholePx(x * cell.widthPx() + layer.style().offsetXPx()) / cell.widthPx();
            double cellY = wholePx(y * cell.heightPx() + layer.style().offsetYPx()) / cell.heightPx();
            addIsometric(look, cellX, cellY, degrees, layer);
        } else {
            addAuthored(look, x, y, degrees, layer);
        }
    }

    private void addAuthored(Look look, double x, double y, double degrees, ShownLayer layer) {
        double xPx = wholePx(projection.xPx(x, y) + layer.style().offsetXPx());
        double yPx = wholePx(projection.yPx(x, y) + layer.style().offsetYPx());
        double footXPx = xPx + look.leftPx() + look.widthPx() / 2;
        double footYPx = yPx + look.topPx() + look.heightPx();
        double row = projection.row(projection.cellX(footXPx, footYPx), projection.cellY(footXPx, footYPx));
        int pass = shapes.passOf(layer, layer.objectSlot());
        shapes.weave(pass);
        shapes.pin(look, xPx, yPx, degrees, SortKey.of(pass, row, layer.objectSlot()));
    }

    private void addIsometric(Look look, double x, double y, double degrees, ShownLayer layer) {
        double bottom = y + (look.topPx() + look.heightPx()) / projection.cell().heightPx();
        if (look.form() == TileType.Form.FLAT) {
            int pass = shapes.passOf(layer, layer.objectSlot());
            shapes.weave(pass);
            shapes.layTurned(look, x, y, degrees, 0, SortKey.of(pass, projection.row(x, bottom), 0));
        } else if (look.form() == TileType.Form.UPRIGHT) {
            shapes.billboard(look, x, y, 0, layer.objectSlot());
        } else {
            block(look, x + look.leftPx() / projection.cell().widthPx(), bottom - 1, layer.objectSlot());
        }
    }

    private void block(Look look, double x, double y, int slot) {
        for (Shapes.Face face : Shapes.Face.values()) {
            shapes.side(look, face, x, y, projection.liftPx(), shapes.key(Band.ACTORS, 0, x, y));
        }
        shapes.top(look, x, y, shapes.key(Band.TOPS, slot, x, y));
    }

    /** At the nearest whole pixel a picture's pixels line up with the tiles'. */
    private static double wholePx(double px) {
        return Math.floor(px + 0.5);
    }
}
