package dev.terrace.world.internal.media;

/** What a sprite's picture is rotated by, as a ship's is. */
public enum Turning {
    NONE,
    FACING,
    VELOCITY
}
