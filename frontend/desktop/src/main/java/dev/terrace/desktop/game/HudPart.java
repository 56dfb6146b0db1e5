package dev.terrace.desktop.game;

/** A part of the stock HUD. */
public enum HudPart {
    NAME_TAGS,
    /** The panels of the player and its target. */
    STATUS,
    /** What the server puts under {@code HudKeys}: a hint with its marks, and a line of stats. */
    HINTS,
    MINIMAP,
    ACTION_BAR,
    /** Chat, notices and refusals. While the player types into the stock chat box, it shows regardless. */
    CHAT,
    /** The message that says that the connection has dropped or ended. */
    CONNECTION
}
