package dev.terrace.web.internal.input;

import com.badlogic.gdx.Input.Keys;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.keys.BoundAction;
import dev.terrace.play.internal.keys.KeyAction;
import dev.terrace.web.internal.dom.PageScripts;
import dev.terrace.web.internal.dom.Subscriptions;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.gamepad.Gamepad;
import org.teavm.jso.gamepad.GamepadButton;

/** Reads the first gamepad, in the standard layout. docs/browser.md says what each button does. */
public final class GamepadInput {
    /** In the order of the standard layout. */
    private enum Button {
        A,
        B,
        X,
        Y,
        LEFT_BUMPER,
        RIGHT_BUMPER,
        LEFT_TRIGGER,
        RIGHT_TRIGGER,
        BACK,
        START,
        LEFT_STICK,
        RIGHT_STICK,
        UP,
        DOWN,
        LEFT,
        RIGHT
    }

    private static final List<Button> BUTTONS = List.of(Button.values());
    private static final double AIMING_TILT = 0.4;

    private final Controls controls;
    private final Set<Button> down = EnumSet.noneOf(Button.class);
    private final Map<Button, BoundAction> firing = new EnumMap<>(Button.class);

    /** Which of the game's actions the left trigger uses. The right one uses the first. */
    private int secondAction = 1;

    private boolean present;
    private boolean tilted;

    public GamepadInput(Controls controls) {
        this.controls = controls;
    }

    public void listen(Subscriptions events) {
        present = PageScripts.firstGamepad() != null;
        events.on(Window.current(), "gamepadconnected", event -> present = true);
        // A hidden tab has no frames in which to see that a stick or a button is let go.
        events.on(HTMLDocument.current(), "visibilitychange", event -> {
            present = true;
            poll();
        });
    }

    /** A gamepad sends no events, so call this in each frame. */
    public void poll() {
        if (!present) {
            return;
        }
        Gamepad gamepad = PageScripts.firstGamepad();
        present = gamepad != null;
        steer(gamepad == null ? new double[0] : gamepad.getAxes());
        GamepadButton[] buttons = gamepad == null ? new GamepadButton[0] : gamepad.getButtons();
        for (int i = 0; i < BUTTONS.size(); i++) {
            Button button = BUTTONS.get(i);
            boolean pressed = i < buttons.length && buttons[i].isPressed();
            if (pressed && down.add(button)) {
                press(button);
            } else if (!pressed && down.remove(button)) {
                release(button);
            }
        }
    }

    private void steer(double[] someAxes) {
        double[] axes = Arrays.copyOf(someAxes, 4);
        boolean wasTilted = tilted;
        tilted = Math.hypot(axes[0], axes[1]) > Controls.STICK_DEAD_ZONE;
        // A stick at rest leaves the one on a touch screen alone.
        if (tilted || wasTilted) {
            controls.tiltStick(axes[0], axes[1]);
        }
        if (Math.hypot(axes[2], axes[3]) > AIMING_TILT) {
            controls.aimTowards(axes[2], axes[3]);
        }
    }

    private void press(Button button) {
        switch (button) {
            case A -> {
                if (controls.panels().active() == null) {
                    controls.activate(KeyAction.USE);
                } else {
                    controls.panels().navigate(Keys.ENTER, false);
                }
            }
            case B -> {
                if (!controls.panels().navigate(Keys.ESCAPE, false)) {
                    controls.activate(KeyAction.CANCEL);
                }
            }
            case X -> controls.activate(KeyAction.TALK);
            case Y -> controls.activate(KeyAction.PICK_UP);
            case LEFT_BUMPER -> controls.activate(KeyAction.DESCEND);
            case RIGHT_BUMPER -> controls.activate(KeyAction.ASCEND);
            case LEFT_TRIGGER -> fire(button, secondAction);
            case RIGHT_TRIGGER -> fire(button, 0);
            case BACK -> controls.activate(KeyAction.PANELS);
            case START -> chooseNextAction();
            case LEFT_STICK -> controls.activate(KeyAction.VIEW);
            case RIGHT_STICK -> controls.activate(KeyAction.TARGET);
            case UP, DOWN, LEFT, RIGHT -> controls.keyDown(arrowOf(button));
        }
    }

    private void release(Button button) {
        BoundAction action = firing.remove(button);
        if (action != null) {
            controls.release(action);
        } else if (button.compareTo(Button.UP) >= 0) {
            controls.keyUp(arrowOf(button));
        }
    }

    private void fire(Button trigger, int index) {
        List<BoundAction> actions = controls.keys().actions();
        if (actions.isEmpty()) {
            controls.activate(KeyAction.STRIKE);
        } else {
            BoundAction action = actions.get(index % actions.size());
            firing.put(trigger, action);
            controls.hold(action);
        }
    }

    private void chooseNextAction() {
        List<BoundAction> actions = controls.keys().actions();
        if (!actions.isEmpty()) {
            secondAction = (secondAction + 1) % actions.size();
            controls.messages()
                    .onNotice("Left trigger: "
                            + actions.get(secondAction).definition().label());
        }
    }

    private static int arrowOf(Button button) {
        return switch (button) {
            case UP -> Keys.UP;
            case DOWN -> Keys.DOWN;
            case LEFT -> Keys.LEFT;
            default -> Keys.RIGHT;
        };
    }
}
