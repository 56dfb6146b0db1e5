package dev.terrace.desktop.internal.hud;

import dev.terrace.desktop.game.HudCanvas;
import dev.terrace.desktop.game.HudPart;

/** Lets a game hide parts of the stock HUD and draw its own. */
public interface HudContent {
    HudContent STOCK = new HudContent() {};

    default boolean shows(HudPart part) {
        return true;
    }

    /** Draws the game's own content over the stock parts. */
    default void draw(HudCanvas canvas) {}
}
