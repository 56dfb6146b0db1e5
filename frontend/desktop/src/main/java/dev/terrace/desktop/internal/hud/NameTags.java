package dev.terrace.desktop.internal.hud;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.play.internal.PlayLimits;
import dev.terrace.render.internal.quad.PixelBox;
import dev.terrace.render.internal.scene.ActorMesher;
import dev.terrace.render.internal.scene.Scene;
import dev.terrace.render.internal.scene.SceneActor;
import dev.terrace.render.internal.view.SceneCamera;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import org.jspecify.annotations.Nullable;

/** Draws names over actors. In a crowd the nearest are drawn first, and a name that would cover another is left out. */
final class NameTags {
    private static final float HEIGHT = 14;

    private static final float DOT_STEP = 8;

    /** Names are left out when cells are smaller than this many points, since they would bury the picture. */
    private static final float LEAST_CELL = 14;

    private final GameClient client;
    private final TextLine line = new TextLine();
    private final float[] xs = new float[PlayLimits.MAX_NAME_TAGS];
    private final float[] ys = new float[PlayLimits.MAX_NAME_TAGS];
    private final float[] widths = new float[PlayLimits.MAX_NAME_TAGS];
    private final LongArrayList byDistance = new LongArrayList();
    private int count;

    NameTags(GameClient client) {
        this.client = client;
    }

    void draw(HudPainter painter, Scene scene, RemoteActor self, @Nullable RemoteActor target, boolean everyone) {
        ActorMesher sceneActors = scene.actors();
        SceneCamera camera = scene.camera();
        count = 0;
        if (target != null) {
            drawFirst(painter, scene, target, self, HudColours.GOLD);
        }
        if (!everyone || camera.projection().uprightCellPx() * camera.zoom() < LEAST_CELL * painter.scale()) {
            return;
        }
        drawFirst(painter, scene, self, self, TeamColours.of(self, HudColours.GREEN));
        sortByDistance(sceneActors, camera);
        for (int n = 0; n < byDistance.size() && count < xs.length; n++) {
            int i = (int) byDistance.getLong(n);
            RemoteActor actor = client.actors().get(sceneActors.get(i).id);
            if (actor != null
                    && sceneActors.isVisible(sceneActors.get(i))
                    && !actor.equals(target)
                    && !actor.equals(self)) {
                drawTag(
                        painter,
                        sceneActors.get(i),
                        actor,
                        self,
                        TeamColours.of(actor, actor.z() == self.z() ? HudColours.TEXT : HudColours.SKY));
            }
        }
    }

    /**
     * Sorts the actors by their distance from the middle of the screen. Each entry has that distance in its upper 32
     * bits, and the actor's index in the lower.
     */
    private void sortByDistance(ActorMesher sceneActors, SceneCamera camera) {
        byDistance.clear();
        for (int i = 0; i < sceneActors.size(); i++) {
            PixelBox bounds = sceneActors.get(i).bounds();
            long distancePx = (long)
                    Math.hypot(bounds.left() - camera.widthPx() / 2.0, bounds.bottom() - camera.heightPx() / 2.0);
            byDistance.add(distancePx << Integer.SIZE | i);
        }
        LongArrays.quickSort(byDistance.elements(), 0, byDistance.size());
    }

    private void drawFirst(HudPainter painter, Scene scene, RemoteActor actor, RemoteActor self, int argb) {
        ActorMesher sceneActors = scene.actors();
        for (int i = 0; i < sceneActors.size(); i++) {
            if (sceneActors.get(i).id == actor.id()) {
                drawPlumbLine(painter, sceneActors.get(i), scene.camera(), argb);
                drawTag(painter, sceneActors.get(i), actor, self, argb);
            }
        }
    }

    /**
     * Draws dots from a flyer down to its shadow, since in the isometric view being higher looks the same as being
     * farther away.
     */
    private static void drawPlumbLine(HudPainter painter, SceneActor sceneActor, SceneCamera camera, int argb) {
        PixelBox bounds = sceneActor.bounds();
        double heightPx = (sceneActor.z + sceneActor.glide - sceneActor.shadowZ)
                * camera.projection().liftPx()
                * camera.zoom();
        float x = (float) (bounds.left() + bounds.right()) / 2 / painter.scale();
        for (int n = 1; sceneActor.flying && n * DOT_STEP * painter.scale() < heightPx; n++) {
            float y = (float) bounds.bottom() / painter.scale() + n * DOT_STEP;
            painter.box(x - 2, y - 1, 4, 4, 1, HudColours.VEIL);
            painter.box(x - 1, y, 2, 2, 0, argb);
        }
    }

    private void drawTag(HudPainter painter, SceneActor sceneActor, RemoteActor actor, RemoteActor self, int argb) {
        line.start().add(actor.name());
        int depth = actor.z() - self.z();
        if (depth != 0) {
            line.add(depth > 0 ? " ↑" : " ↓").add(Math.abs(depth));
        }
        float x = (float) (sceneActor.bounds().left() + sceneActor.bounds().right()) / 2 / painter.scale();
        float y = (float) sceneActor.bounds().top() / painter.scale() - HEIGHT / 2;
        float width = painter.widthOf(HudFont.TAG, line.text());
        for (int i = 0; i < count; i++) {
            if (Math.abs(xs[i] - x) < (widths[i] + width) / 2 && Math.abs(ys[i] - y) < HEIGHT) {
                return;
            }
        }
        xs[count] = x;
        ys[count] = y;
        widths[count++] = width;
        painter.text(HudFont.TAG, line.text(), x - Math.round(width / 2), y, argb);
    }
}
