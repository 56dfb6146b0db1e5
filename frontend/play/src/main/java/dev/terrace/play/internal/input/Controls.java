package dev.terrace.play.internal.input;

import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.InputAdapter;
import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.media.SoundMixer;
import dev.terrace.play.internal.keys.KeyAction;
import dev.terrace.play.internal.keys.KeyBindingStore;
import dev.terrace.play.internal.view.LiveScene;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.TerraceException;
import dev.terrace.world.actor.Refusal;
import dev.terrace.world.game.ActionType;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes the window's input, and does what it asks of the client and the view. */
public final class Controls extends InputAdapter {
    private static final double NANOS_PER_SECOND = 1e9;
    private static final int VOLUME_STEP = 10;

    private final GameClient client;
    private final LiveScene live;
    private final MessageLog messages = new MessageLog();
    private final Hotspots hotspots = new Hotspots();
    private final Set<KeyAction> switchedOn = EnumSet.of(KeyAction.MINIMAP, KeyAction.NAMES);
    private final Rebinding rebinding;
    private final Targeting targeting;
    private final MovementKeys movementKeys;
    private final MouseControls pointer;
    private final ChatBox chat;
    private float scrolled;
    private long lastNanos;

    /** Listens to the client from now on. Throws a {@link TerraceException} for a bad keys file. */
    public Controls(GameClient client, LiveScene live, KeyBindingStore keys, long nowNanos) {
        this.client = client;
        this.live = live;
        rebinding = new Rebinding(keys, messages);
        targeting = new Targeting(client, messages);
        movementKeys = new MovementKeys(client.movement(), live.cameraController());
        pointer = new MouseControls(client, live, targeting, messages);
        chat = new ChatBox(client);
        lastNanos = nowNanos;
        messages.update(nowNanos);
        client.listen(messages);
        live.setMarks(pointer::mark);
    }

    /** Applies held keys and pending clicks. Call it in each frame, before the client is updated. */
    public void update(long nowNanos) {
        messages.update(nowNanos);
        movementKeys.update((double) (nowNanos - lastNanos) / NANOS_PER_SECOND);
        lastNanos = nowNanos;
        RemoteActor self = client.actors().self();
        if (self != null) {
            pointer.update(self);
        }
    }

    public MessageLog messages() {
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
    public @Nullable KeyAction hovered() {
        return hotspots.actionAt(pointer.xPx(), pointer.yPx());
    }

    /** Whether an action that toggles something, such as {@code MINIMAP} or {@code QUIT}, is switched on. */
    public boolean isOn(KeyAction action) {
        return switchedOn.contains(action);
    }

    /** Whether an action is possible. It is not while the server's state rules it out. */
    public boolean isEnabled(KeyAction action) {
        return switch (action) {
            case ASCEND -> movesCamera() ? hasLevel(1) : client.mayAscend();
            case DESCEND -> movesCamera() ? hasLevel(-1) : client.mayDescend();
            case USE, TALK, PICK_UP, STRIKE -> !client.state().paralyzed();
            case VIEW -> live.offersIsometric() || live.style().view() == ViewMode.ISO;
            default -> true;
        };
    }

    @Override
    public boolean keyDown(int key) {
        if (chat.isOpen()) {
            chat.press(key);
            return true;
        }
        KeyAction action = rebinding.take(key) ? null : rebinding.bindings().actionOf(key);
        if (action != null) {
            pointer.rest();
            movementKeys.press(key, action);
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
        movementKeys.release(key);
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
        KeyAction pressed = hovered();
        if (isOn(KeyAction.HELP)) {
            rebinding.await(pressed);
            switchTo(KeyAction.HELP, hotspots.covers(xPx, yPx));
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

    /** Zooms with the wheel. A touchpad sends fractions of a notch, which are added up. */
    @Override
    public boolean scrolled(float across, float down) {
        scrolled += down;
        int notches = (int) scrolled;
        scrolled -= (float) notches;
        live.cameraController().zoom().step(-notches);
        return true;
    }

    private void perform(KeyAction action) {
        switch (action) {
            case MINIMAP, NAMES, HELP, FIGURES, FULL_SCREEN, QUIT -> switchTo(action, !isOn(action));
            case ZOOM_IN -> live.cameraController().zoom().step(1);
            case ZOOM_OUT -> live.cameraController().zoom().step(-1);
            case VIEW -> switchView();
            case FREE_CAMERA ->
                live.cameraController().setFree(!live.cameraController().isFree());
            case ORIGIN -> live.cameraController().jumpTo(0, 0);
            case VOLUME_DOWN -> changeVolume(-VOLUME_STEP);
            case VOLUME_UP -> changeVolume(VOLUME_STEP);
            case CANCEL -> cancel();
            default -> act(action);
        }
    }

    private void changeVolume(int step) {
        SoundMixer sound = client.sound();
        sound.setVolume(sound.volume() + step);
        messages.onNotice(sound.volume() == 0 ? "Sound is off." : "Volume " + sound.volume() + "%");
    }

    private void switchView() {
        if (isEnabled(KeyAction.VIEW)) {
            live.setStyle(MeshStyle.inPlay(live.style().view().other()));
        } else {
            messages.refuse("This map is drawn from above only.");
        }
    }

    private void act(KeyAction action) {
        RemoteActor self = client.actors().self();
        if (self == null || client.endReason() != null || client.isResuming()) {
            return;
        }
        switch (action) {
            case ASCEND -> moveVertically(action, 1);
            case DESCEND -> moveVertically(action, -1);
            case CHAT -> chat.open("");
            case COMMAND -> chat.open("/");
            case TARGET -> targeting.cycle(self, movementKeys.isFast() ? -1 : 1);
            case USE -> targeting.interact(self, ActionType.USE);
            case TALK -> targeting.interact(self, ActionType.TALK);
            case EXAMINE -> targeting.interact(self, ActionType.EXAMINE);
            case PICK_UP -> targeting.interact(self, ActionType.PICK_UP);
            case STRIKE -> targeting.interact(self, ActionType.STRIKE);
            // MovementKeys handles the actions that last while a key is held.
            default -> {}
        }
    }

    private void moveVertically(KeyAction action, int way) {
        if (movesCamera()) {
            live.cameraController().jumpToLevel(live.cameraController().z() + (hasLevel(way) ? way : 0));
        } else if (!isEnabled(action) && client.commands().unanswered() == 0) {
            // This is refused here only if no command is unanswered. Otherwise the state may be stale, so the server
            // decides.
            messages.refuse(whyNot(way).message());
        } else if (way > 0) {
            client.movement().ascend();
        } else {
            client.movement().descend();
        }
    }

    private Refusal whyNot(int way) {
        if (client.state().paralyzed()) {
            return Refusal.PARALYZED;
        }
        return way < 0 ? Refusal.NOT_FLYING : client.state().canFly() ? Refusal.POLICY : Refusal.CANNOT_FLY;
    }

    /**
     * Cancels the first of these that applies: the help, a session that has ended, a walk, the free camera, the target.
     */
    private void cancel() {
        RemoteActor self = client.actors().self();
        if (isOn(KeyAction.HELP)) {
            switchTo(KeyAction.HELP, false);
        } else if (client.endReason() != null) {
            switchTo(KeyAction.QUIT, true);
        } else if (client.movement().goal() != null) {
            client.movement().stop();
        } else if (live.cameraController().isFree()) {
            live.cameraController().setFree(false);
        } else if (self != null && targeting.target() != null) {
            targeting.select(self);
        }
    }

    private boolean movesCamera() {
        return live.cameraController().isFree() && client.isBuilder();
    }

    private boolean hasLevel(int way) {
        return client.map().definitions().level(live.cameraController().z() + way) != null;
    }

    private void switchTo(KeyAction action, boolean on) {
        if (on) {
            switchedOn.add(action);
        } else {
            switchedOn.remove(action);
        }
    }
}
