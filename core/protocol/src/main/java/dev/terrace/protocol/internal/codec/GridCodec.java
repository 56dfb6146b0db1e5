package dev.terrace.protocol.internal.codec;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layout;
import dev.terrace.world.map.PixelSize;

/** Grids and their layouts. */
final class GridCodec {
    private GridCodec() {}

    static Wire.Grid encode(Grid grid) {
        Wire.Grid.Builder wire = Wire.Grid.newBuilder()
                .setCell(encode(grid.cell()))
                .setOrder(Wire.Grid.DrawOrder.valueOf("DRAW_ORDER_" + grid.order()));
        if (grid.layout() instanceof Layout.Isometric) {
            wire.setIsometric(true);
        } else if (grid.layout() instanceof Layout.Oblique skew) {
            wire.getObliqueBuilder().setSkewXPx(skew.skewXPx()).setSkewYPx(skew.skewYPx());
        } else if (grid.layout() instanceof Layout.Staggered zigzag) {
            wire.setStaggered(zigzag(zigzag.axis(), zigzag.shiftsEven()));
        } else if (grid.layout() instanceof Layout.Hexagonal zigzag) {
            wire.setHexagonal(zigzag(zigzag.axis(), zigzag.shiftsEven()).setSidePx(zigzag.sidePx()));
        }
        return wire.build();
    }

    static Wire.PixelSize encode(PixelSize size) {
        return Wire.PixelSize.newBuilder()
                .setWidthPx(size.widthPx())
                .setHeightPx(size.heightPx())
                .build();
    }

    static Grid decode(Wire.Grid wire) {
        return new Grid(
                decode(wire.getCell()), ValueCodec.constant(Grid.DrawOrder.class, wire.getOrder()), layoutOf(wire));
    }

    static PixelSize decode(Wire.PixelSize wire) {
        return new PixelSize(wire.getWidthPx(), wire.getHeightPx());
    }

    private static Wire.Grid.Zigzag.Builder zigzag(Layout.Axis axis, boolean shiftsEven) {
        return Wire.Grid.Zigzag.newBuilder().setAxisX(axis == Layout.Axis.X).setShiftsEven(shiftsEven);
    }

    private static Layout layoutOf(Wire.Grid wire) {
        Wire.Grid.Zigzag zigzag = wire.hasStaggered() ? wire.getStaggered() : wire.getHexagonal();
        Layout.Axis axis = zigzag.getAxisX() ? Layout.Axis.X : Layout.Axis.Y;
        return switch (wire.getLayoutCase()) {
            case ISOMETRIC -> new Layout.Isometric();
            case OBLIQUE ->
                new Layout.Oblique(
                        wire.getOblique().getSkewXPx(), wire.getOblique().getSkewYPx());
            case STAGGERED -> new Layout.Staggered(axis, zigzag.getShiftsEven());
            case HEXAGONAL -> new Layout.Hexagonal(axis, zigzag.getShiftsEven(), zigzag.getSidePx());
            case LAYOUT_NOT_SET -> Layout.ORTHOGONAL;
        };
    }
}
