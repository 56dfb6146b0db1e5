package dev.terrace.world.ui;

import java.util.Set;

/**
 * How stock clients dress their HUD for a game. Immutable.
 *
 * @param hidden the parts that the game does not use
 * @param background the colour of panels, or 0 for the usual one, as with the others
 * @param accent the colour of titles and of what is selected
 */
public record InterfaceStyle(Set<Part> hidden, int background, int text, int accent) {
    public static final InterfaceStyle STOCK = new InterfaceStyle(Set.of(), 0, 0, 0);

    /** A part of the stock HUD. One that is hidden gives up its keys too. */
    public enum Part {
        /** The keys that ascend and descend, and what the status says of levels and flight. */
        FLIGHT,
        USE,
        TALK,
        EXAMINE,
        /** The key that switches between the top-down and the isometric view. */
        VIEW,
        /** The panels of the player and its target. */
        STATUS,
        MINIMAP,
        NAME_TAGS,
        ACTION_BAR
    }

    public InterfaceStyle {
        hidden = Set.copyOf(hidden);
    }
}
