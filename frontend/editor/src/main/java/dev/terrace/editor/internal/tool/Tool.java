package dev.terrace.editor.internal.tool;

import dev.terrace.world.TerraceException;

/** One way to work on the map. A gesture that cannot be done throws a {@link TerraceException}. */
public interface Tool {
    /** Handles the press of a button, which is the right one if {@code secondary}. */
    void press(MapPointer at, boolean secondary);

    /** Handles a move of the mouse, whether or not a button is held. */
    default void move(MapPointer at) {}

    default void release(MapPointer at) {}

    /** Sends what a gesture has done so far. It is called once a tick. */
    default void send() {}

    /** Ends a gesture of several clicks. */
    default void confirm() {}

    /** Cancels the gesture that is under way, so that its release does nothing, and returns whether there was one. */
    default boolean cancel() {
        return false;
    }

    /** Whether a gesture that is under way has made something that is not sent yet. */
    default boolean hasUnsent() {
        return false;
    }

    ToolPreview preview(MapPointer at);
}
