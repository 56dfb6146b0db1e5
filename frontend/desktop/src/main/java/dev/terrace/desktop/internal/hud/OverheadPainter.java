package dev.terrace.desktop.internal.hud;

import dev.terrace.play.internal.hud.HudColours;
import dev.terrace.play.internal.hud.OverheadCanvas;
import dev.terrace.world.ui.Widget;
import java.util.List;

/** Draws the names, bars and floating texts over actors. */
final class OverheadPainter implements OverheadCanvas {
    private static final float SPEECH_WIDTH = 190;
    private static final float SPEECH_PADDING_X = 9;
    private static final float SPEECH_PADDING_Y = 5;
    private static final int TAIL_ROWS = 5;
    private static final int SHINE = 0x48FFFFFF;

    private final HudPainter painter;

    OverheadPainter(HudPainter painter) {
        this.painter = painter;
    }

    @Override
    public float widthOfName(CharSequence name) {
        return painter.widthOf(HudFont.TAG, name);
    }

    @Override
    public float widthOfSpeech(String text) {
        return painter.widthOf(HudFont.SMALL, text, SPEECH_WIDTH) + 2 * SPEECH_PADDING_X;
    }

    @Override
    public float heightOfSpeech(String text) {
        return painter.wrap(HudFont.SMALL, text, SPEECH_WIDTH).size() * HudFont.SMALL.lineHeight()
                + 2 * SPEECH_PADDING_Y;
    }

    @Override
    public void name(CharSequence name, float x, float y, float width, float height, int argb) {
        painter.text(HudFont.TAG, name, x, y + height / 2, argb);
    }

    @Override
    public void bar(Widget.Bar bar, float x, float y, float width, float height) {
        painter.box(x, y, width, height, 1, HudColours.BAR_FRAME);
        float filled = (float) Math.ceil((width - 2) * bar.permille() / Widget.Bar.FULL);
        if (filled > 0) {
            painter.box(x + 1, y + 1, filled, height - 2, 0, bar.colour() == 0 ? HudColours.USUAL_BAR : bar.colour());
            painter.box(x + 1, y + 1, filled, 1, 0, SHINE);
        }
    }

    @Override
    public void speech(String text, float x, float y, float width, float height, float opacity) {
        painter.setOpacity(opacity);
        painter.box(x, y, width, height, 8, HudColours.PAPER);
        for (int row = 0; row < TAIL_ROWS; row++) {
            float half = TAIL_ROWS - row;
            painter.box(Math.round(x + width / 2) - half, y + height + row, 2 * half, 1, 0, HudColours.PAPER);
        }
        List<String> lines = painter.wrap(HudFont.SMALL, text, SPEECH_WIDTH);
        painter.lines(
                HudFont.SMALL,
                lines,
                x + SPEECH_PADDING_X,
                y + SPEECH_PADDING_Y,
                width - 2 * SPEECH_PADDING_X,
                HudColours.INK);
        painter.setOpacity(1);
    }

    @Override
    public void risingText(String text, float middleX, float middleY, int argb, float opacity) {
        painter.setOpacity(opacity);
        painter.centredText(HudFont.RISING, text, middleX, middleY, argb);
        painter.setOpacity(1);
    }

    @Override
    public void plumbDot(float middleX, float y, int argb) {
        painter.box(middleX - 2, y - 1, 4, 4, 1, HudColours.VEIL);
        painter.box(middleX - 1, y, 2, 2, 0, argb);
    }
}
