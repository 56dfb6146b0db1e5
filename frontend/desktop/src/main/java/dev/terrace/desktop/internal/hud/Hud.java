package dev.terrace.desktop.internal.hud;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.desktop.game.HudCanvas;
import dev.terrace.desktop.game.HudPart;
import dev.terrace.play.internal.hud.HintText;
import dev.terrace.play.internal.hud.HudColours;
import dev.terrace.play.internal.hud.HudMenus;
import dev.terrace.play.internal.hud.HudTheme;
import dev.terrace.play.internal.hud.Overheads;
import dev.terrace.play.internal.hud.StatusText;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.keys.HudControl;
import dev.terrace.play.internal.keys.KeyAction;
import dev.terrace.play.internal.view.LiveScene;
import dev.terrace.play.internal.view.WorldView;
import dev.terrace.render.internal.quad.PixelBox;
import dev.terrace.world.ui.InterfaceStyle;

/** Lays out all that is drawn over the world, for one scale of the screen. */
public final class Hud {
    private static final float MARGIN = StatusPanels.MARGIN;

    private final GameClient client;
    private final LiveScene live;
    private final Controls controls;
    private final HudPainter painter;
    private final HudCanvas canvas;
    private final StatusText statusText;
    private final StatusPanels status;
    private final HintPanels hints;
    private final IconTextures icons;
    private final GamePanels panels;
    private final ActionBar bar;
    private final MessagePanels messages;
    private final Overheads overheads;
    private final Minimap minimap;
    private final HelpPanel help;
    private final DebugPanel debug;
    private final HudFreeSpace edges = new HudFreeSpace();
    private InterfaceStyle style = InterfaceStyle.STOCK;

    /** {@code scale} is the screen's pixel density, which is 1 for an ordinary screen. */
    public Hud(GameClient client, WorldView view, Controls controls, FrameMeter meter, float scale) {
        this.client = client;
        this.controls = controls;
        live = view.live();
        painter = new HudPainter(scale, controls.hotspots());
        canvas = new GameHudCanvas(painter);
        statusText = new StatusText(client);
        status = new StatusPanels(statusText);
        hints = new HintPanels(painter, new HintText(client, controls, false));
        icons = new IconTextures(painter, live);
        panels = new GamePanels(painter, controls, icons);
        HudMenus menus = new HudMenus(client, live, controls);
        bar = new ActionBar(controls, menus);
        messages = new MessagePanels(controls);
        overheads = new Overheads(client, live.scene(), new OverheadPainter(painter));
        minimap = new Minimap(client, live, painter);
        help = new HelpPanel(controls, menus);
        debug = new DebugPanel(client, view, meter);
    }

    public float scale() {
        return painter.scale();
    }

    public void draw(int widthPx, int heightPx, long nowNanos, HudContent content) {
        HudControl hovered = controls.hovered();
        followStyle();
        painter.begin(widthPx, heightPx);
        panels.begin(hovered);
        edges.reset(painter.width(), painter.height());
        RemoteActor self = client.actors().self();
        if (self != null) {
            drawAround(self, nowNanos, content);
        }
        if (content.shows(HudPart.ACTION_BAR) && isUsed(InterfaceStyle.Part.ACTION_BAR)) {
            bar.draw(painter, edges);
        }
        float figuresTop = edges.top(MARGIN, 1);
        panels.drawTopCorners(edges);
        if (self != null && content.shows(HudPart.HINTS)) {
            hints.drawHint(edges);
        }
        panels.drawOtherEdges(edges);
        if (content.shows(HudPart.CHAT) || controls.chat().isOpen()) {
            messages.draw(painter, edges, panels.roomAtLeft());
        }
        content.draw(canvas);
        panels.drawFront(edges);
        if (controls.stock().isOn(KeyAction.FIGURES)) {
            debug.draw(painter, MARGIN, figuresTop);
        }
        if (content.shows(HudPart.CONNECTION)) {
            drawConnection();
        }
        if (controls.stock().isOn(KeyAction.HELP)) {
            help.draw(painter);
        }
        painter.end();
    }

    public void dispose() {
        icons.dispose();
        minimap.dispose();
        painter.dispose();
    }

    @SuppressWarnings("ReferenceEquality") // The style is replaced when it changes, and comparing deeply allocates.
    private void followStyle() {
        if (style != client.gameInterface().style()) {
            style = client.gameInterface().style();
            painter.setTheme(HudTheme.of(style));
        }
    }

    private boolean isUsed(InterfaceStyle.Part part) {
        return !style.hidden().contains(part);
    }

    private void drawAround(RemoteActor self, long nowNanos, HudContent content) {
        RemoteActor target = controls.targeting().target();
        Overheads.Names names = Overheads.Names.NONE;
        if (content.shows(HudPart.NAME_TAGS) && isUsed(InterfaceStyle.Part.NAME_TAGS)) {
            names = controls.stock().isOn(KeyAction.NAMES) ? Overheads.Names.ALL : Overheads.Names.TARGET;
        }
        overheads.draw(painter.scale(), self, target, names, nowNanos);
        drawSelectionBox();
        if (content.shows(HudPart.HINTS)) {
            hints.drawArrows(live.scene(), self, nowNanos);
        }
        if (content.shows(HudPart.MINIMAP)
                && isUsed(InterfaceStyle.Part.MINIMAP)
                && controls.stock().isOn(KeyAction.MINIMAP)) {
            minimap.draw(painter, self, target, nowNanos);
            float side = 2 * Minimap.RADIUS;
            edges.takeTop(painter.width() - MARGIN - side, side, side);
        }
        float right = 0;
        if (content.shows(HudPart.STATUS) && isUsed(InterfaceStyle.Part.STATUS)) {
            right = status.drawOwn(painter, edges, self, live.cameraController());

            if (target != null) {
                status.drawTarget(painter, edges, self, target, right);
            }
        }
        if (content.shows(HudPart.HINTS)) {
            hints.drawStats(edges, right);
        }
    }

    private void drawSelectionBox() {
        PixelBox box = controls.selection().box();
        if (box != null) {
            float x = (float) box.left() / scale();
            float y = (float) box.top() / scale();
            float width = (float) box.right() / scale() - x + 1;
            float height = (float) box.bottom() / scale() - y + 1;
            painter.box(x, y, width, height, 0, HudColours.GREEN & 0x28FFFFFF);
            painter.box(x, y, width, 1, 0, HudColours.GREEN);
            painter.box(x, y + height - 1, width, 1, 0, HudColours.GREEN);
            painter.box(x, y, 1, height, 0, HudColours.GREEN);
            painter.box(x + width - 1, y, 1, height, 0, HudColours.GREEN);
        }
    }

    private void drawConnection() {
        String text = statusText.connection();
        boolean ended = client.endReason() != null;
        if (ended) {
            painter.box(0, 0, painter.width(), painter.height(), 0, HudColours.VEIL);
        }
        if (!text.isEmpty()) {
            int colour = ended
                    ? painter.theme().legible(HudColours.RED)
                    : painter.theme().text();
            painter.bubble(text, painter.width() / 2, painter.height() / 3, MessagePanels.WIDTH, true, colour);
        }
    }
}
