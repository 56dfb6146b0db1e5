package dev.terrace.desktop.internal.play;

import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.InputAdapter;
import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.desktop.internal.keys.Action;
import dev.terrace.desktop.internal.keys.KeysFile;
import dev.terrace.desktop.internal.view.LiveScene;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.world.TerraceException;
import dev.terrace.world.actor.Refusal;
import dev.terrace.world.game.ActionType;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes the window's input, and does what it asks of the client and the view. */
public final class Controls extends InputAdapter {
    private static final double NANOS_PER_SECOND = 1e9;

    private final GameClient client;
    private final LiveScene live;
    private final Messages messages = new Messages();
    private final Hotspots hotspots = new Hotspots();
    private final Set<Action> switchedOn = EnumSet.of(Action.MINIMAP, Action.NAMES);
    private final Rebinding rebinding;
    private final Targeting targeting;
    private final Steering steering;
    private final Pointer pointer;
    private final ChatBox chat;
    private float scrolled;
    private long lastNanos;

    /** Listens to the client from now on. Throws a {@link TerraceException} for a bad keys file. */
    public Controls(GameClient client, LiveScene live, KeysFile keys, long nowNanos) {
        this.client = client;
        this.live = live;
        rebinding = new Rebinding(keys, messages);
        targeting = new Targeting(client, messages);
        steering = new Steering(client.movement(), live.eye());
        pointer = new Pointer(client, live, targeting, messages);
        chat = new ChatBox(client);
        lastNanos = nowNanos;
        messages.update(nowNanos);
        client.listen(messages);
        live.setMarks(pointer::mark);
    }

    /** Call it in each frame, before the client is updated. */
    public void update(long nowNanos) {
        messages.update(nowNanos);
        steering.update((double) (nowNanos - lastNanos) / NANOS_PER_SECOND);
        lastNanos = nowNanos;
        RemoteActor self = client.actors().self();
        if (self != null) {
            pointer.update(self);
        }
    }

    public Messages messages() {
        return messages;
    }

    public ChatBox chat() {
        return chat;
    }

    public Targeting targeting() {
        return targeting;
    }

    public Rebinding rebinding() {
        return rebinding;
    }

    public Hotspots hotspots() {
        return hotspots;
    }

    /** The button under the mouse, or null. */
    public @Nullable Action hovered() {
        return hotspots.actionAt(pointer.xPx(), pointer.yPx());
    }

    /** For the actions that switch something on and off, such as {@code MINIMAP} or {@code QUIT}. */
    public boolean isOn(Action action) {
        return switchedOn.contains(action);
    }

    /** False while the server's state rules the action out. */
    public boolean isEnabled(Action action) {
        return switch (action) {
            case ASCEND -> movesCamera() ? hasLevel(1) : client.mayAscend();
            case DESCEND -> movesCamera() ? hasLevel(-1) : client.mayDescend();
            case USE, TALK, PICK_UP, STRIKE -> !client.state().getParalyzed();
            default -> true;
        };
    }

    @Override
    public boolean keyDown(int key) {
        if (chat.isOpen()) {
            chat.press(key);
            return true;
        }
        Action action = rebinding.take(key) ? null : rebinding.bindings().actionOf(key);
        if (action != null) {
            pointer.rest();
            steering.press(key, action);
            perform(action);
        }
        return action != null;
    }

    @Override
    public boolean keyTyped(char character) {
        chat.type(character);
        return chat.isOpen();
    }

    @Override
    public boolean keyUp(int key) {
        steering.release(key);
        return true;
    }

    @Override
    public boolean mouseMoved(int xPx, int yPx) {
        pointer.moveTo(xPx, yPx, !hotspots.covers(xPx, yPx));
        return true;
    }

    @Override
    public boolean touchDown(int xPx, int yPx, int finger, int button) {
        mouseMoved(xPx, yPx);
        RemoteActor self = client.actors().self();
        Action pressed = hovered();
        if (isOn(Action.HELP)) {
            rebinding.await(pressed);
            switchTo(Action.HELP, hotspots.covers(xPx, yPx));
        } else if (pressed != null) {
            perform(pressed);
        } else if (self != null && !hotspots.covers(xPx, yPx)) {
            switch (button) {
                case Buttons.LEFT -> pointer.click(self);
                case Buttons.RIGHT -> pointer.examine(self);
                default -> {}
            }
        }
        return true;
    }

    /** A touchpad sends small parts of a notch, which add up. */
    @Override
    public boolean scrolled(float across, float down) {
        scrolled += down;
        int notches = (int) scrolled;
        scrolled -= (float) notches;
        live.eye().zoom().step(-notches);
        return true;
    }

    private void perform(Action action) {
        switch (action) {
            case MINIMAP, NAMES, HELP, FIGURES, FULL_SCREEN, QUIT -> switchTo(action, !isOn(action));
            case ZOOM_IN -> live.eye().zoom().step(1);
            case ZOOM_OUT -> live.eye().zoom().step(-1);
            case VIEW -> live.setStyle(MeshStyle.inPlay(live.style().view().other()));
            case FREE_CAMERA -> live.eye().setFree(!live.eye().isFree());
            case ORIGIN -> live.eye().jumpTo(0, 0);
            case CANCEL -> cancel();
            default -> act(action);
        }
    }

    private void act(Action action) {
        RemoteActor self = client.actors().self();
        if (self == null || client.endReason() != null || client.isResuming()) {
            return;
        }
        switch (action) {
            case ASCEND -> moveVertically(action, 1);
            case DESCEND -> moveVertically(action, -1);
            case CHAT -> chat.open("");
            case COMMAND -> chat.open("/");
            case TARGET -> targeting.cycle(self, steering.isFast() ? -1 : 1);
            case USE -> targeting.interact(self, ActionType.USE);
            case TALK -> targeting.interact(self, ActionType.TALK);
            case EXAMINE -> targeting.interact(self, ActionType.EXAMINE);
            case PICK_UP -> targeting.interact(self, ActionType.PICK_UP);
            case STRIKE -> targeting.interact(self, ActionType.STRIKE);
            default -> {} // Steering has those that count while they are held.
        }
    }

    private void moveVertically(Action action, int way) {
        if (movesCamera()) {
            live.eye().jumpToLevel(live.eye().z() + (hasLevel(way) ? way : 0));
        } else if (!isEnabled(action) && client.commands().unanswered() == 0) {
            // While a command is on its way the state may be stale, and so the server decides.
            messages.refuse(whyNot(way).message());
        } else if (way > 0) {
            client.movement().ascend();
        } else {
            client.movement().descend();
        }
    }

    private Refusal whyNot(int way) {
        if (client.state().getParalyzed()) {
            return Refusal.PARALYZED;
        }
        return way < 0 ? Refusal.NOT_FLYING : client.state().getCanFly() ? Refusal.POLICY : Refusal.CANNOT_FLY;
    }

    /** Undoes the most recent kind of thing first. */
    private void cancel() {
        RemoteActor self = client.actors().self();
        if (isOn(Action.HELP)) {
            switchTo(Action.HELP, false);
        } else if (client.endReason() != null) {
            switchTo(Action.QUIT, true);
        } else if (client.movement().goal() != null) {
            client.movement().stop();
        } else if (live.eye().isFree()) {
            live.eye().setFree(false);
        } else if (self != null && targeting.target() != null) {
            targeting.select(self);
        }
    }

    private boolean movesCamera() {
        return live.eye().isFree() && client.isBuilder();
    }

    private boolean hasLevel(int way) {
        return client.map().definitions().level(live.eye().z() + way) != null;
    }

    private void switchTo(Action action, boolean on) {
        if (on) {
            switchedOn.add(action);
        } else {
            switchedOn.remove(action);
        }
    }
}
