package dev.terrace.desktop.internal.hud;

import dev.terrace.play.internal.hud.HudColours;
import dev.terrace.play.internal.hud.HudTheme;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.input.MessageLog;

/** Draws the log of notices and chat, the line being typed, and the reason for the latest refusal. */
final class MessagePanels {
    static final float WIDTH = 420;

    private static final float LEFT = StatusPanels.MARGIN;
    private static final float BOX_HEIGHT = 32;
    private static final float PADDING = 12;
    private static final float GAP = 4;

    /** The log grows upwards to this share of the window's height. */
    private static final float TOP_SHARE = 0.3f;

    private final Controls controls;

    MessagePanels(Controls controls) {
        this.controls = controls;
    }

    /** The log keeps within {@code room} from the left margin, as far as it can be read then. */
    void draw(HudPainter painter, HudFreeSpace edges, float room) {
        MessageLog messages = controls.messages();
        boolean typing = controls.chat().isOpen();
        float width = Math.max(WIDTH / 2, Math.min(WIDTH, room));
        float bottom = edges.bottom(LEFT, width);
        float y = bottom;
        if (typing) {
            drawChatBox(painter, bottom - BOX_HEIGHT);
            y -= BOX_HEIGHT + 2 * GAP;
        }
        for (int i = messages.notices().size() - 1; i >= 0 && y > TOP_SHARE * painter.height(); i--) {
            MessageLog.Message notice = messages.notices().get(i);
            if (typing || messages.opacity(notice) > 0) {
                painter.setOpacity(typing ? 1 : messages.opacity(notice));
                y -= painter.bubble(notice.text(), LEFT, y, width, false, colourOf(painter.theme(), notice.kind()))
                        + GAP;
            }
        }
        MessageLog.Message refusal = messages.refusal();
        if (refusal != null) {
            painter.setOpacity(messages.opacity(refusal));
            painter.bubble(
                    refusal.text(),
                    painter.width() / 2,
                    edges.bottomInMiddle(),
                    WIDTH,
                    true,
                    colourOf(painter.theme(), refusal.kind()));
        }
        painter.setOpacity(1);
    }

    private void drawChatBox(HudPainter painter, float top) {
        float middle = top + BOX_HEIGHT / 2;
        painter.panel(LEFT, top, WIDTH, BOX_HEIGHT, painter.theme().solid());
        painter.typedLine(controls.chat().line(), LEFT + PADDING, middle, WIDTH - 2 * PADDING);
        if (controls.chat().line().length() == 0) {
            painter.text(
                    HudFont.BODY,
                    "Say something, or type /help",
                    LEFT + PADDING + 6,
                    middle,
                    painter.theme().quiet());
        }
    }

    private static int colourOf(HudTheme theme, MessageLog.Kind kind) {
        return switch (kind) {
            case NOTICE -> theme.notice();
            case CHAT -> theme.text();
            case TEAM_CHAT -> theme.legible(HudColours.GREEN);
            case REFUSAL -> theme.legible(HudColours.RED);
        };
    }
}
