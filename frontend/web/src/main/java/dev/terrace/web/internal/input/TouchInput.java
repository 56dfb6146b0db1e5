package dev.terrace.web.internal.input;

import com.badlogic.gdx.Input.Buttons;
import dev.terrace.client.internal.GameClient;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.web.internal.dom.Dom;
import dev.terrace.web.internal.dom.PointerEvent;
import dev.terrace.web.internal.dom.Subscriptions;
import dev.terrace.web.internal.gl.GameCanvas;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/** Fingers on the world: a tap walks or chooses, two fingers zoom, and one drags a box in a game that selects so. */
public final class TouchInput {
    /** A finger that stays within this distance, in pixels of CSS, has tapped. */
    private static final int TAP_DISTANCE = 12;

    /** Fingers zoom by one step each time their distance has changed by this factor. */
    private static final double PINCH_FACTOR = 1.3;

    private record Place(int x, int y) {
        double distanceTo(Place other) {
            return Math.hypot(x - other.x, y - other.y);
        }
    }

    private sealed interface Gesture {
        record Tap(Place start) implements Gesture {}

        record Box() implements Gesture {}

        record Pinch(double distance) implements Gesture {}

        record None() implements Gesture {}
    }

    private final GameCanvas canvas;
    private final GameClient client;
    private final Controls controls;
    private final Map<Integer, Place> fingers = new LinkedHashMap<>();
    private Gesture gesture = new Gesture.None();

    public TouchInput(GameCanvas canvas, GameClient client, Controls controls) {
        this.canvas = canvas;
        this.client = client;
        this.controls = controls;
    }

    public void listen(Subscriptions events) {
        events.on(canvas.element(), "pointerdown", this::press);
        events.on(canvas.element(), "pointermove", this::move);
        events.on(canvas.element(), "pointerup", (PointerEvent event) -> lift(event, true));
        events.on(canvas.element(), "pointercancel", (PointerEvent event) -> lift(event, false));
        events.on(canvas.element(), "touchend", Dom::suppressClickOfTouch);
    }

    private void press(PointerEvent event) {
        if (!event.getPointerType().equals("mouse")) {
            fingers.put(event.getPointerId(), placeOf(event));
            controls.selection().cancel();
            gesture = fingers.size() == 1 ? new Gesture.Tap(placeOf(event)) : new Gesture.Pinch(spread());
        }
    }

    private void move(PointerEvent event) {
        Place place = placeOf(event);
        if (fingers.replace(event.getPointerId(), place) == null) {
            return;
        }
        if (gesture instanceof Gesture.Tap tap && tap.start().distanceTo(place) > TAP_DISTANCE) {
            gesture = client.gameInterface().hasBoxSelection() ? new Gesture.Box() : new Gesture.None();
            if (gesture instanceof Gesture.Box) {
                controls.selection()
                        .start(canvas.px(tap.start().x()), canvas.px(tap.start().y()));
            }
        }
        if (gesture instanceof Gesture.Box) {
            controls.mouseMoved(canvas.px(place.x()), canvas.px(place.y()));
        } else if (gesture instanceof Gesture.Pinch pinch) {
            int steps = (int) (Math.log(spread() / pinch.distance()) / Math.log(PINCH_FACTOR));
            if (steps != 0) {
                controls.scrolled(0, -steps);
                gesture = new Gesture.Pinch(spread());
            }
        }
    }

    private void lift(PointerEvent event, boolean onPurpose) {
        if (fingers.remove(event.getPointerId()) == null) {
            return;
        }
        int xPx = canvas.px(event.getClientX());
        int yPx = canvas.px(event.getClientY());
        if (onPurpose && gesture instanceof Gesture.Tap) {
            controls.tap(xPx, yPx);
        } else if (onPurpose && gesture instanceof Gesture.Box) {
            controls.touchUp(xPx, yPx, 0, Buttons.LEFT);
        }
        controls.selection().cancel();
        gesture = new Gesture.None();
    }

    /** The distance between the first two fingers. */
    private double spread() {
        Iterator<Place> places = fingers.values().iterator();
        return Math.max(1, places.next().distanceTo(places.next()));
    }

    private static Place placeOf(PointerEvent event) {
        return new Place(event.getClientX(), event.getClientY());
    }
}
