package dev.terrace.protocol.internal.codec;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.internal.wall.WallCell;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.internal.wall.WallKind;
import dev.terrace.world.internal.wall.WallPolygon;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Wall cells. */
public final class WallCodec {
    private WallCodec() {}

    public static Wire.WallCell encode(WallCell cell, int z) {
        Wire.WallCell.Builder wire = Wire.WallCell.newBuilder();
        wire.getAtBuilder().setX(cell.x()).setY(cell.y()).setZ(z);
        for (WallPolygon polygon : cell.polygons()) {
            Wire.WallCell.Polygon.Builder out = wire.addPolygonsBuilder()
                    .setHidden(!polygon.kind().isDrawn())
                    .setSeeThrough(!polygon.kind().isOpaque());
            for (int i = 0; i < polygon.size(); i++) {
                out.addXs(polygon.x(i)).addYs(polygon.y(i)).addOutline(polygon.isOutlined(i));
            }
        }
        return wire.build();
    }

    /** {@code grid} is that of the cell's level. */
    public static WallCell decode(Wire.WallCell wire, WallGrid grid) {
        return new WallCell(
                grid,
                wire.getAt().getX(),
                wire.getAt().getY(),
                wire.getPolygonsList().stream().map(WallCodec::decode).toList());
    }

    private static WallPolygon decode(Wire.WallCell.Polygon wire) {
        return new WallPolygon(
                WallKind.of(!wire.getHidden(), !wire.getSeeThrough()),
                new IntArrayList(wire.getXsList()).toIntArray(),
                new IntArrayList(wire.getYsList()).toIntArray(),
                flagsOf(wire));
    }

    private static boolean[] flagsOf(Wire.WallCell.Polygon wire) {
        boolean[] flags = new boolean[wire.getOutlineCount()];
        for (int i = 0; i < flags.length; i++) {
            flags[i] = wire.getOutline(i);
        }
        return flags;
    }
}
