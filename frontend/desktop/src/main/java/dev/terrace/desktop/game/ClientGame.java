package dev.terrace.desktop.game;

/**
 * The client side of a game. The frame thread calls all of it: {@link #create} once, and then in each frame the key and
 * mouse events, the world's handlers, {@link #update} and {@link #draw}, in that order.
 *
 * <p>Keys and buttons are libGDX's {@code Input.Keys} and {@code Input.Buttons}. While the player types into the stock
 * chat box or has the key help open, the game gets no new presses.
 */
public interface ClientGame {
    /** Adds nothing, so the window is that of {@code terrace play}. */
    ClientGame STOCK = new ClientGame() {};

    /** The window is open and the player is in the world. Handlers that are added here miss nothing. */
    default void create(ClientWindow window) {}

    /** A move that is made here is sent, and begins, in this same frame. */
    default void update(ClientWindow window, FrameInput input) {}

    /** Draws over the world and the stock HUD. */
    default void draw(ClientWindow window, HudCanvas canvas) {}

    /** Returns true to keep the key from the stock controls. */
    default boolean keyPressed(ClientWindow window, int key) {
        return false;
    }

    /** Follows each {@link #keyPressed}. */
    default void keyReleased(ClientWindow window, int key) {}

    /** A character in the keyboard's own layout, again and again while its key is held. */
    default void keyTyped(ClientWindow window, char character) {}

    /** Returns true to keep the click from the stock controls. */
    default boolean mousePressed(ClientWindow window, FrameInput input, int button) {
        return false;
    }

    /** The window is closing, for any reason but an exception. Free textures here. */
    default void dispose() {}
}
