package dev.terrace.web.internal.input;

import com.badlogic.gdx.Input.Keys;
import dev.terrace.play.internal.input.Controls;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;

/** Gives the page's key presses to the controls. */
public final class KeyboardInput {
    private final Controls controls;
    private final IntArrayList held = new IntArrayList();

    public KeyboardInput(Controls controls) {
        this.controls = controls;
        Window.current().onKeyDown(this::press);
        Window.current().onKeyUp(event -> release(KeyCodes.of(event.getCode())));
        // A page that loses the focus is not told when a key comes up.
        Window.current().onBlur(event -> List.copyOf(held).forEach(this::release));
    }

    private void press(KeyboardEvent event) {
        int key = KeyCodes.of(event.getCode());
        if (key == Keys.UNKNOWN || event.isCtrlKey() || event.isMetaKey() || event.isAltKey()) {
            return;
        }
        if (held.contains(key)) {
            event.preventDefault();
        } else if (controls.keyDown(key)) {
            held.add(key);
            event.preventDefault();
        }
    }

    private void release(int key) {
        held.rem(key);
        controls.keyUp(key);
    }
}
