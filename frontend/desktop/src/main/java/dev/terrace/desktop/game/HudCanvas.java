package dev.terrace.desktop.game;

import com.badlogic.gdx.graphics.g2d.TextureRegion;

/**
 * Draws over the world, and only within {@link ClientGame#draw}. It measures in points from the top left; a point is a
 * pixel of an ordinary screen. Colours are {@code 0xAARRGGBB}.
 */
public interface HudCanvas {
    float width();

    float height();

    void box(float x, float y, float width, float height, int argb);

    /** A rounded box like those of the stock HUD. A click on it does not reach the stock controls. */
    void panel(float x, float y, float width, float height);

    /** Draws one line of plain text, 14 points high, and returns its width. */
    float text(String text, float x, float middleY, int argb);

    float widthOf(String text);

    void image(TextureRegion image, float x, float y, float width, float height);

    /** Runs drawing that has its own batch or GL calls, such as a scene2d stage, over what is drawn so far. */
    void drawDirectly(Runnable drawing);
}
