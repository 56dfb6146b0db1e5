package dev.terrace.desktop.game;

/**
 * The client side of a game. The frame thread calls all of it: {@link #create} once, and then in each frame the key and
 * mouse events, the world's handlers, {@link #update} and {@link #draw}, in that order.
 *
 * <p>Keys and buttons are libGDX's {@code Input.Keys} and {@code Input.Buttons}. While the player types into the stock
 * chat box or has the key help open, the game gets no new presses.
 */
public interface ClientGame {
    /** A game that adds nothing, so that the window is that of {@code terrace play}. */
    ClientGame STOCK = new ClientGame() {};

    /** Called once the window is open and the player is in the world. Handlers that are added here miss no event. */
    default void create(ClientWindow window) {}

    /** Called once in each frame. A move that is made here is sent, and begins, in this same frame. */
    default void update(ClientWindow window, FrameInput input) {}

    /** Draws over the world and the stock HUD. */
    default void draw(ClientWindow window, HudCanvas canvas) {}

    /** Called when a key goes down. Return true to keep the key from the stock controls. */
    default boolean keyPressed(ClientWindow window, int key) {
        return false;
    }

    /** Called when a key comes up that was passed to {@link #keyPressed}. */
    default void keyReleased(ClientWindow window, int key) {}

    /** Called with a character in the keyboard's own layout, and repeated while its key is held. */
    default void keyTyped(ClientWindow window, char character) {}

    /** Called when a mouse button goes down. Return true to keep the click from the stock controls. */
    default boolean mousePressed(ClientWindow window, FrameInput input, int button) {
        return false;
    }

    /** Called when the window closes, for any reason but an exception. Free textures here. */
    default void dispose() {}
}
