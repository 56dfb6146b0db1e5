package dev.terrace.desktop.internal.hud;

import dev.terrace.desktop.game.HudCanvas;
import dev.terrace.desktop.game.HudPart;

/** A game's say in the HUD. */
public interface HudContent {
    HudContent STOCK = new HudContent() {};

    default boolean shows(HudPart part) {
        return true;
    }

    /** Adds to the parts that show. */
    default void draw(HudCanvas canvas) {}
}
