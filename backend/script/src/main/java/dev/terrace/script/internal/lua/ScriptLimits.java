package dev.terrace.script.internal.lua;

/** The limits of Lua scripts. docs/limits.md lists them. */
public final class ScriptLimits {

    public static final int MAX_MEMORY_MIB = 64;

    /** For all of one script's handlers in a tick together. */
    public static final int MAX_INSTRUCTIONS_PER_TICK = 10_000_000;

    /** The instructions that one call into the engine is charged. */
    public static final int INSTRUCTIONS_PER_CALL = 100;

    /**
     * The further charge for each byte of such a call's last argument, so that a loop of messages ends before it floods
     * a connection.
     */
    public static final int INSTRUCTIONS_PER_TEXT_BYTE = 10;

    /** For one handler. It catches a loop of few instructions around a slow library function. */
    public static final int MAX_SECONDS_PER_HANDLER = 5;

    public static final int MAX_CALL_DEPTH = 5000;

    /** Handlers, timers and commands of one script together. */
    public static final int MAX_REGISTRATIONS = 10_000;

    /** NPCs of one script, with those of its spawners. */
    public static final int MAX_NPCS = 10_000;

    /** Walls and other objects that one script has added. */
    public static final int MAX_OBJECTS = 20_000;

    /** Objects of any origin on a map, past which a script can add no saved one. */
    public static final int MAX_OBJECTS_WITH_SAVED = 250_000;

    /** Values in the arguments of one call, with all that their tables hold. */
    public static final int MAX_VALUES_PER_CALL = 65_536;

    /** The text in the arguments of one call. */
    public static final int MAX_TEXT_BYTES_PER_CALL = 65_536;

    public static final int MAX_TABLE_DEPTH = 12;

    /** The different names that one script may give to {@code require}, with those that name no module. */
    public static final int MAX_REQUIRED_NAMES = 2000;

    public static final int MAX_MODULE_NAME_CHARS = 255;

    /** An error's message is cut to this length. */
    public static final int MAX_ERROR_CHARS = 1000;

    /** The lines that {@code print} may log before the rate below applies. */
    public static final int PRINTED_LINES_AT_ONCE = 1000;

    public static final int PRINTED_LINES_PER_SECOND = 20;

    /** A printed line counts once more for each so many characters. */
    public static final int CHARS_PER_PRINTED_LINE = 100;

    private ScriptLimits() {}
}
