package dev.terrace.desktop.internal.hud;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import dev.terrace.desktop.game.HudCanvas;
import dev.terrace.play.internal.hud.TextLine;

/** The {@link HudCanvas} through which a game draws with the HUD's painter. */
final class GameHudCanvas implements HudCanvas {
    private static final int WHITE = 0xFFFFFFFF;

    private final HudPainter painter;
    private final TextLine line = new TextLine();

    GameHudCanvas(HudPainter painter) {
        this.painter = painter;
    }

    @Override
    public float width() {
        return painter.width();
    }

    @Override
    public float height() {
        return painter.height();
    }

    @Override
    public void box(float x, float y, float width, float height, int argb) {
        if (width > 0 && height > 0) {
            painter.box(x, y, width, height, 0, argb);
        }
    }

    @Override
    public void panel(float x, float y, float width, float height) {
        painter.panel(x, y, width, height, painter.theme().panel());
    }

    @Override
    public float text(String text, float x, float middleY, int argb) {
        return painter.text(HudFont.BODY, line.start().add(text).text(), x, middleY, argb);
    }

    @Override
    public float widthOf(String text) {
        return painter.widthOf(HudFont.BODY, line.start().add(text).text());
    }

    /** The HUD's y axis points down, so the image is drawn from its bottom edge with a negative height. */
    @Override
    public void image(TextureRegion image, float x, float y, float width, float height) {
        painter.tinted(WHITE)
                .draw(image, painter.px(x), painter.px(y) + painter.px(height), painter.px(width), -painter.px(height));
    }

    @Override
    public void drawDirectly(Runnable drawing) {
        SpriteBatch batch = painter.tinted(WHITE);
        batch.end();
        drawing.run();
        Gdx.gl.glViewport(0, 0, (int) painter.px(painter.width()), (int) painter.px(painter.height()));
        batch.begin();
    }
}
