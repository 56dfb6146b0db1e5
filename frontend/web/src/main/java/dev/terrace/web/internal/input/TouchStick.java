package dev.terrace.web.internal.input;

import dev.terrace.play.internal.input.Controls;
import dev.terrace.web.internal.dom.Dom;
import dev.terrace.web.internal.dom.PointerEvent;
import dev.terrace.web.internal.dom.Subscriptions;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.TextRectangle;

/** The stick at the foot of a touch screen. A finger's events stay with the element that it first touched. */
public final class TouchStick {
    private final HTMLElement base = Dom.byId("stick");
    private final Controls controls;
    private boolean held;

    public TouchStick(Controls controls) {
        this.controls = controls;
    }

    public void listen(Subscriptions events) {
        events.on(base, "pointerdown", (PointerEvent event) -> {
            held = true;
            follow(event);
        });
        events.on(base, "pointermove", this::follow);
        for (String end : List.of("pointerup", "pointercancel", "pointerleave")) {
            events.on(base, end, event -> {
                held = false;
                tilt(0, 0);
            });
        }
    }

    private void follow(PointerEvent event) {
        if (held) {
            TextRectangle box = base.getBoundingClientRect();
            double radius = box.getWidth() / 2.0;
            double x = (event.getClientX() - box.getLeft()) / radius - 1;
            double y = (event.getClientY() - box.getTop()) / radius - 1;
            double beyond = Math.max(1, Math.hypot(x, y));
            tilt(x / beyond, y / beyond);
        }
    }

    private void tilt(double x, double y) {
        base.getStyle().setProperty("--x", Double.toString(x));
        base.getStyle().setProperty("--y", Double.toString(y));
        controls.tiltStick(x, y);
    }
}
