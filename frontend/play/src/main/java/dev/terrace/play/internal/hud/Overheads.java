package dev.terrace.play.internal.hud;

import static java.util.Objects.requireNonNull;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.ui.ShownFloat;
import dev.terrace.play.internal.PlayLimits;
import dev.terrace.render.internal.quad.PixelBox;
import dev.terrace.render.internal.scene.ActorMesher;
import dev.terrace.render.internal.scene.Scene;
import dev.terrace.render.internal.scene.SceneActor;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.world.ui.Widget;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Places bars, names and floating texts over actors, so that no bar, name or speech bubble covers another. The target,
 * the player and then the nearest come first, and bars go before bubbles, and those before names. What finds no room close by is left out.
 */
public final class Overheads {
    private static final float NAME_HEIGHT = 14;
    private static final float BAR_WIDTH = 30;
    private static final float BAR_HEIGHT = 6;
    private static final float MAX_BAR_RISE = 16;
    private static final float MAX_SPEECH_RISE = 120;
    private static final float SPEECH_TAIL = 7;
    private static final float RISE = 30;
    private static final float DOT_STEP = 8;

    /** Texts that rise from one actor within this time of each other are set apart. */
    private static final long CROWDED_NANOS = 300_000_000L;

    /** Names are left out when cells are smaller than this many points, since they would bury the picture. */
    private static final float LEAST_CELL = 14;

    private final GameClient client;
    private final Scene scene;
    private final OverheadCanvas canvas;
    private final TextLine line = new TextLine();
    private final TakenBoxes taken = new TakenBoxes();

    /** Each entry has an actor's rank in its upper 32 bits, and its index in the scene in the lower. */
    private final LongArrayList ranked = new LongArrayList();

    /** By index in the scene, the top of the actor and what has been placed over it. */
    private final FloatArrayList tops = new FloatArrayList();

    private float scale = 1;

    public Overheads(GameClient client, Scene scene, OverheadCanvas canvas) {
        this.client = client;
        this.scene = scene;
        this.canvas = canvas;
    }

    /** Which actors get their names. */
    public enum Names {
        NONE,
        TARGET,
        ALL
    }

    /** Lays out a frame, after the scene has been built. {@code scale} is the pixels in a point. */
    public void draw(float scale, RemoteActor self, @Nullable RemoteActor target, Names names, long nowNanos) {
        this.scale = scale;
        taken.clear();
        rank(self, target);
        int count = Math.min(ranked.size(), PlayLimits.MAX_ACTORS_WITH_BARS);
        for (int n = 0; n < count; n++) {
            drawBars((int) ranked.getLong(n));
        }
        List<ShownFloat> floats = client.gameInterface().floats(nowNanos);
        drawFloats(floats, true, nowNanos);
        SceneCamera camera = scene.camera();
        boolean everyone =
                names == Names.ALL && camera.projection().uprightCellPx() * camera.zoom() >= LEAST_CELL * scale;
        int named = 0;
        for (int n = 0; names != Names.NONE && n < ranked.size() && named < PlayLimits.MAX_NAME_TAGS; n++) {
            int index = (int) ranked.getLong(n);
            if (everyone || actorAt(index).equals(target)) {
                named += drawName(index, self, target) ? 1 : 0;
            }
        }
        drawFloats(floats, false, nowNanos);
    }

    private void drawFloats(List<ShownFloat> floats, boolean speech, long nowNanos) {
        for (int i = 0; i < floats.size(); i++) {
            if (floats.get(i).text().isSpeech() == speech) {
                drawFloat(floats, i, nowNanos);
            }
        }
    }

    private void rank(RemoteActor self, @Nullable RemoteActor target) {
        ActorMesher drawn = scene.actors();
        SceneCamera camera = scene.camera();
        ranked.clear();
        tops.size(drawn.size());
        for (int i = 0; i < drawn.size(); i++) {
            RemoteActor actor = client.actors().get(drawn.get(i).id);
            PixelBox bounds = drawn.get(i).bounds();
            tops.set(i, (float) bounds.top() / scale);
            boolean comesFirst = self.equals(actor) || (target != null && target.equals(actor));
            if (actor != null && !bounds.isEmpty() && (comesFirst || isInView(drawn.get(i)))) {
                long distancePx = (long)
                        Math.hypot(bounds.left() - camera.widthPx() / 2.0, bounds.bottom() - camera.heightPx() / 2.0);
                long rank = actor.equals(target) ? 0 : actor.equals(self) ? 1 : 2 + distancePx;
                ranked.add(rank << Integer.SIZE | i);
            }
        }
        LongArrays.quickSort(ranked.elements(), 0, ranked.size());
    }

    private boolean isInView(SceneActor drawn) {
        PixelBox bounds = drawn.bounds();
        return bounds.right() > 0
                && bounds.bottom() > 0
                && bounds.left() < scene.camera().widthPx()
                && bounds.top() < scene.camera().heightPx()
                && scene.actors().isVisible(drawn);
    }

    private void drawBars(int index) {
        RemoteActor actor = actorAt(index);
        List<Widget.Bar> bars = actor.bars();
        if (bars.isEmpty()) {
            return;
        }
        float width = BAR_WIDTH * Math.min(3, actor.sizeCells());
        float height = bars.size() * BAR_HEIGHT;
        float x = Math.round(middleOf(index) - width / 2);
        float top = taken.take(x, Math.round(tops.getFloat(index) - height - 1), width, height, MAX_BAR_RISE);
        if (!Float.isNaN(top)) {
            tops.set(index, top);
            for (int i = 0; i < bars.size(); i++) {
                canvas.bar(bars.get(i), x, top + i * BAR_HEIGHT, width, BAR_HEIGHT);
            }
        }
    }

    private boolean drawName(int index, RemoteActor self, @Nullable RemoteActor target) {
        RemoteActor actor = actorAt(index);
        int usual = actor.equals(self) ? HudColours.GREEN : actor.z() == self.z() ? HudColours.TEXT : HudColours.SKY;
        int argb = actor.equals(target) ? HudColours.GOLD : TeamColours.of(actor, usual);
        boolean comesFirst = actor.equals(self) || actor.equals(target);
        if (comesFirst) {
            drawPlumbLine(index, argb);
        }
        line.start().add(actor.name());
        int depth = actor.z() - self.z();
        if (depth != 0) {
            line.add(depth > 0 ? " ↑" : " ↓").add(Math.abs(depth));
        }
        float width = canvas.widthOfName(line.text());
        float x = middleOf(index) - Math.round(width / 2);
        float y = (float) Math.floor(tops.getFloat(index) - NAME_HEIGHT);
        float top = taken.take(x, y, width, NAME_HEIGHT, comesFirst ? MAX_BAR_RISE : 0);
        if (!Float.isNaN(top)) {
            tops.set(index, top);
            canvas.name(line.text(), x, top, width, NAME_HEIGHT, argb);
        }
        return !Float.isNaN(top);
    }

    /** In the isometric view being higher looks the same as being farther away, so dots lead from a flyer to its shadow. */
    private void drawPlumbLine(int index, int argb) {
        SceneActor drawn = scene.actors().get(index);
        SceneCamera camera = scene.camera();
        double heightPx =
                (drawn.z + drawn.glide - drawn.shadowZ) * camera.projection().liftPx() * camera.zoom();
        for (int n = 1; drawn.flying && n * DOT_STEP * scale < heightPx; n++) {
            canvas.plumbDot(middleOf(index), (float) drawn.bounds().bottom() / scale + n * DOT_STEP, argb);
        }
    }

    private void drawFloat(List<ShownFloat> floats, int position, long nowNanos) {
        ShownFloat shown = floats.get(position);
        RemoteActor actor = shown.actor();
        SceneCamera camera = scene.camera();
        int index = indexOf(actor);
        float middle = index >= 0 ? middleOf(index) : (float) camera.screenX(actor.centre()) / scale;
        float top = index >= 0
                ? tops.getFloat(index)
                : (float) (camera.screenY(actor.centre(), actor.z())
                                - camera.projection().uprightCellPx() * camera.zoom())
                        / scale;
        float progress = shown.progress(nowNanos);
        String text = shown.text().text();
        int later = countLater(floats, position);
        if (!shown.text().isSpeech()) {
            float eased = 1 - (1 - progress) * (1 - progress);
            int argb =
                    shown.text().colour() == 0 ? HudColours.TEXT : shown.text().colour();
            canvas.risingText(
                    text,
                    middle,
                    top - NAME_HEIGHT / 2 - RISE * eased - later * NAME_HEIGHT,
                    argb,
                    Math.min(1, 3 * (1 - progress)));
        } else if (later == 0) {
            float width = canvas.widthOfSpeech(text);
            float height = canvas.heightOfSpeech(text);
            float x = Math.round(middle - width / 2);
            float y = taken.take(
                    x, (float) Math.floor(top - height - SPEECH_TAIL), width, height + SPEECH_TAIL, MAX_SPEECH_RISE);
            if (!Float.isNaN(y)) {
                canvas.speech(text, x, y, width, height, Math.min(1, 10 * (1 - progress)));
            }
        }
    }

    /** How many newer texts of the same actor replace this speech, or crowd this rising text. */
    private static int countLater(List<ShownFloat> floats, int position) {
        ShownFloat shown = floats.get(position);
        boolean speech = shown.text().isSpeech();
        int count = 0;
        for (int i = position + 1; i < floats.size(); i++) {
            ShownFloat other = floats.get(i);
            if (other.actor().equals(shown.actor())
                    && other.text().isSpeech() == speech
                    && (speech || other.startNanos() - shown.startNanos() < CROWDED_NANOS)) {
                count++;
            }
        }
        return count;
    }

    /** An actor's index in the scene, or -1 if it has gone or is not drawn. */
    private int indexOf(RemoteActor actor) {
        for (int n = 0; n < ranked.size(); n++) {
            if (actorAt((int) ranked.getLong(n)).equals(actor)) {
                return (int) ranked.getLong(n);
            }
        }
        return -1;
    }

    private RemoteActor actorAt(int index) {
        return requireNonNull(client.actors().get(scene.actors().get(index).id));
    }

    private float middleOf(int index) {
        PixelBox bounds = scene.actors().get(index).bounds();
        return (float) (bounds.left() + bounds.right()) / 2 / scale;
    }
}
