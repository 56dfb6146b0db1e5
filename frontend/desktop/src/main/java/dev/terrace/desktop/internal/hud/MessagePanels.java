package dev.terrace.desktop.internal.hud;

import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.input.MessageLog;
import dev.terrace.protocol.internal.Protocol;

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
    private final StringBuilder tail = new StringBuilder(Protocol.MAX_CHAT_CHARS);

    MessagePanels(Controls controls) {
        this.controls = controls;
    }

    void draw(HudPainter painter, float bottom) {
        MessageLog messages = controls.messages();
        boolean typing = controls.chat().isOpen();
        float y = bottom;
        if (typing) {
            drawChatBox(painter, bottom - BOX_HEIGHT);
            y -= BOX_HEIGHT + 2 * GAP;
        }
        for (int i = messages.notices().size() - 1; i >= 0 && y > TOP_SHARE * painter.height(); i--) {
            MessageLog.Message notice = messages.notices().get(i);
            if (typing || messages.opacity(notice) > 0) {
                painter.setOpacity(typing ? 1 : messages.opacity(notice));
                y -= painter.bubble(notice.text(), LEFT, y, WIDTH, false, colourOf(notice.kind())) + GAP;
            }
        }
        MessageLog.Message refusal = messages.refusal();
        if (refusal != null) {
            painter.setOpacity(messages.opacity(refusal));
            painter.bubble(refusal.text(), painter.width() / 2, bottom, WIDTH, true, colourOf(refusal.kind()));
        }
        painter.setOpacity(1);
    }

    private void drawChatBox(HudPainter painter, float top) {
        float middle = top + BOX_HEIGHT / 2;
        painter.panel(LEFT, top, WIDTH, BOX_HEIGHT, HudColours.SOLID_PANEL);
        tail.setLength(0);
        tail.append(controls.chat().line());
        while (painter.widthOf(HudFont.BODY, tail) > WIDTH - 2 * PADDING) {
            tail.delete(0, 1 + tail.length() / 32);
        }
        float width = painter.text(HudFont.BODY, tail, LEFT + PADDING, middle, HudColours.TEXT);
        painter.box(LEFT + PADDING + width + 1, middle - 8, 1, 16, 0, HudColours.GOLD);
        if (tail.isEmpty()) {
            painter.text(HudFont.BODY, "Say something, or type /help", LEFT + PADDING + 6, middle, HudColours.QUIET);
        }
    }

    private static int colourOf(MessageLog.Kind kind) {
        return switch (kind) {
            case NOTICE -> HudColours.GOLD_PALE;
            case CHAT -> HudColours.TEXT;
            case TEAM_CHAT -> HudColours.GREEN;
            case REFUSAL -> HudColours.RED;
        };
    }
}
