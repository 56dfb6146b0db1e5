package dev.terrace.desktop.game;

import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;

/**
 * The keys and the mouse as they are in one frame. It is reused for the next, so do not keep it. Keys and buttons are
 * libGDX's {@code Input.Keys} and {@code Input.Buttons}. Frame thread only.
 */
public interface FrameInput {
    /** The time since the last frame. */
    float seconds();

    /** Whether a key is down. A tap that ended before the frame still counts for that one frame. */
    boolean isHeld(int key);

    /** Whether a key went down since the last frame. */
    boolean isJustPressed(int key);

    boolean isButtonHeld(int button);

    boolean isButtonJustPressed(int button);

    /** How many notches the wheel has turned towards the player since the last frame. */
    float scrolled();

    ScreenPoint mouse();

    /** The place under the mouse, on the floor of the level in view. */
    Point mouseInWorld();

    /** The cell under the mouse, on the level in view. */
    CellPos mouseCell();
}
