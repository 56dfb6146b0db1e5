package dev.terrace.desktop.internal.hud;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import dev.terrace.desktop.game.HudCanvas;

/** Lends the HUD's pen to a game. */
final class PenCanvas implements HudCanvas {
    private static final int WHITE = 0xFFFFFFFF;

    private final Pen pen;
    private final Line line = new Line();

    PenCanvas(Pen pen) {
        this.pen = pen;
    }

    @Override
    public float width() {
        return pen.width();
    }

    @Override
    public float height() {
        return pen.height();
    }

    @Override
    public void box(float x, float y, float width, float height, int argb) {
        if (width > 0 && height > 0) {
            pen.box(x, y, width, height, 0, argb);
        }
    }

    @Override
    public void panel(float x, float y, float width, float height) {
        pen.panel(x, y, width, height, Palette.PANEL);
    }

    @Override
    public float text(String text, float x, float middleY, int argb) {
        return pen.text(Face.BODY, line.start().add(text).text(), x, middleY, argb);
    }

    @Override
    public float widthOf(String text) {
        return pen.widthOf(Face.BODY, line.start().add(text).text());
    }

    /** The pen's y grows down, so the image is drawn from its bottom edge. */
    @Override
    public void image(TextureRegion image, float x, float y, float width, float height) {
        pen.tinted(WHITE).draw(image, pen.px(x), pen.px(y) + pen.px(height), pen.px(width), -pen.px(height));
    }

    @Override
    public void drawDirectly(Runnable drawing) {
        SpriteBatch batch = pen.tinted(WHITE);
        batch.end();
        drawing.run();
        Gdx.gl.glViewport(0, 0, (int) pen.px(pen.width()), (int) pen.px(pen.height()));
        batch.begin();
    }
}
