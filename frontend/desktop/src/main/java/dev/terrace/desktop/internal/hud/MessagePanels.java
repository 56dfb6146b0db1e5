package dev.terrace.desktop.internal.hud;

import dev.terrace.desktop.internal.play.Controls;
import dev.terrace.desktop.internal.play.Messages;
import dev.terrace.protocol.internal.Protocol;

/** Notices and chat with the line being typed, and the reason for a refusal. */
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

    void draw(Pen pen, float bottom) {
        Messages messages = controls.messages();
        boolean typing = controls.chat().isOpen();
        float y = bottom;
        if (typing) {
            drawChatBox(pen, bottom - BOX_HEIGHT);
            y -= BOX_HEIGHT + 2 * GAP;
        }
        for (int i = messages.notices().size() - 1; i >= 0 && y > TOP_SHARE * pen.height(); i--) {
            Messages.Message notice = messages.notices().get(i);
            if (typing || messages.opacity(notice) > 0) {
                pen.setOpacity(typing ? 1 : messages.opacity(notice));
                y -= pen.bubble(notice.text(), LEFT, y, WIDTH, false, colourOf(notice.kind())) + GAP;
            }
        }
        Messages.Message refusal = messages.refusal();
        if (refusal != null) {
            pen.setOpacity(messages.opacity(refusal));
            pen.bubble(refusal.text(), pen.width() / 2, bottom, WIDTH, true, colourOf(refusal.kind()));
        }
        pen.setOpacity(1);
    }

    private void drawChatBox(Pen pen, float top) {
        float middle = top + BOX_HEIGHT / 2;
        pen.panel(LEFT, top, WIDTH, BOX_HEIGHT, Palette.SOLID_PANEL);
        tail.setLength(0);
        tail.append(controls.chat().line());
        while (pen.widthOf(Face.BODY, tail) > WIDTH - 2 * PADDING) {
            tail.delete(0, 1 + tail.length() / 32);
        }
        float width = pen.text(Face.BODY, tail, LEFT + PADDING, middle, Palette.TEXT);
        pen.box(LEFT + PADDING + width + 1, middle - 8, 1, 16, 0, Palette.GOLD);
        if (tail.isEmpty()) {
            pen.text(Face.BODY, "Say something, or type /help", LEFT + PADDING + 6, middle, Palette.QUIET);
        }
    }

    private static int colourOf(Messages.Kind kind) {
        return switch (kind) {
            case NOTICE -> Palette.GOLD_PALE;
            case CHAT -> Palette.TEXT;
            case TEAM_CHAT -> Palette.GREEN;
            case REFUSAL -> Palette.RED;
        };
    }
}
