package dev.terrace.client.internal.media;

import dev.terrace.world.internal.media.MediaLimits;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Picture;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A sprite that plays once at a place. Frame thread only. */
public final class Effect {
    private final String spriteName;
    private final Point at;
    private final int z;

    /** When it was told of, and once its image is here, when it began. */
    private long startNanos;

    private @Nullable AnimatedSprite sprite;

    Effect(String spriteName, Point at, int z, long nowNanos) {
        this.spriteName = spriteName;
        this.at = at;
        this.z = z;
        startNanos = nowNanos;
    }

    public Point at() {
        return at;
    }

    public int z() {
        return z;
    }

    /** Its sprite, or null while that is on its way. */
    public @Nullable AnimatedSprite sprite() {
        return sprite;
    }

    /** The picture to draw now. Call it only once it has a {@link #sprite}. */
    public Picture still(long nowNanos) {
        Animation whole = Objects.requireNonNull(sprite).whole();
        return whole.stillAt(Math.max(0, Math.min(ageMs(nowNanos), whole.durationMs() - 1)));
    }

    /** Starts it if it can now be drawn, and returns whether it is over or has waited too long. */
    boolean advance(Animations animations, long nowNanos) {
        if (sprite != null) {
            return ageMs(nowNanos) >= sprite.whole().durationMs();
        }
        if (ageMs(nowNanos) > MediaLimits.MAX_CUE_DELAY_MS) {
            return true;
        }
        sprite = animations.findWithImage(spriteName);
        if (sprite != null) {
            startNanos = nowNanos;
        }
        return false;
    }

    private long ageMs(long nowNanos) {
        return (nowNanos - startNanos) / Animations.NANOS_PER_MS;
    }
}
