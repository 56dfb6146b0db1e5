package dev.terrace.play.internal.hud;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.input.MessageLog;
import dev.terrace.play.internal.keys.GameKeys;
import dev.terrace.render.internal.scene.Scene;
import dev.terrace.render.internal.scene.SceneActor;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.game.Hint;
import dev.terrace.world.game.HudKeys;
import dev.terrace.world.internal.CustomData;
import dev.terrace.world.map.Property;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the game says through {@link HudKeys}: a line of stats, a hint, and arrows to the hint's places. */
public final class HintText {
    /** Takes an arrow, whose label is the distance in cells if the place is off the screen, and otherwise empty. */
    public interface ArrowSink {
        void arrow(float x, float y, String arrow, CharSequence label);
    }

    /** How far arrows stay from the sides of the window, to keep clear of the panels. */
    private static final float ARROW_INSET_X = 40;

    private static final float ARROW_INSET_Y = 130;

    /** On a phone that lies on its side, the whole inset would leave arrows only a strip in the middle. */
    private static final float MAX_WIDE_INSET_SHARE = 0.2f;

    /** On an upright screen, the panels and the controls stack up to this share of its height at each end. */
    private static final float UPRIGHT_INSET_SHARE = 1 / 3f;

    private static final float ARROW_OVER_GROUND = 24;

    /** It leaves room for the actor's name and a bar. */
    private static final float ARROW_OVER_ACTOR = 38;

    /** The arrows, clockwise from the one that points right. */
    private static final List<String> ARROWS = List.of("→", "↘", "↓", "↙", "←", "↖", "↑", "↗");

    private record Mark(CellPos cell, Point centre) {}

    private final GameClient client;
    private final Controls controls;
    private final boolean touchScreen;
    private final TextLine line = new TextLine();
    private @Nullable Object shownState;
    private @Nullable GameKeys shownKeys;
    private String stats = "";
    private String hint = "";
    private List<Mark> marks = List.of();

    /** On a touch screen, a hint names buttons in place of keys. */
    public HintText(GameClient client, Controls controls, boolean touchScreen) {
        this.touchScreen = touchScreen;
        this.client = client;
        this.controls = controls;
    }

    public String stats() {
        refresh();
        return stats;
    }

    /** The hint, with the player's keys in it. */
    public String hint() {
        refresh();
        return hint;
    }

    /** Places an arrow over each marked cell, or at the edge of the screen towards it. */
    public void placeArrows(Scene scene, float scale, RemoteActor self, long nowNanos, ArrowSink sink) {
        refresh();
        SceneCamera camera = scene.camera();
        float middleX = camera.widthPx() / scale / 2;
        float middleY = camera.heightPx() / scale / 2;
        float insetY = middleY > middleX
                ? 2 * middleY * UPRIGHT_INSET_SHARE
                : Math.min(ARROW_INSET_Y, 2 * middleY * MAX_WIDE_INSET_SHARE);
        for (int i = 0; i < marks.size(); i++) {
            Mark mark = marks.get(i);
            double dx = camera.screenX(mark.centre()) / scale - middleX;
            double dy = camera.screenY(mark.centre(), mark.cell().z()) / scale - middleY;
            double beyond = Math.max(
                    Math.abs(dx) / Math.max(1, middleX - ARROW_INSET_X), Math.abs(dy) / Math.max(1, middleY - insetY));
            line.start();
            if (beyond > 1) {
                int eighth = Math.floorMod((int) Math.round(Math.atan2(dy, dx) / (Math.PI / 4)), ARROWS.size());
                line.add(Math.round(Math.hypot(
                        (double) mark.cell().x() - self.x(),
                        (double) mark.cell().y() - self.y())));
                sink.arrow(
                        middleX + (float) (dx / beyond),
                        middleY + (float) (dy / beyond),
                        ARROWS.get(eighth),
                        line.text());
            } else {
                double bob = 4 * Math.sin((double) nowNanos / 2e8);
                double y = Math.min(
                        middleY + dy - ARROW_OVER_GROUND, topOfActorIn(mark.cell(), scene) / scale - ARROW_OVER_ACTOR);
                sink.arrow(middleX + (float) dx, (float) (y + bob), "↓", line.text());
            }
        }
    }

    /** In pixels of the screen, or infinity if nobody is drawn in that cell. */
    private double topOfActorIn(CellPos cell, Scene scene) {
        for (int i = 0; i < scene.actors().size(); i++) {
            SceneActor drawn = scene.actors().get(i);
            RemoteActor actor = client.actors().get(drawn.id);
            if (actor != null
                    && actor.x() == cell.x()
                    && actor.y() == cell.y()
                    && actor.z() == cell.z()
                    && !drawn.bounds().isEmpty()) {
                return drawn.bounds().top();
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    // Decoding allocates, so it is done only when the state or the keys have changed.
    @SuppressWarnings("ReferenceEquality")
    private void refresh() {
        GameKeys keys = controls.keys();
        if (client.player().state() == shownState && keys == shownKeys) {
            return;
        }
        shownState = client.player().state();
        shownKeys = keys;
        Map<String, Property> data = client.player().data();
        stats = MessageLog.shortened(textOf(CustomData.find(data, HudKeys.STATS_NAME)));
        Hint next = hintOf(CustomData.find(data, HudKeys.HINT_NAME));
        hint = MessageLog.shortened(touchScreen ? keys.spellOutButtons(next.text()) : keys.spellOut(next.text()));
        marks = next.marks().stream()
                .map(cell -> new Mark(cell, Point.centreOf(cell.x(), cell.y())))
                .toList();
    }

    // A DataKey would need reflection, which the browser lacks. Data of another shape is not meant for the HUD.
    private static Hint hintOf(@Nullable Property data) {
        Map<String, Property> hint = membersOf(data);
        List<CellPos> cells = new ArrayList<>();
        if (hint.get("marks") instanceof Property.Items marks) {
            for (Property mark : marks.values()) {
                Map<String, Property> cell = membersOf(mark);
                if (cell.get("x") instanceof Property.Whole x
                        && cell.get("y") instanceof Property.Whole y
                        && cell.get("z") instanceof Property.Whole z
                        && Math.max(Math.abs((double) x.value()), Math.abs((double) y.value()))
                                <= WorldLimits.MAX_COORDINATE_CELLS
                        && Math.abs((double) z.value()) <= WorldLimits.MAX_LEVEL) {
                    cells.add(new CellPos((int) x.value(), (int) y.value(), (int) z.value()));
                }
            }
        }
        return new Hint(textOf(hint.get("text")), cells);
    }

    private static Map<String, Property> membersOf(@Nullable Property data) {
        return data instanceof Property.Group group ? group.members() : Map.of();
    }

    private static String textOf(@Nullable Property data) {
        return data instanceof Property.Text text ? text.value() : "";
    }
}
