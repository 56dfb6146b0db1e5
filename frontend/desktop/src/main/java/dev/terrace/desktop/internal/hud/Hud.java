package dev.terrace.desktop.internal.hud;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.desktop.game.HudCanvas;
import dev.terrace.desktop.game.HudPart;
import dev.terrace.desktop.internal.keys.Action;
import dev.terrace.desktop.internal.play.Controls;
import dev.terrace.desktop.internal.view.LiveScene;
import dev.terrace.desktop.internal.view.WorldView;
import org.jspecify.annotations.Nullable;

/** Lays out all that is drawn over the world, for one scale of the screen. */
public final class Hud {
    private static final float MARGIN = StatusPanels.MARGIN;

    private final GameClient client;
    private final LiveScene live;
    private final Controls controls;
    private final Pen pen;
    private final HudCanvas canvas;
    private final StatusPanels status;
    private final GamePanels game;
    private final ActionBar bar;
    private final MessagePanels messages;
    private final NameTags tags;
    private final Minimap minimap;
    private final HelpPanel help;
    private final FiguresPanel figures;
    private final Line line = new Line();

    /** {@code scale} is how many pixels the screen has where an ordinary one has one. */
    public Hud(GameClient client, WorldView view, Controls controls, FrameMeter meter, float scale) {
        this.client = client;
        this.controls = controls;
        live = view.live();
        pen = new Pen(scale, controls.hotspots());
        canvas = new PenCanvas(pen);
        status = new StatusPanels(client);
        game = new GamePanels(client, controls);
        bar = new ActionBar(controls, live);
        messages = new MessagePanels(controls);
        tags = new NameTags(client);
        minimap = new Minimap(client, live, scale);
        help = new HelpPanel(controls);
        figures = new FiguresPanel(client, view, meter);
    }

    public float scale() {
        return pen.scale();
    }

    public void draw(int widthPx, int heightPx, long nowNanos, HudContent content) {
        pen.begin(widthPx, heightPx);
        RemoteActor self = client.actors().self();
        if (self != null) {
            drawAround(self, nowNanos, content);
        }
        float barTop = pen.height() - MARGIN - ActionBar.HEIGHT;
        if (content.shows(HudPart.ACTION_BAR)) {
            bar.draw(pen, barTop);
        }
        if (content.shows(HudPart.CHAT) || controls.chat().isOpen()) {
            messages.draw(pen, barTop - 10);
        }
        content.draw(canvas);
        if (controls.isOn(Action.FIGURES)) {
            figures.draw(pen, MARGIN, game.bottomOfStats() + 8);
        }
        if (content.shows(HudPart.CONNECTION)) {
            drawConnection(self);
        }
        if (controls.isOn(Action.HELP)) {
            help.draw(pen);
        }
        pen.end();
    }

    public void dispose() {
        minimap.dispose();
        pen.dispose();
    }

    private void drawAround(RemoteActor self, long nowNanos, HudContent content) {
        RemoteActor target = controls.targeting().target();
        if (content.shows(HudPart.NAME_TAGS)) {
            tags.draw(pen, live.scene(), self, target, controls.isOn(Action.NAMES));
        }
        if (content.shows(HudPart.HINTS)) {
            game.drawMarks(pen, live.scene().camera(), self, nowNanos);
        }
        if (content.shows(HudPart.MINIMAP) && controls.isOn(Action.MINIMAP)) {
            minimap.draw(pen, self, target, nowNanos);
        }
        boolean showsStatus = content.shows(HudPart.STATUS);
        float right = showsStatus ? status.drawOwn(pen, self, live.eye()) : 0;
        if (showsStatus && target != null) {
            status.drawTarget(pen, self, target, right);
        }
        if (content.shows(HudPart.HINTS)) {
            game.drawText(pen, right, showsStatus && target != null);
        }
    }

    private void drawConnection(@Nullable RemoteActor self) {
        String reason = client.endReason();
        if (reason != null) {
            pen.box(0, 0, pen.width(), pen.height(), 0, Palette.VEIL);
            pen.bubble(
                    line.start().add("Disconnected: ").add(reason).add(".").text(),
                    pen.width() / 2,
                    pen.height() / 3,
                    MessagePanels.WIDTH,
                    true,
                    Palette.RED);
        } else if (self == null || client.isLost()) {
            String text = client.isLost() ? "The connection dropped. Reconnecting…" : "Joining…";
            pen.bubble(text, pen.width() / 2, pen.height() / 3, MessagePanels.WIDTH, true, Palette.TEXT);
        }
    }
}
