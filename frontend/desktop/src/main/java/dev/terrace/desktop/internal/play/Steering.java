package dev.terrace.desktop.internal.play;

import dev.terrace.client.internal.control.MovementController;
import dev.terrace.desktop.internal.keys.Action;
import dev.terrace.desktop.internal.view.Eye;
import dev.terrace.world.space.Direction;
import it.unimi.dsi.fastutil.ints.Int2ObjectArrayMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns the keys that are held into the player's movement, or the free camera's. Up is up on the screen. */
final class Steering {
    private static final double PAN_PX_PER_SECOND = 700;
    private static final double FAST_FACTOR = 4;

    /** After a longer halt the camera does not leap. */
    private static final double MAX_SECONDS = 0.25;

    private final MovementController movement;
    private final Eye eye;
    private final Int2ObjectMap<Action> heldKeys = new Int2ObjectArrayMap<>();
    private final Set<Action> held = EnumSet.noneOf(Action.class);
    private boolean steers;

    Steering(MovementController movement, Eye eye) {
        this.movement = movement;
        this.eye = eye;
    }

    /** The pilot hears of it at once, so that a tap shorter than a frame still takes a step. */
    void press(int key, Action action) {
        heldKeys.put(key, action);
        held.add(action);
        steer();
    }

    void release(int key) {
        heldKeys.remove(key);
        held.clear();
        held.addAll(heldKeys.values());
        // Two keys never come up together, and the later one must not turn a diagonal tap. The next frame sees what is
        // left.
        if (wayOnScreen() == null) {
            steer();
        }
    }

    boolean isFast() {
        return held.contains(Action.FAST);
    }

    void update(double seconds) {
        steer();
        Direction way = wayOnScreen();
        if (way != null && eye.isFree()) {
            double speed = PAN_PX_PER_SECOND * eye.zoom().screenScale() * (isFast() ? FAST_FACTOR : 1);
            double px = speed * Math.min(seconds, MAX_SECONDS) / Math.hypot(way.dx(), way.dy());
            eye.pan(way.dx() * px, way.dy() * px);
        }
    }

    private void steer() {
        Direction way = eye.isFree() ? null : wayOnScreen();
        // While no key is held, a game may be steering.
        if (way != null || steers) {
            steers = way != null;
            movement.hold(way == null ? null : eye.camera().projection().inWorld(way));
        }
    }

    private @Nullable Direction wayOnScreen() {
        return Direction.ofStep(axis(Action.LEFT, Action.RIGHT), axis(Action.UP, Action.DOWN));
    }

    private int axis(Action negative, Action positive) {
        return (held.contains(positive) ? 1 : 0) - (held.contains(negative) ? 1 : 0);
    }
}
