package dev.terrace.play.internal.input;

import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.play.internal.keys.BoundAction;
import dev.terrace.play.internal.keys.GameKeys;
import dev.terrace.play.internal.keys.HudControl;
import dev.terrace.play.internal.keys.KeyAction;
import dev.terrace.play.internal.keys.KeyBindingStore;
import dev.terrace.play.internal.keys.KeyNames;
import dev.terrace.play.internal.view.LiveScene;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.world.TerraceException;
import dev.terrace.world.space.Direction;
import org.jspecify.annotations.Nullable;

/** Takes the window's input, and gives each event to the part that it is meant for. */
public final class Controls extends InputAdapter {
    private static final double NANOS_PER_SECOND = 1e9;

    /** A stick that is tilted less than this share of the way is at rest. */
    public static final double STICK_DEAD_ZONE = 0.3;

    /** How far from the middle of the screen a stick aims, as a share of its shorter side. */
    private static final double AIM_SHARE = 0.4;

    private final GameClient client;
    private final LiveScene live;
    private final MessageLog messages = new MessageLog();
    private final Hotspots hotspots = new Hotspots();
    private final Rebinding rebinding;
    private final Targeting targeting;
    private final MovementKeys movementKeys;
    private final MouseControls pointer;
    private final ChatBox chat;
    private final PanelControls panels;
    private final ActiveKeys activeKeys;
    private final StockActions stock;
    private final ActionControls actions;
    private final BoxSelection selection;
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
        panels = new PanelControls(client.gameInterface());
        activeKeys = new ActiveKeys(client, rebinding, panels, messages);
        stock = new StockActions(client, live, messages, targeting, movementKeys, chat, panels);
        actions = new ActionControls(client, live, pointer, targeting);
        selection = new BoxSelection(client, live);
        lastNanos = nowNanos;
        messages.update(nowNanos);
        client.listen(messages);
        live.setMarks(sceneActors -> pointer.mark(sceneActors, clickAims()));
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
        if (self != null && client.isConnected() && !isTyping()) {
            actions.update(self);
        } else {
            actions.releaseAll();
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

    public PanelControls panels() {
        return panels;
    }

    public StockActions stock() {
        return stock;
    }

    public ActionControls actions() {
        return actions;
    }

    public BoxSelection selection() {
        return selection;
    }

    /** What each key does in this game. It is a new instance whenever that has changed. */
    public GameKeys keys() {
        return activeKeys.current();
    }

    /** Whether this letter or digit presses a panel's button now, and so should be shown on it. */
    public boolean pressesButton(String key) {
        return activeKeys.pressesButton(key);
    }

    /** Whether the chat or a prompt takes all keys. */
    public boolean isTyping() {
        return chat.isOpen() || (panels.isPrompting() && client.isConnected());
    }

    /** The control under the mouse, or null. */
    public @Nullable HudControl hovered() {
        return pointer.hasMoved() ? hotspots.controlAt(pointer.xPx(), pointer.yPx()) : null;
    }

    @Override
    public boolean keyDown(int key) {
        if (chat.isOpen()) {
            chat.press(key);
            return true;
        }
        if (rebinding.take(key)) {
            return false;
        }
        if (client.isConnected() && !stock.isOn(KeyAction.HELP) && offerToGame(key)) {
            return true;
        }
        KeyAction action = keys().stock().actionOf(key);
        if (action != null) {
            pointer.rest();
            movementKeys.press(key, action);
            stock.perform(action);
        }
        return action != null;
    }

    @Override
    public boolean keyTyped(char character) {
        if (chat.isOpen()) {
            chat.type(character);
        } else if (isTyping()) {
            panels.type(character);
        }
        return isTyping();
    }

    @Override
    public boolean keyUp(int key) {
        movementKeys.release(key);
        actions.releaseKey(key);
        return true;
    }

    @Override
    public boolean mouseMoved(int xPx, int yPx) {
        pointer.moveTo(xPx, yPx, !hotspots.covers(xPx, yPx));
        selection.dragTo(xPx, yPx);
        return true;
    }

    @Override
    public boolean touchDragged(int xPx, int yPx, int finger) {
        return mouseMoved(xPx, yPx);
    }

    @Override
    public boolean touchDown(int xPx, int yPx, int finger, int button) {
        mouseMoved(xPx, yPx);
        RemoteActor self = client.actors().self();
        HudControl pressed = hovered();
        if (stock.isOn(KeyAction.HELP)) {
            rebinding.await(pressed instanceof KeyAction action ? action : null);
            stock.switchTo(KeyAction.HELP, hotspots.covers(xPx, yPx));
        } else if (pressed instanceof KeyAction action) {
            stock.perform(action);
        } else if (self == null || !client.isConnected()) {
            return true;
        } else if (pressed instanceof BoundAction action) {
            actions.clickButton(action, self);
        } else if (pressed != null && button == Buttons.LEFT) {
            panels.click(pressed, xPx, yPx, lastNanos);
        } else if (!hotspots.covers(xPx, yPx) && !panels.isSecondClick(xPx, yPx, lastNanos)) {
            clickWorld(self, button);
        }
        return true;
    }

    @Override
    public boolean touchUp(int xPx, int yPx, int finger, int button) {
        mouseMoved(xPx, yPx);
        actions.releaseMouseButton(button);
        RemoteActor self = client.actors().self();
        if (self != null && button == Buttons.LEFT) {
            selection.finish(self, movementKeys.isFast());
        }
        return true;
    }

    /** Does what an action's button does, for a HUD that finds out by itself what was pressed. */
    public void activate(HudControl control) {
        RemoteActor self = client.actors().self();
        if (control instanceof KeyAction action) {
            stock.perform(action);
        } else if (control instanceof BoundAction action && self != null && client.isConnected()) {
            actions.clickButton(action, self);
        }
    }

    /** Uses an action as its key does, and an aimed one again and again until {@link #release}. */
    public void hold(BoundAction action) {
        RemoteActor self = client.actors().self();
        if (self != null && client.isConnected()) {
            actions.press(action, self);
        }
    }

    public void release(BoundAction action) {
        actions.release(action);
    }

    /** A finger's tap on the world. The game's actions have buttons there, so it always walks or chooses. */
    public void tap(int xPx, int yPx) {
        mouseMoved(xPx, yPx);
        RemoteActor self = client.actors().self();
        if (self == null || !client.isConnected() || actions.useArmed(self)) {
            return;
        }
        if (client.gameInterface().hasBoxSelection()) {
            selection.start(xPx, yPx);
            selection.finish(self, false);
        } else {
            pointer.click(self);
        }
    }

    /** Steers as a stick is tilted, from -1 to 1 to the right and down. */
    public void tiltStick(double x, double y) {
        double length = Math.hypot(x, y);
        // The sine of 22.5 degrees parts the circle into eight equal sectors.
        double least = length * Math.sin(Math.PI / 8);
        movementKeys.setStick(
                length <= STICK_DEAD_ZONE
                        ? null
                        : Direction.ofStep(
                                Math.abs(x) > least ? (int) Math.signum(x) : 0,
                                Math.abs(y) > least ? (int) Math.signum(y) : 0));
    }

    /** Points in this direction from the middle of the screen, which must not be none. */
    public void aimTowards(double x, double y) {
        SceneCamera camera = live.cameraController().camera();
        double factor = AIM_SHARE * Math.min(camera.widthPx(), camera.heightPx()) / Math.hypot(x, y);
        mouseMoved((int) (camera.widthPx() / 2.0 + x * factor), (int) (camera.heightPx() / 2.0 + y * factor));
    }

    /** Scrolls a panel or zooms with the wheel. A touchpad sends fractions of a notch, which are added up. */
    @Override
    public boolean scrolled(float across, float down) {
        if (panels.scroll(hovered(), down)) {
            return true;
        }
        scrolled += down;
        int notches = (int) scrolled;
        scrolled -= (float) notches;
        live.cameraController().zoom().step(-notches);
        return true;
    }

    /** Returns whether the game's dialogue or panels take a key. A client that has its own controls still calls this. */
    public boolean offerToPanels(int key) {
        String name = KeyNames.of(key);
        return panels.navigate(key, movementKeys.isFast())
                || (name != null && panels.pressKey(name, pressesButton(name)));
    }

    /** Whether the game's dialogue or one of its panels is at this place on the screen. */
    public boolean isOverPanel(int xPx, int yPx) {
        HudControl control = hotspots.controlAt(xPx, yPx);
        return control instanceof PanelView || control instanceof PanelView.Press || control instanceof PanelView.Close;
    }

    /** Returns whether the game's dialogue, panels or actions take a key. */
    private boolean offerToGame(int key) {
        if (key == Keys.ESCAPE && (actions.disarm() || selection.cancel())) {
            return true;
        }
        if (offerToPanels(key)) {
            return true;
        }
        BoundAction action = keys().onKey(key);
        RemoteActor self = client.actors().self();
        if (action != null && self != null) {
            actions.press(action, self);
        }
        return action != null;
    }

    private void clickWorld(RemoteActor self, int button) {
        if (button == Buttons.LEFT ? actions.useArmed(self) : actions.disarm()) {
            return;
        }
        BoundAction action = keys().onMouseButton(button);
        if (action != null) {
            actions.press(action, self);
        } else if (button == Buttons.LEFT && client.gameInterface().hasBoxSelection()) {
            selection.start(pointer.xPx(), pointer.yPx());
        } else if (button == Buttons.LEFT) {
            pointer.click(self);
        } else if (button == Buttons.RIGHT && !keys().withheld().contains(KeyAction.EXAMINE)) {
            pointer.examine(self);
        }
    }

    private boolean clickAims() {
        BoundAction action = keys().onMouseButton(Buttons.LEFT);
        return action != null && action.definition().aimed();
    }
}
