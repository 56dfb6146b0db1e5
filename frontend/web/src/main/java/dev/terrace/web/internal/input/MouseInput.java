package dev.terrace.web.internal.input;

import com.badlogic.gdx.Input.Buttons;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.web.internal.dom.Subscriptions;
import dev.terrace.web.internal.gl.GameCanvas;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.events.WheelEvent;

/** Gives the mouse to the controls while it is over the world, or while a drag that began there lasts. */
public final class MouseInput {
    /** The controls' buttons, in the order of a browser's. */
    private static final List<Integer> BUTTONS =
            List.of(Buttons.LEFT, Buttons.MIDDLE, Buttons.RIGHT, Buttons.BACK, Buttons.FORWARD);

    private static final float WHEEL_PX_PER_NOTCH = 100;

    private final GameCanvas canvas;
    private final Controls controls;
    private final Set<Integer> held = new HashSet<>();

    public MouseInput(GameCanvas canvas, Controls controls) {
        this.canvas = canvas;
        this.controls = controls;
    }

    public void listen(Subscriptions events) {
        events.on(canvas.element(), "mousedown", this::press);
        events.on(Window.current(), "mouseup", this::release);
        events.on(Window.current(), "mousemove", this::move);
        events.on(canvas.element(), "contextmenu", Event::preventDefault);
        events.on(canvas.element(), "wheel", this::turnWheel);
    }

    private void press(MouseEvent event) {
        if (event.getButton() < BUTTONS.size()) {
            held.add((int) event.getButton());
            controls.touchDown(
                    canvas.px(event.getClientX()), canvas.px(event.getClientY()), 0, BUTTONS.get(event.getButton()));
        }
    }

    private void release(MouseEvent event) {
        if (held.remove((int) event.getButton())) {
            controls.touchUp(
                    canvas.px(event.getClientX()), canvas.px(event.getClientY()), 0, BUTTONS.get(event.getButton()));
        }
    }

    @SuppressWarnings("ReferenceEquality") // It is the browser's own object.
    private void move(MouseEvent event) {
        if (event.getTarget() == canvas.element() || !held.isEmpty()) {
            controls.mouseMoved(canvas.px(event.getClientX()), canvas.px(event.getClientY()));
        }
    }

    private void turnWheel(WheelEvent event) {
        event.preventDefault();
        float distance = (float) event.getDeltaY();
        controls.scrolled(0, event.getDeltaMode() == 0 ? distance / WHEEL_PX_PER_NOTCH : Math.signum(distance));
    }
}
