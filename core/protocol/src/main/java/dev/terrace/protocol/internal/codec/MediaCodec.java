package dev.terrace.protocol.internal.codec;

import dev.terrace.protocol.internal.BulkStream;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.internal.media.GameSprite;
import dev.terrace.world.internal.media.SoundFile;
import dev.terrace.world.internal.media.SoundFormat;
import dev.terrace.world.internal.media.Turning;
import dev.terrace.world.tile.Picture;
import java.util.LinkedHashMap;
import java.util.Map;

/** A game's sprites and sound files. */
public final class MediaCodec {
    private MediaCodec() {}

    /** A sprite as it stands in the bulk stream. */
    public static byte[] frame(GameSprite sprite) {
        Wire.Sprite.Builder wire = Wire.Sprite.newBuilder()
                .setName(sprite.name())
                .setWhole(TileCodec.encode(sprite.whole()))
                .setCellPx(sprite.cellPx())
                .setTurning(Wire.Sprite.Turning.valueOf("TURNING_" + sprite.turning()))
                .setPoints(sprite.points().code());
        sprite.animations()
                .forEach((name, picture) -> wire.addAnimations(
                        Wire.Sprite.Animation.newBuilder().setName(name).setPicture(TileCodec.encode(picture))));
        return BulkStream.frame(Wire.Bulk.newBuilder().setSprite(wire));
    }

    public static Wire.SoundFile encode(SoundFile file) {
        return Wire.SoundFile.newBuilder()
                .setHash(ValueCodec.encode(file.hash()))
                .setFormat(Wire.SoundFile.Format.valueOf("FORMAT_" + file.format()))
                .build();
    }

    public static GameSprite decode(Wire.Sprite wire) {
        Map<String, Picture> animations = new LinkedHashMap<>();
        wire.getAnimationsList().forEach(each -> animations.put(each.getName(), TileCodec.decode(each.getPicture())));
        return new GameSprite(
                wire.getName(),
                TileCodec.decode(wire.getWhole()),
                animations,
                wire.getCellPx(),
                ValueCodec.constant(Turning.class, wire.getTurning()),
                ValueCodec.direction(wire.getPoints()));
    }

    public static SoundFile decode(Wire.SoundFile wire) {
        return new SoundFile(ValueCodec.hash(wire.getHash()), ValueCodec.constant(SoundFormat.class, wire.getFormat()));
    }
}
