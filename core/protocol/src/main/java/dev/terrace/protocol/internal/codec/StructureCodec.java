package dev.terrace.protocol.internal.codec;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapPart;
import dev.terrace.world.edit.MapSettings;

/** The edits by which an editor changes a map's structure and settings, and takes such changes back. */
final class StructureCodec {
    private StructureCodec() {}

    static Wire.SwapLevel.Builder encode(Edit.SwapLevel swap) {
        Wire.SwapLevel.Builder wire = Wire.SwapLevel.newBuilder();
        if (swap.from() != null) {
            wire.setFrom(LevelCodec.encode(swap.from()));
        }
        return swap.to() == null ? wire : wire.setTo(LevelCodec.encode(swap.to()));
    }

    static Edit decode(Wire.SwapLevel wire) {
        return new Edit.SwapLevel(
                wire.hasFrom() ? LevelCodec.decode(wire.getFrom()) : null,
                wire.hasTo() ? LevelCodec.decode(wire.getTo()) : null);
    }

    static Wire.SwapSettings.Builder encode(Edit.SwapSettings swap) {
        return Wire.SwapSettings.newBuilder().setFrom(encode(swap.from())).setTo(encode(swap.to()));
    }

    static Edit decode(Wire.SwapSettings wire) {
        return new Edit.SwapSettings(decode(wire.getFrom()), decode(wire.getTo()));
    }

    static Wire.RemovePart.Builder encode(Edit.RemovePart remove) {
        Wire.RemovePart.Builder wire = Wire.RemovePart.newBuilder()
                .setPart(encode(remove.part()))
                .setKeepAs(ValueCodec.encode(remove.keepAs()));
        return remove.unchangedSince() == null
                ? wire
                : wire.setUnchangedSince(ValueCodec.encode(remove.unchangedSince()));
    }

    static Edit decode(Wire.RemovePart wire) {
        return new Edit.RemovePart(
                decode(wire.getPart()),
                ValueCodec.id(wire.getKeepAs()),
                wire.getUnchangedSince().isEmpty() ? null : ValueCodec.id(wire.getUnchangedSince()));
    }

    static Wire.RestorePart.Builder encode(Edit.RestorePart restore) {
        return Wire.RestorePart.newBuilder()
                .setPart(encode(restore.part()))
                .setSnapshot(ValueCodec.encode(restore.snapshot()));
    }

    static Edit decode(Wire.RestorePart wire) {
        return new Edit.RestorePart(decode(wire.getPart()), ValueCodec.id(wire.getSnapshot()));
    }

    private static Wire.SwapSettings.Settings.Builder encode(MapSettings settings) {
        Wire.SwapSettings.Settings.Builder wire = Wire.SwapSettings.Settings.newBuilder()
                .setSpawn(ValueCodec.encode(settings.spawn()))
                .setBodyCollision(settings.bodyCollision());
        return settings.ceiling() == null ? wire : wire.setCeiling(settings.ceiling());
    }

    private static MapSettings decode(Wire.SwapSettings.Settings wire) {
        return new MapSettings(
                ValueCodec.cell(wire.getSpawn()),
                wire.hasCeiling() ? wire.getCeiling() : null,
                wire.getBodyCollision());
    }

    private static Wire.MapPart.Builder encode(MapPart part) {
        Wire.MapPart.Builder wire = Wire.MapPart.newBuilder().setZ(part.z());
        return part.layerId() == null ? wire : wire.setLayer(part.layerId());
    }

    private static MapPart decode(Wire.MapPart wire) {
        return new MapPart(wire.getZ(), wire.hasLayer() ? wire.getLayer() : null);
    }
}
