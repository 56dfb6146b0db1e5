package dev.terrace.protocol.internal.codec;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.internal.LightFade;
import dev.terrace.world.map.AmbientLight;

/** The light that a game sets on a level. */
public final class LightCodec {
    private LightCodec() {}

    public static Wire.LevelLight encode(int z, LightFade fade) {
        return Wire.LevelLight.newBuilder()
                .setZ(z)
                .setFromLight(fade.from().level())
                .setFromTint(fade.from().tintRgb())
                .setToLight(fade.to().level())
                .setToTint(fade.to().tintRgb())
                .setFadeTicks(fade.ticks())
                .build();
    }

    public static LightFade decode(Wire.LevelLight wire) {
        return new LightFade(
                new AmbientLight(wire.getFromLight(), wire.getFromTint()),
                new AmbientLight(wire.getToLight(), wire.getToTint()),
                wire.getFadeTicks());
    }
}
