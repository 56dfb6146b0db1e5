package dev.terrace.server.game;

import dev.terrace.world.ui.Widget;

/** Hears what a player does with a panel. The tick thread calls it. */
@FunctionalInterface
public interface PanelListener {
    PanelListener NONE = (player, button) -> {};

    /** The button is the very one that is in the panel as it was last shown. */
    void pressed(Player player, Widget.Button button);

    /** The player has closed the panel, or has left. */
    default void closed(Player player) {}

    /** The last call: the panel has been closed, hidden or shown anew. It may come from within the game's own call. */
    default void released() {}
}
