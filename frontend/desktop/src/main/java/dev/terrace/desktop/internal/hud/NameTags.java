package dev.terrace.desktop.internal.hud;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.desktop.internal.DesktopLimits;
import dev.terrace.render.internal.quad.PixelBox;
import dev.terrace.render.internal.scene.ActorMesher;
import dev.terrace.render.internal.scene.Scene;
import dev.terrace.render.internal.scene.SceneActor;
import dev.terrace.render.internal.view.SceneCamera;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import org.jspecify.annotations.Nullable;

/** Names over actors. In a crowd the nearest go first, and a name that would cover another is left out. */
final class NameTags {
    private static final float HEIGHT = 14;

    private static final float DOT_STEP = 8;

    /** On cells smaller than this, in points, names would bury the picture. */
    private static final float LEAST_CELL = 14;

    private final GameClient client;
    private final Line line = new Line();
    private final float[] xs = new float[DesktopLimits.MAX_NAME_TAGS];
    private final float[] ys = new float[DesktopLimits.MAX_NAME_TAGS];
    private final float[] widths = new float[DesktopLimits.MAX_NAME_TAGS];
    private final LongArrayList byDistance = new LongArrayList();
    private int count;

    NameTags(GameClient client) {
        this.client = client;
    }

    void draw(Pen pen, Scene scene, RemoteActor self, @Nullable RemoteActor target, boolean everyone) {
        ActorMesher figures = scene.actors();
        SceneCamera camera = scene.camera();
        count = 0;
        if (target != null) {
            drawFirst(pen, scene, target, self, Palette.GOLD);
        }
        if (!everyone || camera.projection().uprightCellPx() * camera.zoom() < LEAST_CELL * pen.scale()) {
            return;
        }
        drawFirst(pen, scene, self, self, TeamColours.of(self, Palette.GREEN));
        sortByDistance(figures, camera);
        for (int n = 0; n < byDistance.size() && count < xs.length; n++) {
            int i = (int) byDistance.getLong(n);
            RemoteActor actor = client.actors().get(figures.get(i).id);
            if (actor != null && !actor.equals(target) && !actor.equals(self)) {
                drawTag(
                        pen,
                        figures.get(i),
                        actor,
                        self,
                        TeamColours.of(actor, actor.z() == self.z() ? Palette.TEXT : Palette.SKY));
            }
        }
    }

    /** Each entry has the distance from the middle of the screen in its upper half, and the figure's index below. */
    private void sortByDistance(ActorMesher figures, SceneCamera camera) {
        byDistance.clear();
        for (int i = 0; i < figures.size(); i++) {
            PixelBox bounds = figures.get(i).bounds();
            long distancePx = (long)
                    Math.hypot(bounds.left() - camera.widthPx() / 2.0, bounds.bottom() - camera.heightPx() / 2.0);
            byDistance.add(distancePx << Integer.SIZE | i);
        }
        LongArrays.quickSort(byDistance.elements(), 0, byDistance.size());
    }

    private void drawFirst(Pen pen, Scene scene, RemoteActor actor, RemoteActor self, int argb) {
        ActorMesher figures = scene.actors();
        for (int i = 0; i < figures.size(); i++) {
            if (figures.get(i).id == actor.id()) {
                drawPlumbLine(pen, figures.get(i), scene.camera(), argb);
                drawTag(pen, figures.get(i), actor, self, argb);
            }
        }
    }

    /** In the isometric view, higher looks like farther away. Dots down to a flyer's shadow tell the two apart. */
    private static void drawPlumbLine(Pen pen, SceneActor figure, SceneCamera camera, int argb) {
        PixelBox bounds = figure.bounds();
        double heightPx =
                (figure.z + figure.glide - figure.shadowZ) * camera.projection().liftPx() * camera.zoom();
        float x = (float) (bounds.left() + bounds.right()) / 2 / pen.scale();
        for (int n = 1; figure.flying && n * DOT_STEP * pen.scale() < heightPx; n++) {
            float y = (float) bounds.bottom() / pen.scale() + n * DOT_STEP;
            pen.box(x - 2, y - 1, 4, 4, 1, Palette.VEIL);
            pen.box(x - 1, y, 2, 2, 0, argb);
        }
    }

    private void drawTag(Pen pen, SceneActor figure, RemoteActor actor, RemoteActor self, int argb) {
        line.start().add(actor.name());
        int depth = actor.z() - self.z();
        if (depth != 0) {
            line.add(depth > 0 ? " ↑" : " ↓").add(Math.abs(depth));
        }
        float x = (float) (figure.bounds().left() + figure.bounds().right()) / 2 / pen.scale();
        float y = (float) figure.bounds().top() / pen.scale() - HEIGHT / 2;
        float width = pen.widthOf(Face.TAG, line.text());
        for (int i = 0; i < count; i++) {
            if (Math.abs(xs[i] - x) < (widths[i] + width) / 2 && Math.abs(ys[i] - y) < HEIGHT) {
                return;
            }
        }
        xs[count] = x;
        ys[count] = y;
        widths[count++] = width;
        pen.text(Face.TAG, line.text(), x - Math.round(width / 2), y, argb);
    }
}
