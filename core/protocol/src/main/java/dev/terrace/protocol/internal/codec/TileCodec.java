package dev.terrace.protocol.internal.codec;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.internal.EdgeFlags;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileShape;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Tiles and tile types. */
public final class TileCodec {
    private TileCodec() {}

    public static Wire.Tile encode(Tile tile) {
        return Wire.Tile.newBuilder()
                .setType(tile.type())
                .setFlips(tile.flips())
                .setOffsetXPx(tile.offsetXPx())
                .setOffsetYPx(tile.offsetYPx())
                .setTransparency(Tile.FULL_ALPHA - tile.alpha())
                .build();
    }

    public static List<Wire.Tile> encode(TileStack stack) {
        return stack.tiles().stream().map(TileCodec::encode).toList();
    }

    public static Wire.TileType encode(TileType type) {
        Traits traits = type.traits();
        Wire.TileType.Builder wire = Wire.TileType.newBuilder()
                .setName(type.name())
                .setForm(Wire.TileType.Form.valueOf("FORM_" + type.form()))
                .setFloor(traits.floor())
                .setSolid(traits.solid())
                .setOpaque(traits.opaque())
                .setSeal(traits.seal())
                .setLightRadiusCells(traits.lightRadiusCells())
                .setClosedSides(EdgeFlags.of(traits.edges(), 0) >> EdgeFlags.ENTRY_SHIFT);
        traits.shapes().forEach(shape -> wire.addShapes(encode(shape)));
        traits.terrain().forEach(terrain -> wire.addTerrain(Wire.TileType.Terrain.valueOf("TERRAIN_" + terrain)));
        if (type.picture() != null) {
            wire.setPicture(encode(type.picture()));
        }
        if (type.side() != null) {
            wire.setSide(encode(type.side()));
        }
        return wire.build();
    }

    static Wire.Picture encode(Picture picture) {
        Wire.Picture.Builder wire = Wire.Picture.newBuilder()
                .setOffsetXPx(picture.offsetXPx())
                .setOffsetYPx(picture.offsetYPx())
                .setFitsGrid(picture.fitsGrid())
                .setKeepsAspect(picture.keepsAspect());
        for (Frame frame : picture.frames()) {
            wire.addFrames(Wire.Picture.Frame.newBuilder()
                    .setImage(ValueCodec.encode(frame.image()))
                    .setXPx(frame.xPx())
                    .setYPx(frame.yPx())
                    .setWidthPx(frame.widthPx())
                    .setHeightPx(frame.heightPx())
                    .setDurationMs(frame.durationMs()));
        }
        return wire.build();
    }

    private static Wire.TileShape.Builder encode(TileShape shape) {
        Wire.TileShape.Builder wire = Wire.TileShape.newBuilder().setClosed(shape.closed());
        shape.vertices()
                .forEach(vertex -> wire.addVertices(
                        Wire.TileShape.Vertex.newBuilder().setXPx(vertex.xPx()).setYPx(vertex.yPx())));
        return wire;
    }

    private static TileShape decode(Wire.TileShape wire) {
        return new TileShape(
                wire.getVerticesList().stream()
                        .map(vertex -> new TileShape.Vertex(vertex.getXPx(), vertex.getYPx()))
                        .toList(),
                wire.getClosed());
    }

    public static Tile decode(Wire.Tile wire) {
        int alpha = Tile.FULL_ALPHA - wire.getTransparency();
        return new Tile(wire.getType(), wire.getFlips(), wire.getOffsetXPx(), wire.getOffsetYPx(), alpha);
    }

    public static TileStack decode(List<Wire.Tile> stack) {
        return new TileStack(stack.stream().map(TileCodec::decode).toList());
    }

    public static TileType decode(Wire.TileType wire) {
        Set<Terrain> terrains = wire.getTerrainList().stream()
                .map(terrain -> ValueCodec.constant(Terrain.class, terrain))
                .collect(Collectors.toSet());
        return new TileType(
                wire.getName(),
                wire.hasPicture() ? decode(wire.getPicture()) : null,
                new Traits(
                        wire.getFloor(),
                        wire.getSolid(),
                        wire.getOpaque(),
                        wire.getSeal(),
                        terrains,
                        wire.getLightRadiusCells(),
                        EdgeFlags.toEdges(wire.getClosedSides() << EdgeFlags.ENTRY_SHIFT),
                        wire.getShapesList().stream().map(TileCodec::decode).toList()),
                ValueCodec.constant(TileType.Form.class, wire.getForm()),
                wire.hasSide() ? decode(wire.getSide()) : null);
    }

    static Picture decode(Wire.Picture wire) {
        List<Frame> frames = wire.getFramesList().stream()
                .map(frame -> new Frame(
                        ValueCodec.hash(frame.getImage()),
                        frame.getXPx(),
                        frame.getYPx(),
                        frame.getWidthPx(),
                        frame.getHeightPx(),
                        frame.getDurationMs()))
                .toList();
        return new Picture(frames, wire.getOffsetXPx(), wire.getOffsetYPx(), wire.getFitsGrid(), wire.getKeepsAspect());
    }
}
