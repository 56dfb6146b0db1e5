package dev.terrace.play.internal.input;

import dev.terrace.client.internal.control.MovementController;
import dev.terrace.play.internal.keys.KeyAction;
import dev.terrace.play.internal.view.CameraController;
import dev.terrace.world.space.Direction;
import it.unimi.dsi.fastutil.ints.Int2ObjectArrayMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns the keys that are held into the player's movement, or the free camera's. Up is up on the screen. */
final class MovementKeys {
    private static final double PAN_PX_PER_SECOND = 700;
    private static final double FAST_FACTOR = 4;

    /** The longest time that one frame may pan for, so that the camera does not leap after a stall. */
    private static final double MAX_SECONDS = 0.25;

    private final MovementController movement;
    private final CameraController cameraController;
    private final Int2ObjectMap<KeyAction> heldKeys = new Int2ObjectArrayMap<>();
    private final Set<KeyAction> held = EnumSet.noneOf(KeyAction.class);
    private @Nullable Direction stick;
    private boolean steers;

    MovementKeys(MovementController movement, CameraController cameraController) {
        this.movement = movement;
        this.cameraController = cameraController;
    }

    /** Records a press and steers at once, so that a tap shorter than a frame still takes a step. */
    void press(int key, KeyAction action) {
        heldKeys.put(key, action);
        held.add(action);
        steer();
    }

    void release(int key) {
        heldKeys.remove(key);
        held.clear();
        held.addAll(heldKeys.values());
        // The two keys of a diagonal tap never come up at the same instant. Steering on the first release would turn
        // the move, so that is left to the next frame.
        if (wayOnScreen() == null) {
            steer();
        }
    }

    /** A tilted stick counts as the keys of its direction. */
    void setStick(@Nullable Direction way) {
        stick = way;
        steer();
    }

    boolean isFast() {
        return held.contains(KeyAction.FAST);
    }

    void update(double seconds) {
        steer();
        Direction way = wayOnScreen();
        if (way != null && cameraController.isFree()) {
            double speed = PAN_PX_PER_SECOND * cameraController.zoom().screenScale() * (isFast() ? FAST_FACTOR : 1);
            double px = speed * Math.min(seconds, MAX_SECONDS) / Math.hypot(way.dx(), way.dy());
            cameraController.pan(way.dx() * px, way.dy() * px);
        }
    }

    private void steer() {
        Direction way = cameraController.isFree() ? null : wayOnScreen();
        // With no key held, movement is stopped only once, since a game may be steering too.
        if (way != null || steers) {
            steers = way != null;
            movement.hold(
                    way == null ? null : cameraController.camera().projection().inWorld(way));
        }
    }

    private @Nullable Direction wayOnScreen() {
        return stick != null
                ? stick
                : Direction.ofStep(axis(KeyAction.LEFT, KeyAction.RIGHT), axis(KeyAction.UP, KeyAction.DOWN));
    }

    private int axis(KeyAction negative, KeyAction positive) {
        return (held.contains(positive) ? 1 : 0) - (held.contains(negative) ? 1 : 0);
    }
}
