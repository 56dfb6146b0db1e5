package dev.terrace.desktop.game;

import java.util.Set;

/** The open window of a {@link ClientGame}. Frame thread only. */
public interface ClientWindow {
    ClientWorld world();

    ClientView view();

    /** Shows only these parts of the stock HUD. With none, {@link ClientGame#draw} replaces it. At first all show. */
    void showHud(Set<HudPart> parts);

    /**
     * Sets whether the keys and clicks that the game does not keep act as they do in {@code terrace play}. At first
     * they do.
     */
    void useStockControls(boolean use);

    /** Closes the window after this frame. */
    void close();
}
