package dev.terrace.web.internal.input;

import com.badlogic.gdx.Input.Keys;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.keys.KeyAction;
import dev.terrace.web.internal.dom.Subscriptions;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Objects;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * Gives the page's key presses to the controls, except those that the page itself needs: in a field, in the menu, and
 * on a button of the HUD. Shift+Tab leads from the world to those buttons, and Escape leads back.
 */
public final class KeyboardInput {
    private final Controls controls;
    private final IntArrayList held = new IntArrayList();

    public KeyboardInput(Controls controls) {
        this.controls = controls;
    }

    public void listen(Subscriptions events) {
        events.on(Window.current(), "keydown", this::press);
        events.on(Window.current(), "keyup", (KeyboardEvent event) -> release(keyOf(event)));
        // A page that loses the focus is not told when a key comes up.
        events.on(Window.current(), "blur", event -> new IntArrayList(held).forEach(this::release));
    }

    private void press(KeyboardEvent event) {
        int key = keyOf(event);
        if (key == Keys.UNKNOWN || event.isCtrlKey() || event.isMetaKey() || event.isAltKey()) {
            return;
        }
        // A key that opened a field or the menu must not go on repeating in there.
        if (held.contains(key)) {
            event.preventDefault();
        } else if (!isForThePage(event, key) && controls.keyDown(key)) {
            held.add(key);
            event.preventDefault();
        }
    }

    private boolean isForThePage(KeyboardEvent event, int key) {
        if (controls.rebinding().awaited() != null) {
            event.preventDefault();
            return false;
        }
        HTMLElement target = (HTMLElement) event.getTarget();
        if (controls.stock().isOn(KeyAction.HELP) || target.getTagName().equals("INPUT") || isBrowsersOwn(key)) {
            return true;
        } else if (controls.panels().active() != null) {
            return false;
        } else if (!target.getTagName().equals("BUTTON")) {
            boolean leavesWorld = key == Keys.TAB && event.isShiftKey();
            if (leavesWorld) {
                focusActionBar(event);
            }
            return leavesWorld;
        } else if (key == Keys.ESCAPE) {
            target.blur();
        }
        return key == Keys.TAB || key == Keys.ENTER || key == Keys.SPACE || key == Keys.ESCAPE;
    }

    /** A browser would step back from wherever the focus last was, such as the chat, and so out of the page. */
    private static void focusActionBar(KeyboardEvent event) {
        HTMLElement last = HTMLDocument.current().querySelector("#actions button:last-child");
        if (last != null && last.getOffsetWidth() > 0) {
            event.preventDefault();
            last.focus();
        }
    }

    /** The keys for the window's figures, quitting and the full screen, which a browser has its own uses for. */
    private boolean isBrowsersOwn(int key) {
        KeyAction action = controls.keys().stock().actionOf(key);
        return action != null && StoredKeyBindings.WINDOW_ONLY.contains(action);
    }

    private void release(int key) {
        held.rem(key);
        controls.keyUp(key);
    }

    /** A browser that fills in a form sends key events that name no key. */
    private static int keyOf(KeyboardEvent event) {
        return KeyCodes.of(Objects.requireNonNullElse(event.getCode(), ""));
    }
}
