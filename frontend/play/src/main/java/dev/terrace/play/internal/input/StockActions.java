package dev.terrace.play.internal.input;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.media.SoundMixer;
import dev.terrace.play.internal.keys.KeyAction;
import dev.terrace.play.internal.view.LiveScene;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.actor.Refusal;
import dev.terrace.world.game.ActionType;
import java.util.EnumSet;
import java.util.Set;

/** Does what each {@link KeyAction} asks, whether by a key or a button. Every game has these beside its own actions. */
public final class StockActions {
    private static final int VOLUME_STEP = 10;

    private final GameClient client;
    private final LiveScene live;
    private final MessageLog messages;
    private final Targeting targeting;
    private final MovementKeys movementKeys;
    private final ChatBox chat;
    private final PanelControls panels;
    private final Set<KeyAction> switchedOn = EnumSet.of(KeyAction.MINIMAP, KeyAction.NAMES);

    StockActions(
            GameClient client,
            LiveScene live,
            MessageLog messages,
            Targeting targeting,
            MovementKeys movementKeys,
            ChatBox chat,
            PanelControls panels) {
        this.client = client;
        this.live = live;
        this.messages = messages;
        this.targeting = targeting;
        this.movementKeys = movementKeys;
        this.chat = chat;
        this.panels = panels;
    }

    /** Whether an action that toggles something, such as {@code MINIMAP} or {@code QUIT}, is switched on. */
    public boolean isOn(KeyAction action) {
        return switchedOn.contains(action);
    }

    /** Whether an action is possible. It is not while the server's state rules it out. */
    public boolean isEnabled(KeyAction action) {
        return switch (action) {
            case ASCEND -> movesCamera() ? hasLevel(1) : client.player().mayAscend();
            case DESCEND -> movesCamera() ? hasLevel(-1) : client.player().mayDescend();
            case USE, TALK, PICK_UP, STRIKE -> !client.player().state().paralyzed();
            case VIEW -> live.offersIsometric() || live.style().view() == ViewMode.ISO;
            default -> true;
        };
    }

    void perform(KeyAction action) {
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
            case PANELS -> panels.stepToNextPanel();
            case CANCEL -> cancel();
            default -> act(action);
        }
    }

    void switchTo(KeyAction action, boolean on) {
        if (on) {
            switchedOn.add(action);
        } else {
            switchedOn.remove(action);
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
        if (self == null || !client.isConnected()) {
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
        if (client.player().state().paralyzed()) {
            return Refusal.PARALYZED;
        }
        return way < 0 ? Refusal.NOT_FLYING : client.player().state().canFly() ? Refusal.POLICY : Refusal.CANNOT_FLY;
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
}
