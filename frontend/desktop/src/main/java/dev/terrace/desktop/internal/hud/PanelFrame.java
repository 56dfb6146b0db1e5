package dev.terrace.desktop.internal.hud;

import dev.terrace.play.internal.hud.HudTheme;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.input.PanelView;
import dev.terrace.play.internal.keys.HudControl;
import dev.terrace.render.internal.quad.Argb;
import dev.terrace.world.ui.Panel;
import dev.terrace.world.ui.Widget;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One panel or the dialogue on the screen: its frame, title and cross, and what it holds, which scrolls if it must. */
final class PanelFrame {
    private static final float PADDING = 14;
    private static final float TITLE_HEIGHT = 32;
    private static final float CROSS = 24;
    private static final float FIELD_HEIGHT = 32;
    private static final float FIELD_GAP = 10;
    private static final float OK_WIDTH = 56;
    private static final float LEAST_HEIGHT = 90;
    private static final Widget.Button OK = new Widget.Button("", "OK");

    private final PanelView view;
    private final HudPainter painter;
    private final PanelLayout layout;
    private final PanelView.Close close;
    private final PanelView.Press submit;
    private final String title;
    private final float head;
    private final float foot;

    /** With no title, the cross sits beside what the panel holds. */
    private final float besideCross;

    private int shownFocus;

    PanelFrame(PanelView view, HudPainter painter, float mostWidth, int shownFocus) {
        this.view = view;
        this.painter = painter;
        this.shownFocus = shownFocus;
        Panel panel = view.panel();
        float cross = panel.closable() ? CROSS : 0;
        besideCross = panel.title().isEmpty() ? cross : 0;
        float most = Math.max(
                CROSS,
                (panel.widthPx() > 0 ? Math.min(panel.widthPx(), mostWidth) : mostWidth) - 2 * PADDING - besideCross);
        float least = panel.widthPx() > 0 ? most : painter.widthOf(HudFont.TITLE, panel.title()) + cross + 2;
        layout = new PanelLayout(view, painter, least, most);
        List<String> titleLines = painter.wrap(HudFont.TITLE, panel.title(), layout.width() - cross);
        title = titleLines.get(0) + (titleLines.size() > 1 ? "…" : "");
        head = PADDING - 2 + (panel.title().isEmpty() ? 0 : TITLE_HEIGHT);
        foot = PADDING - 2 + (view.isPrompt() ? FIELD_GAP + FIELD_HEIGHT : 0);
        close = new PanelView.Close(view);
        submit = new PanelView.Press(view, 0);
    }

    PanelView view() {
        return view;
    }

    int shownFocus() {
        return shownFocus;
    }

    float width() {
        return layout.width() + 2 * PADDING + besideCross;
    }

    /** How tall it is if it has this much room. */
    float heightIn(float room) {
        return Math.min(head + layout.height() + foot, Math.max(LEAST_HEIGHT, room));
    }

    /** Draws it, and offers the tip of the button that is pointed at or has the focus. */
    void draw(
            float x,
            float y,
            float height,
            WidgetPainter widgets,
            Controls controls,
            @Nullable HudControl hovered,
            Tooltip tip) {
        HudTheme theme = painter.theme();
        boolean prominent = view.panel().closable();
        if (prominent) {
            painter.box(x - 3, y - 1, width() + 6, height + 7, 13, 0x38000000);
            painter.box(x - 1, y - 1, width() + 2, height + 2, 11, Argb.mix(theme.raised(), theme.accent(), 56));
        }
        painter.box(x, y, width(), height, prominent ? 10 : 8, prominent ? theme.solid() | 0xFF000000 : theme.panel());
        painter.hotspot(x, y, width(), height, view);
        drawHead(x, y, close.equals(hovered));
        float room = height - head - foot;
        int focus = controls.panels().focusIn(view);
        scrollTo(focus, room);
        if (room < layout.height()) {
            float track = room / layout.height();
            painter.box(
                    x + width() - 8, y + head + view.scroll() * track, 4, Math.max(4, room * track), 2, theme.quiet());
            painter.clip(y + head, y + head + room);
        }
        float top = y + head - Math.round(view.scroll());
        for (int i = 0; i < layout.items().size(); i++) {
            PanelLayout.Item item = layout.items().get(i);
            if (item.y() + item.height() >= view.scroll() && item.y() <= view.scroll() + room) {
                PanelView.Press press = item.press();
                boolean pointedAt = press != null && press.equals(hovered);
                boolean focused = press != null && press.index() == focus;
                widgets.draw(item, x + PADDING, top, pointedAt, focused);
                if (item.widget() instanceof Widget.Button button
                        && (pointedAt || (focused && !(hovered instanceof PanelView.Press)))) {
                    tip.offer(button.tip(), x + PADDING + item.x() + item.width() / 2, top + item.y(), item.height());
                }
            }
        }
        if (room < layout.height()) {
            painter.unclip();
        }
        if (view.isPrompt()) {
            drawField(
                    x + PADDING,
                    y + height - foot + FIELD_GAP,
                    widgets,
                    controls.panels().line(),
                    submit.equals(hovered));
        }
    }

    private void drawHead(float x, float y, boolean crossHovered) {
        HudTheme theme = painter.theme();
        if (!title.isEmpty()) {
            float room = layout.width() - (view.panel().closable() ? CROSS : 0);
            float indent = LineBreaks.isRightToLeft(title) ? room - painter.widthOf(HudFont.TITLE, title) : 0;
            painter.text(HudFont.TITLE, title, x + PADDING + indent, y + 20, theme.accent());
            painter.box(x + PADDING, y + 35, layout.width(), 1, 0, theme.hover());
        }
        if (view.panel().closable()) {
            float left = x + width() - CROSS - 7;
            painter.hotspot(left, y + 7, CROSS, CROSS, close);
            if (crossHovered) {
                painter.box(left, y + 7, CROSS, CROSS, 6, theme.hover());
            }
            painter.centredText(
                    HudFont.TITLE,
                    "×",
                    left + CROSS / 2,
                    y + 6 + CROSS / 2,
                    crossHovered ? theme.text() : theme.quiet());
        }
    }

    private void drawField(float x, float y, WidgetPainter widgets, CharSequence line, boolean okHovered) {
        HudTheme theme = painter.theme();
        float width = width() - 2 * PADDING - OK_WIDTH - FIELD_GAP;
        painter.box(x, y, width, FIELD_HEIGHT, 6, theme.accent());
        painter.box(x + 1, y + 1, width - 2, FIELD_HEIGHT - 2, 5, theme.solid() | 0xFF000000);
        painter.typedLine(line, x + FIELD_GAP, y + FIELD_HEIGHT / 2, Math.max(0, width - 2 * FIELD_GAP));
        float left = x + width + FIELD_GAP;
        painter.hotspot(left, y, OK_WIDTH, FIELD_HEIGHT, submit);
        widgets.drawFace(left, y, OK_WIDTH, FIELD_HEIGHT, OK, okHovered, false);
        painter.centredText(HudFont.BUTTON, OK.label(), left + OK_WIDTH / 2, y + FIELD_HEIGHT / 2, theme.text());
    }

    /** Brings a newly focused button into view, and keeps the scrolling within what there is. */
    private void scrollTo(int focus, float room) {
        float scroll = view.scroll();
        for (int i = 0; focus != shownFocus && i < layout.items().size(); i++) {
            PanelLayout.Item item = layout.items().get(i);
            if (item.press() != null && item.press().index() == focus) {
                scroll = Math.max(item.y() + item.height() - room, Math.min(item.y(), scroll));
            }
        }
        shownFocus = focus;
        view.setScroll(Math.max(0, Math.min(layout.height() - room, scroll)));
    }
}
