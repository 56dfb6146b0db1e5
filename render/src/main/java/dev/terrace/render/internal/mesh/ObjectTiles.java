package dev.terrace.render.internal.mesh;

import dev.terrace.render.internal.quad.Band;
import dev.terrace.render.internal.quad.MeshBuilder;
import dev.terrace.render.internal.quad.SortKey;
import dev.terrace.render.internal.view.Projection;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.TileTypes;
import java.util.List;

/** Meshes the objects that are anchored in one chunk. */
final class ObjectTiles {
    private final MeshBuilder builder;
    private final Shapes shapes;
    private final Point corner;
    private final List<Layer> layers;
    private final TileTypes types;
    private final MeshStyle style;

    ObjectTiles(MeshBuilder builder, ChunkPos pos, Level level, TileTypes types, MeshStyle style) {
        this.builder = builder;
        this.shapes = new Shapes(builder, style.projection(level), pos.z());
        this.corner = Point.cornerOf(pos.minCellX(), pos.minCellY());
        this.layers = LayerLooks.inDrawingOrder(level, style);
        this.types = types;
        this.style = style;
    }

    /** Adds an object. One whose layer is not in its level is not drawn, like such a layer's tiles. */
    void add(MapObject object) {
        for (int index = 0; index < layers.size(); index++) {
            Layer layer = layers.get(index);
            if (layer.id() == object.placement().layerId() && style.shows(layer)) {
                add(object, layer, LayerLooks.objectSlot(index));
            }
        }
    }

    private void add(MapObject object, Layer layer, int slot) {
        PixelSize cell = shapes.projection().cell();
        Look look = Look.ofObject(object, types, layer.style(), cell);
        if (look == null) {
            return;
        }
        Point anchor = object.placement().anchor();
        double x = cells(anchor.x() - corner.x(), layer.style().offsetXPx(), cell.widthPx());
        double y = cells(anchor.y() - corner.y(), layer.style().offsetYPx(), cell.heightPx());
        if (!shapes.projection().isIsometric() || look.form() == TileType.Form.FLAT) {
            lay(look, x, y, object.placement().rotationDegrees(), layer, slot);
        } else if (look.form() == TileType.Form.UPRIGHT) {
            shapes.billboard(look, x, y, 0, slot);
        } else {
            block(look, x + look.leftPx() / cell.widthPx(), y + (look.topPx() + look.heightPx()) / cell.heightPx() - 1);
        }
    }

    private void lay(Look look, double x, double y, double degrees, Layer layer, int slot) {
        Projection projection = shapes.projection();
        double row = projection.row(
                x, y + (look.topPx() + look.heightPx()) / projection.cell().heightPx());
        Layer.Depth depth = projection.isIsometric() ? Layer.Depth.BELOW_ACTORS : style.depthOf(layer);
        long key = TopDownTiles.key(shapes, depth, slot, row, false);
        double radians = StrictMath.toRadians(degrees);
        builder.weave(SortKey.passOf(key));
        shapes.layTurned(look, x, y, StrictMath.sin(radians), StrictMath.cos(radians), 0, key);
    }

    private void block(Look look, double x, double y) {
        for (Shapes.Face face : Shapes.Face.values()) {
            shapes.side(look, face, x, y, shapes.projection().liftPx(), shapes.key(Band.ACTORS, 0, x, y));
        }
        shapes.top(look, x, y, shapes.key(Band.TOPS, LayerLooks.objectSlot(0), x, y));
    }

    /** A coordinate in cells, at the nearest whole pixel, so that a picture's pixels line up with the tiles'. */
    private static double cells(long subunits, float offsetPx, int cellPx) {
        return Math.floor(Look.pixels(subunits, cellPx) + offsetPx + 0.5) / cellPx;
    }
}
