package dev.terrace.editor.internal.tool;

import dev.terrace.world.TerraceException;

/** One way to work on the map. A gesture that cannot be done throws a {@link TerraceException}. */
public interface Tool {
    /** {@code secondary} is the right button. */
    void press(Pointer at, boolean secondary);

    /** With or without a button held. */
    default void move(Pointer at) {}

    default void release(Pointer at) {}

    /** Sends what a gesture has done so far. It is called once a tick. */
    default void send() {}

    /** Ends a gesture of several clicks. */
    default void confirm() {}

    /** Takes back the gesture that is under way, so that its release does nothing, and returns whether there was one. */
    default boolean cancel() {
        return false;
    }

    Preview preview(Pointer at);
}
