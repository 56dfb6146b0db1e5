package dev.terrace.client.internal.media;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.world.internal.media.AnimationNames;
import dev.terrace.world.internal.media.Turning;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Picture;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one actor's sprite is doing: which frame it shows, and which way it points. Frame thread only. */
public final class ActorAnimator {
    private final RemoteActor actor;
    private final Heading heading;
    private String action = "";
    private long actionStartNanos;
    private @Nullable String played;
    private long playStartNanos;
    private boolean mirrored;

    ActorAnimator(RemoteActor actor) {
        this.actor = actor;
        heading = new Heading(actor);
    }

    /** The picture to draw now, for an actor that faces this way on the screen. */
    public Picture still(AnimatedSprite sprite, Direction onScreen, long nowNanos) {
        Direction way = sprite.sprite().turning() == Turning.NONE
                ? onScreen
                : sprite.sprite().points();
        String now = actor.flying()
                ? AnimationNames.FLY
                : actor.isMoving(nowNanos) ? AnimationNames.WALK : AnimationNames.IDLE;
        if (!now.equals(action)) {
            action = now;
            actionStartNanos = nowNanos;
        }
        Animation animation = played == null ? null : sprite.find(played, way);
        long timeMs = Math.max(0, (nowNanos - playStartNanos) / Animations.NANOS_PER_MS);
        if (animation == null || timeMs >= animation.durationMs()) {
            played = null;
            animation = Objects.requireNonNull(sprite.find(action, way));
            timeMs = (nowNanos - actionStartNanos) / Animations.NANOS_PER_MS;
        }
        mirrored = animation.isMirrored();
        return animation.stillAt(timeMs);
    }

    /** Whether the picture that {@link #still} last gave is to be drawn with left and right swapped. */
    public boolean isMirrored() {
        return mirrored;
    }

    /** The way that a turning sprite points in the world, clockwise from east. Call it once in each frame. */
    public double headingRadians(Turning turning, long nowNanos) {
        return heading.update(turning, nowNanos);
    }

    public void play(String animation, long nowNanos) {
        played = animation;
        playStartNanos = nowNanos;
    }

    /** Notes the exact way in which the game has turned the actor. */
    public void aim(double radians, long nowNanos) {
        heading.aim(radians, nowNanos);
    }

    boolean isOf(RemoteActor other) {
        return actor.equals(other);
    }
}
