package dev.terrace.editor.internal.ui.widget;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import java.util.HashSet;
import java.util.Set;

/**
 * Tracks the keys that are down as of the event being handled. Polling would instead give their state at the end of the
 * frame, which in a slow frame may differ.
 */
public final class HeldKeys extends InputAdapter {
    private final Set<Integer> down = new HashSet<>();

    public boolean has(int key) {
        return down.contains(key);
    }

    public boolean shift() {
        return has(Keys.SHIFT_LEFT) || has(Keys.SHIFT_RIGHT);
    }

    /** Whether Control, or the Command key of a Mac, is held. */
    public boolean control() {
        return has(Keys.CONTROL_LEFT) || has(Keys.CONTROL_RIGHT) || has(Keys.SYM);
    }

    @Override
    public boolean keyDown(int key) {
        down.add(key);
        return false;
    }

    @Override
    public boolean keyUp(int key) {
        down.remove(key);
        return false;
    }
}
