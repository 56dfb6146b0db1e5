package dev.terrace.client.internal.terrain;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.LightFade;
import dev.terrace.world.map.AmbientLight;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.Policy;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;

/** The ambient light of each level: what the game has set, or else what its policy says. Frame thread only. */
public final class KnownLights {
    private static final double NANOS_PER_TICK = Protocol.TICK_MS * 1e6;

    private record Started(LightFade fade, long startNanos) {
        double ticksAt(long nowNanos) {
            return (double) (nowNanos - startNanos) / NANOS_PER_TICK;
        }
    }

    private final KnownDefinitions definitions;
    private final Int2ObjectOpenHashMap<Started> byLevel = new Int2ObjectOpenHashMap<>();

    KnownLights(KnownDefinitions definitions) {
        this.definitions = definitions;
    }

    /** From 0 to {@link Policy#DAYLIGHT}, at a time of the client's clock. */
    public int levelAt(int z, long nowNanos) {
        Started started = byLevel.get(z);
        if (started != null) {
            return started.fade().levelAfter(started.ticksAt(nowNanos));
        }
        Level level = definitions.level(z);
        return level == null ? Policy.DAYLIGHT : level.policy().ambientLight();
    }

    public int tintRgbAt(int z, long nowNanos) {
        Started started = byLevel.get(z);
        return started == null ? AmbientLight.NO_TINT : started.fade().tintRgbAfter(started.ticksAt(nowNanos));
    }

    public void start(int z, LightFade fade, long nowNanos) {
        WorldLimits.checkRange("the level", z, -WorldLimits.MAX_LEVEL, WorldLimits.MAX_LEVEL);
        byLevel.put(z, new Started(fade, nowNanos));
    }

    void clear() {
        byLevel.clear();
    }
}
