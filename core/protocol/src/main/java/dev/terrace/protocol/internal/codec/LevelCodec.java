package dev.terrace.protocol.internal.codec;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.LevelLook;
import dev.terrace.world.map.Policy;
import dev.terrace.world.map.WallSettings;
import dev.terrace.world.space.CellBox;

/** Levels. */
public final class LevelCodec {
    private LevelCodec() {}

    public static Wire.Level encode(Level level) {
        Policy policy = level.policy();
        Wire.Level.Builder wire = Wire.Level.newBuilder()
                .setZ(level.z())
                .setGrid(GridCodec.encode(level.grid()))
                .setLinksUp(level.linksUp())
                .setLinksDown(level.linksDown())
                .setNoFlight(policy.noFlight())
                .setAdmittedOnly(policy.admittedOnly())
                .setFog(Wire.Level.Fog.valueOf("FOG_" + policy.fog()))
                .setAmbientLight(policy.ambientLight())
                .setWallCellUnits(level.walls().cellUnits())
                .setWallCellsPerTick(level.walls().cellsPerTick())
                .setSharedWallScope(level.walls().sharedScope())
                .setActorScale(level.look().actorScale());
        if (level.look().isometricView() != LevelLook.IsometricView.AUTO) {
            wire.setIsometricView(level.look().isometricView() == LevelLook.IsometricView.ON);
        }
        if (level.fill() != null) {
            wire.setFill(TileCodec.encode(level.fill()));
        }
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
        level.layers().forEach(layer -> wire.addLayers(LayerCodec.encode(layer)));
        return wire.build();
    }

    public static Level decode(Wire.Level wire) {
        Fog fog = ValueCodec.constant(Fog.class, wire.getFog());
        return new Level(
                wire.getZ(),
                GridCodec.decode(wire.getGrid()),
                extentOf(wire),
                wire.getLayersList().stream().map(LayerCodec::decode).toList(),
                wire.getLinksUp(),
                wire.getLinksDown(),
                new Policy(wire.getNoFlight(), wire.getAdmittedOnly(), fog, wire.getAmbientLight()),
                wire.hasFill() ? TileCodec.decode(wire.getFill()) : null,
                new WallSettings(wire.getWallCellUnits(), wire.getWallCellsPerTick(), wire.getSharedWallScope()),
                lookOf(wire));
    }

    private static LevelLook lookOf(Wire.Level wire) {
        LevelLook look = LevelLook.DEFAULT.withActorScale(wire.getActorScale());
        return wire.hasIsometricView() ? look.withIsometricView(wire.getIsometricView()) : look;
    }

    private static Extent extentOf(Wire.Level wire) {
        if (wire.hasBounds()) {
            Wire.Level.Bounds box = wire.getBounds();
            return new Extent.Bounded(new CellBox(box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY()));
        }
        return wire.getPainted() ? new Extent.Painted() : new Extent.Unbounded();
    }
}
