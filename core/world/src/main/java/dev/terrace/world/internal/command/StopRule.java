package dev.terrace.world.internal.command;

/** What a move stops before, although the rules would allow it. */
public enum StopRule {
    /** It stops before nothing, as the first move after a key is pressed. */
    NONE,
    /** It stops at a ledge and before a portal to another level, as a held key does. */
    RUN,
    /** It stops at a ledge and before any portal, as a path does. */
    PATH
}
