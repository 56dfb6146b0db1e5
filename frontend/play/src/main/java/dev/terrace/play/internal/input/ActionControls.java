package dev.terrace.play.internal.input;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.play.internal.keys.BoundAction;
import dev.terrace.play.internal.view.LiveScene;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.world.game.ActionDefinition;
import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Uses the game's actions: at the pointer, again and again while an aimed one is held, or by a button and then a click. */
public final class ActionControls {
    /** How far ahead an action is aimed by a player who has no target, and has not moved the mouse. */
    private static final int AHEAD_CELLS = 8;

    private final GameClient client;
    private final LiveScene live;
    private final MouseControls pointer;
    private final Targeting targeting;
    private final List<BoundAction> held = new ArrayList<>();
    private @Nullable BoundAction armed;

    ActionControls(GameClient client, LiveScene live, MouseControls pointer, Targeting targeting) {
        this.client = client;
        this.live = live;
        this.pointer = pointer;
        this.targeting = targeting;
    }

    /** The action whose button was clicked, and which the next click in the world aims. It may be null. */
    public @Nullable BoundAction armed() {
        return armed;
    }

    /** How much of an action's cooldown is left, from 0 to 1. */
    public float cooldownShare(BoundAction action) {
        float wholeNanos = action.definition().cooldownTicks() * (Protocol.TICK_MS * 1e6f);
        return wholeNanos == 0
                ? 0
                : Math.min(1, (float) client.actions().cooldownLeftNanos(action.definition()) / wholeNanos);
    }

    /** The action's key or mouse button has gone down. */
    void press(BoundAction action, RemoteActor self) {
        armed = null;
        if (action.definition().aimed() && !held.contains(action)) {
            held.add(action);
        }
        use(action.definition(), self);
    }

    void release(BoundAction action) {
        held.remove(action);
    }

    void releaseKey(int key) {
        held.removeIf(action -> action.key() == key);
    }

    void releaseMouseButton(int button) {
        held.removeIf(action -> action.mouseButton() == button);
    }

    /** The action's button in the HUD was clicked. The pointer is over that, so an aimed action waits for a place. */
    void clickButton(BoundAction action, RemoteActor self) {
        if (action.definition().aimed()) {
            armed = action.equals(armed) ? null : action;
        } else {
            use(action.definition(), self);
        }
    }

    /** Aims the armed action at the pointer. Returns whether there was one. */
    boolean useArmed(RemoteActor self) {
        if (armed != null) {
            use(armed.definition(), self);
        }
        return disarm();
    }

    /** Returns whether an action was armed. */
    boolean disarm() {
        boolean wasArmed = armed != null;
        armed = null;
        return wasArmed;
    }

    void releaseAll() {
        held.clear();
        armed = null;
    }

    void update(RemoteActor self) {
        for (int i = 0; i < held.size(); i++) {
            if (client.actions().cooldownLeftNanos(held.get(i).definition()) == 0) {
                use(held.get(i).definition(), self);
            }
        }
    }

    private void use(ActionDefinition action, RemoteActor self) {
        if (action.aimed()) {
            aim(action, self);
        } else {
            targeting.use(action, self, pointer.isOverWorld() ? pointer.actorUnder(self) : null);
        }
    }

    /** An actor's picture stands above its place, and a flyer's far above, so pointing at one aims at the actor itself. */
    private void aim(ActionDefinition action, RemoteActor self) {
        RemoteActor subject = pointer.hasMoved() ? pointer.actorUnder(self) : targeting.target();
        if (subject != null) {
            long beyond = (subject.sizeCells() - 1L) * Point.SUBUNITS_PER_CELL / 2;
            client.actions().aim(action, subject.centre().plus(new Point(beyond, beyond)), subject.z());
        } else if (pointer.hasMoved()) {
            int z = live.cameraController().z();
            client.actions().aim(action, pointer.pointOn(z), z);
        } else {
            long ahead = (long) AHEAD_CELLS * Point.SUBUNITS_PER_CELL;
            Point step = new Point(self.facing().dx() * ahead, self.facing().dy() * ahead);
            client.actions().aim(action, self.centre().plus(step), self.z());
        }
    }
}
