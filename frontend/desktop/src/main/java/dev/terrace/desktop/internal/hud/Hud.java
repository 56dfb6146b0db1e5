package dev.terrace.desktop.internal.hud;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.desktop.game.HudCanvas;
import dev.terrace.desktop.game.HudPart;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.keys.KeyAction;
import dev.terrace.play.internal.view.LiveScene;
import dev.terrace.play.internal.view.WorldView;
import org.jspecify.annotations.Nullable;

/** Lays out all that is drawn over the world, for one scale of the screen. */
public final class Hud {
    private static final float MARGIN = StatusPanels.MARGIN;

    private final GameClient client;
    private final LiveScene live;
    private final Controls controls;
    private final HudPainter painter;
    private final HudCanvas canvas;
    private final StatusPanels status;
    private final GamePanels game;
    private final ActionBar bar;
    private final MessagePanels messages;
    private final NameTags tags;
    private final Minimap minimap;
    private final HelpPanel help;
    private final DebugPanel debug;
    private final TextLine line = new TextLine();

    /** {@code scale} is the screen's pixel density, which is 1 for an ordinary screen. */
    public Hud(GameClient client, WorldView view, Controls controls, FrameMeter meter, float scale) {
        this.client = client;
        this.controls = controls;
        live = view.live();
        painter = new HudPainter(scale, controls.hotspots());
        canvas = new GameHudCanvas(painter);
        status = new StatusPanels(client);
        game = new GamePanels(client, controls);
        bar = new ActionBar(controls, live);
        messages = new MessagePanels(controls);
        tags = new NameTags(client);
        minimap = new Minimap(client, live, scale);
        help = new HelpPanel(controls);
        debug = new DebugPanel(client, view, meter);
    }

    public float scale() {
        return painter.scale();
    }

    public void draw(int widthPx, int heightPx, long nowNanos, HudContent content) {
        painter.begin(widthPx, heightPx);
        RemoteActor self = client.actors().self();
        if (self != null) {
            drawAround(self, nowNanos, content);
        }
        float barTop = painter.height() - MARGIN - ActionBar.HEIGHT;
        if (content.shows(HudPart.ACTION_BAR)) {
            bar.draw(painter, barTop);
        }
        if (content.shows(HudPart.CHAT) || controls.chat().isOpen()) {
            messages.draw(painter, barTop - 10);
        }
        content.draw(canvas);
        if (controls.isOn(KeyAction.FIGURES)) {
            debug.draw(painter, MARGIN, game.bottomOfStats() + 8);
        }
        if (content.shows(HudPart.CONNECTION)) {
            drawConnection(self);
        }
        if (controls.isOn(KeyAction.HELP)) {
            help.draw(painter);
        }
        painter.end();
    }

    public void dispose() {
        minimap.dispose();
        painter.dispose();
    }

    private void drawAround(RemoteActor self, long nowNanos, HudContent content) {
        RemoteActor target = controls.targeting().target();
        if (content.shows(HudPart.NAME_TAGS)) {
            tags.draw(painter, live.scene(), self, target, controls.isOn(KeyAction.NAMES));
        }
        if (content.shows(HudPart.HINTS)) {
            game.drawMarks(painter, live.scene().camera(), self, nowNanos);
        }
        if (content.shows(HudPart.MINIMAP) && controls.isOn(KeyAction.MINIMAP)) {
            minimap.draw(painter, self, target, nowNanos);
        }
        boolean showsStatus = content.shows(HudPart.STATUS);
        float right = showsStatus ? status.drawOwn(painter, self, live.cameraController()) : 0;
        if (showsStatus && target != null) {
            status.drawTarget(painter, self, target, right);
        }
        if (content.shows(HudPart.HINTS)) {
            game.drawText(painter, right, showsStatus && target != null);
        }
    }

    private void drawConnection(@Nullable RemoteActor self) {
        String reason = client.endReason();
        if (reason != null) {
            painter.box(0, 0, painter.width(), painter.height(), 0, HudColours.VEIL);
            painter.bubble(
                    line.start().add("Disconnected: ").add(reason).add(".").text(),
                    painter.width() / 2,
                    painter.height() / 3,
                    MessagePanels.WIDTH,
                    true,
                    HudColours.RED);
        } else if (self == null || client.isLost()) {
            String text = client.isLost() ? "The connection dropped. Reconnecting…" : "Joining…";
            painter.bubble(text, painter.width() / 2, painter.height() / 3, MessagePanels.WIDTH, true, HudColours.TEXT);
        }
    }
}
