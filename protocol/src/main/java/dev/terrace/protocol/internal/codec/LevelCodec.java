package dev.terrace.protocol.internal.codec;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.map.Policy;
import dev.terrace.world.space.CellBox;

/** Levels and their layers. */
public final class LevelCodec {
    private LevelCodec() {}

    public static Wire.Level encode(Level level) {
        Policy policy = level.policy();
        Wire.Level.Builder wire = Wire.Level.newBuilder()
                .setZ(level.z())
                .setGrid(encode(level.grid()))
                .setLinksUp(level.linksUp())
                .setLinksDown(level.linksDown())
                .setNoFlight(policy.noFlight())
                .setAdmittedOnly(policy.admittedOnly())
                .setFog(Wire.Level.Fog.valueOf("FOG_" + policy.fog()))
                .setAmbientLight(policy.ambientLight());
        if (level.extent() instanceof Extent.Bounded bounded) {
            CellBox box = bounded.box();
            wire.setBounds(Wire.Level.Bounds.newBuilder()
                    .setMinX(box.minX())
                    .setMinY(box.minY())
                    .setMaxX(box.maxX())
                    .setMaxY(box.maxY()));
        } else if (level.extent() instanceof Extent.Painted) {
            wire.setPainted(true);
        }
        level.layers().forEach(layer -> wire.addLayers(encode(layer)));
        return wire.build();
    }

    private static Wire.Grid encode(Grid grid) {
        return Wire.Grid.newBuilder()
                .setCell(encode(grid.cell()))
                .setOrder(Wire.Grid.DrawOrder.valueOf("DRAW_ORDER_" + grid.order()))
                .build();
    }

    private static Wire.Layer encode(Layer layer) {
        Layer.Style style = layer.style();
        Wire.Layer.Builder wire = Wire.Layer.newBuilder()
                .setId(layer.id())
                .setName(layer.name())
                .setVisible(layer.visible())
                .setSolid(layer.solid())
                .setDepth(Wire.Layer.Depth.valueOf("DEPTH_" + layer.depth()))
                .setOffsetXPx(style.offsetXPx())
                .setOffsetYPx(style.offsetYPx())
                .setTintArgb(style.tintArgb());
        if (style.pictureGrid() != null) {
            wire.setPictureGrid(encode(style.pictureGrid()));
        }
        return wire.build();
    }

    private static Wire.PixelSize encode(PixelSize size) {
        return Wire.PixelSize.newBuilder()
                .setWidthPx(size.widthPx())
                .setHeightPx(size.heightPx())
                .build();
    }

    public static Level decode(Wire.Level wire) {
        Fog fog = Values.constant(Fog.class, wire.getFog());
        return new Level(
                wire.getZ(),
                decode(wire.getGrid()),
                extentOf(wire),
                wire.getLayersList().stream().map(LevelCodec::decode).toList(),
                wire.getLinksUp(),
                wire.getLinksDown(),
                new Policy(wire.getNoFlight(), wire.getAdmittedOnly(), fog, wire.getAmbientLight()));
    }

    private static Grid decode(Wire.Grid wire) {
        return new Grid(decode(wire.getCell()), Values.constant(Grid.DrawOrder.class, wire.getOrder()));
    }

    private static Layer decode(Wire.Layer wire) {
        PixelSize grid = wire.hasPictureGrid() ? decode(wire.getPictureGrid()) : null;
        return new Layer(
                wire.getId(),
                wire.getName(),
                wire.getVisible(),
                wire.getSolid(),
                Values.constant(Layer.Depth.class, wire.getDepth()),
                new Layer.Style(wire.getOffsetXPx(), wire.getOffsetYPx(), wire.getTintArgb(), grid));
    }

    private static PixelSize decode(Wire.PixelSize wire) {
        return new PixelSize(wire.getWidthPx(), wire.getHeightPx());
    }

    private static Extent extentOf(Wire.Level wire) {
        if (wire.hasBounds()) {
            Wire.Level.Bounds box = wire.getBounds();
            return new Extent.Bounded(new CellBox(box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY()));
        }
        return wire.getPainted() ? new Extent.Painted() : new Extent.Unbounded();
    }
}
