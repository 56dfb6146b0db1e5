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
    /** A turning sprite covers about two thirds of the way to a new heading in this time. */
    private static final double TURN_SECONDS = 0.06;

    /** A slower actor keeps its heading, since the last corrections of a stop may point anywhere. */
    private static final double MIN_CELLS_PER_SECOND = 0.3;

    private final RemoteActor actor;
    private String action = "";
    private long actionStartNanos;
    private @Nullable String played;
    private long playStartNanos;
    private boolean mirrored;
    private double headingRadians = Double.NaN;
    private double goalRadians;
    private double lastXCells;
    private double lastYCells;
    private long lastNanos;

    ActorAnimator(RemoteActor actor) {
        this.actor = actor;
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
        double xCells = actor.x() + (double) actor.offsetXCells(nowNanos);
        double yCells = actor.y() + (double) actor.offsetYCells(nowNanos);
        double seconds = (double) (nowNanos - lastNanos) / Animations.NANOS_PER_MS / 1000;
        if (turning == Turning.FACING || Double.isNaN(headingRadians)) {
            goalRadians = Math.atan2(actor.facing().dy(), actor.facing().dx());
        } else if (actor.isMoving(nowNanos)
                && Math.hypot(xCells - lastXCells, yCells - lastYCells) > MIN_CELLS_PER_SECOND * seconds) {
            goalRadians = Math.atan2(yCells - lastYCells, xCells - lastXCells);
        }
        if (Double.isNaN(headingRadians)) {
            headingRadians = goalRadians;
        } else {
            double shortWay =
                    Math.atan2(Math.sin(goalRadians - headingRadians), Math.cos(goalRadians - headingRadians));
            headingRadians = goalRadians - shortWay * Math.exp(-seconds / TURN_SECONDS);
        }
        lastXCells = xCells;
        lastYCells = yCells;
        lastNanos = nowNanos;
        return headingRadians;
    }

    boolean isOf(RemoteActor other) {
        return actor.equals(other);
    }

    void play(String animation, long nowNanos) {
        played = animation;
        playStartNanos = nowNanos;
    }
}
