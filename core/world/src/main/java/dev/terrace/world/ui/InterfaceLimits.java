package dev.terrace.world.ui;

/** The limits of a game's interface. docs/limits.md lists them. */
public final class InterfaceLimits {
    /** The panels that one player has open at a time. */
    public static final int MAX_PANELS = 16;

    public static final int MAX_WIDGETS_PER_PANEL = 512;

    /** How deeply rows, columns and grids may lie within each other. */
    public static final int MAX_NESTING = 5;

    /** All the text of one panel, with the names of its icons. */
    public static final int MAX_PANEL_CHARS = 16_384;

    /** One text widget or tip, or the text of a dialogue. */
    public static final int MAX_TEXT_CHARS = 2048;

    /** A title, a choice, the label of a button or a bar, a floating text, or a name. */
    public static final int MAX_LABEL_CHARS = 128;

    public static final int MAX_CHOICES = 9;

    /** What a player may type into a prompt. */
    public static final int MAX_ANSWER_CHARS = 256;

    public static final int MAX_GRID_COLUMNS = 16;

    /** A panel's width or an icon's side, before the HUD is scaled. */
    public static final int MAX_SIZE_PX = 1024;

    public static final int MAX_BARS_PER_ACTOR = 4;

    /** An actor's further floating texts in a tick are dropped. */
    public static final int MAX_FLOATS_PER_ACTOR_AND_TICK = 4;

    /** The floating texts that one client is sent in a tick, and shows at a time. */
    public static final int MAX_FLOATS_PER_CLIENT = 256;

    public static final int MAX_SELECTED_ACTORS = 512;

    /** How long the dialogue and panels of a dropped connection wait for it to be resumed. */
    public static final int RESUME_WAIT_SECONDS = 120;

    /** For how many dropped connections they wait at a time. Beyond that, the oldest are closed. */
    public static final int MAX_AWAITED_RESUMES = 4096;

    private InterfaceLimits() {}
}
