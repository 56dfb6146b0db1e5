package dev.terrace.play.internal.hud;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.play.internal.view.CameraController;
import dev.terrace.world.space.Direction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Places a dot on the minimap for each actor in sight. Lengths are in points, from the minimap's middle. */
public final class MinimapDots {
    /** Draws one dot. */
    @FunctionalInterface
    public interface Sink {
        void dot(float x, float y, int radius, int argb);
    }

    public static final int RADIUS = 84;
    public static final int RIM = 4;
    public static final float POINTS_PER_CELL = 3;

    private final GameClient client;
    private final CameraController camera;
    private final Sink sink;

    public MinimapDots(GameClient client, CameraController camera, Sink sink) {
        this.client = client;
        this.camera = camera;
        this.sink = sink;
    }

    /** How far the minimap is turned clockwise, to lie as the view does. */
    public double turnRadians() {
        return camera.camera().projection().onScreen(Direction.N).code() * Math.PI / 4;
    }

    public void draw(RemoteActor self, @Nullable RemoteActor target, long nowNanos) {
        List<RemoteActor> actors = client.actors().all();
        for (int i = 0; i < actors.size(); i++) {
            RemoteActor actor = actors.get(i);
            draw(actor, 2, TeamColours.of(actor, actor.z() == camera.z() ? HudColours.TEXT : HudColours.SKY), nowNanos);
        }
        if (target != null) {
            draw(target, 3, HudColours.GOLD, nowNanos);
        }
        draw(self, 3, HudColours.GREEN, nowNanos);
    }

    private void draw(RemoteActor actor, int radius, int argb, long nowNanos) {
        double dx = (actor.x() + actor.sizeCells() / 2.0 + actor.offsetXCells(nowNanos) - camera.x()) * POINTS_PER_CELL;
        double dy = (actor.y() + actor.sizeCells() / 2.0 + actor.offsetYCells(nowNanos) - camera.y()) * POINTS_PER_CELL;
        if (Math.hypot(dx, dy) < RADIUS - RIM - radius) {
            double sin = Math.sin(turnRadians());
            double cos = Math.cos(turnRadians());
            float x = (float) (dx * cos - dy * sin);
            float y = (float) (dx * sin + dy * cos);
            if (radius > 2) {
                sink.dot(x, y, radius + 1, HudColours.SOLID_PANEL);
            }
            sink.dot(x, y, radius, argb);
        }
    }
}
