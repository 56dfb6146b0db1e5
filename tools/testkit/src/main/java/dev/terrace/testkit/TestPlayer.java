package dev.terrace.testkit;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.shot.RemoteProjectile;
import dev.terrace.scenario.internal.PlayerScreen;
import dev.terrace.scenario.internal.ScenarioWorld;
import dev.terrace.world.TerraceException;
import dev.terrace.world.game.ActionDefinition;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.Channel;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import dev.terrace.world.ui.Dialogue;
import dev.terrace.world.ui.Panel;
import dev.terrace.world.ui.Widget;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A real client in a {@link TestWorld}. It answers from what it has been told, which makes it the way to test what a
 * player may know. Each action ticks until every client is up to date, and returns {@code ok} or its refusal's code.
 */
public final class TestPlayer {
    private final ScenarioWorld stage;
    private final String name;

    TestPlayer(ScenarioWorld stage, String name) {
        this.stage = stage;
        this.name = name;
    }

    public CellPos position() {
        return stage.online(name).self().position();
    }

    /** Its exact place, which on a map with free movement may be anywhere in its cell. */
    public Point centre() {
        return stage.online(name).self().centre();
    }

    public boolean isFlying() {
        return stage.online(name).self().flying();
    }

    /** The names of the other actors that its client holds. */
    public List<String> actorsInSight() {
        return client().actors().all().stream().skip(1).map(RemoteActor::name).toList();
    }

    /** The objects that its client holds, with only what it may know of them. */
    public List<MapObject> objectsInSight() {
        return client().map().objects().all();
    }

    /** Its own custom data, as far as it has been sent that. */
    public <T> T get(DataKey<T> key) {
        return client().player().get(key);
    }

    /** The same of an actor in sight. */
    public <T> T get(DataKey<T> key, String actor) {
        return key.read(inSight(actor).profile().data());
    }

    /** All that it was told since it connected, chat as {@code name: text}. */
    public List<String> notices() {
        return List.copyOf(stage.online(name).notices());
    }

    public <T> List<T> received(Channel<T> channel) {
        return stage.online(name).messagesOn(channel);
    }

    public String step(Direction direction) {
        return stage.outcomeOf(name, client().commands().step(direction, StopRule.NONE));
    }

    public String ascend() {
        return stage.outcomeOf(name, client().movement().ascend());
    }

    public String descend() {
        return stage.outcomeOf(name, client().movement().descend());
    }

    /** Acts on the nearest actor in sight that has this name. */
    public String act(ActionType action, String actor) {
        return stage.outcomeOf(name, client().commands().act(action, inSight(actor)));
    }

    /**
     * Acts on one of {@link #objectsInSight}, or on one of the game's own that is among them. Throws a
     * {@link TerraceException} for one of the game's that the client has not been sent, and so could not name.
     */
    public String act(ActionType action, MapObject object) {
        return stage.outcomeOf(name, client().commands().act(action, stage.asClientHolds(name, object)));
    }

    /** Uses one of the game's actions that needs no subject. */
    public String act(ActionType action) {
        return stage.outcomeOf(name, client().commands().act(action));
    }

    /** Uses an aimed action on a point. What that launches may still be in flight when this returns. */
    public String aim(ActionType action, Point at, int z) {
        return stage.outcomeOf(name, client().commands().aim(action, at, z));
    }

    /** Aims at the nearest actor in sight that has this name. */
    public String aim(ActionType action, String actor) {
        RemoteActor target = inSight(actor);
        return aim(action, target.centre(), target.z());
    }

    /** The game's actions, as its client was told of them. */
    public List<ActionDefinition> actions() {
        return client().actions().all();
    }

    /** Where its client shows projectiles now. */
    public List<Point> projectilesInSight() {
        return client().projectiles().all().stream()
                .map(RemoteProjectile::position)
                .toList();
    }

    /** Walks as a click on that cell would, and returns whether it got there. */
    public boolean walkTo(int x, int y) {
        stage.walk(name, x, y);
        return position().x() == x && position().y() == y;
    }

    /** Holds the keys for a direction for so many ticks, and lets go. That steers it on a free map, and runs on a grid. */
    public void steer(Direction direction, int ticks) {
        stage.steer(name, direction, ticks);
    }

    /** Types a line of chat, or a command. */
    public void say(String line) {
        stage.say(name, line);
    }

    public <T> void send(Channel<T> channel, T message) {
        client().send(channel, message);
        stage.world().settle();
    }

    /** The dialogue that it has open, or null. */
    public @Nullable Dialogue dialogue() {
        return screen().shown().dialogue();
    }

    /** Picks the dialogue's choice that has this text, or types it into a prompt. */
    public void answer(String text) {
        screen().answer(text);
    }

    public void dismiss() {
        screen().dismiss();
    }

    /** The panel as its client holds it, or null if that is not open. */
    public @Nullable Panel panel(String panel) {
        return screen().shown().panel(panel);
    }

    /** A panel's title, texts, and the labels of its bars and buttons, in reading order. */
    public List<String> wordsOn(String panel) {
        return screen().wordsOf(panel);
    }

    /** Presses the first button that has this label or icon, or else the one in the row that has this text or icon. */
    public void press(String panel, String words) {
        screen().press(panel, words);
    }

    /** Presses the button with this label in the row that has that text or icon. */
    public void press(String panel, String label, String beside) {
        screen().press(panel, label, beside);
    }

    public void close(String panel) {
        screen().close(panel);
    }

    /** Selects all the actors in sight that have one of these names. */
    public void select(String... actors) {
        screen().select(actor -> List.of(actors).contains(actor.name()));
    }

    /** The bars over the nearest actor in sight that has this name. Each has its name as its label. */
    public List<Widget.Bar> barsOf(String actor) {
        return inSight(actor).bars();
    }

    /** The texts that float over actors now, oldest first. */
    public List<String> floatingTexts() {
        return screen().shown().floats(stage.online(name).clockNanos()).stream()
                .map(shown -> shown.text().text())
                .toList();
    }

    public void leave() {
        stage.leave(name);
    }

    private RemoteActor inSight(String actorName) {
        RemoteActor nearest = stage.online(name).nearestInSight(actorName);
        if (nearest == null) {
            throw new TerraceException(name + " sees nobody named " + actorName);
        }
        return nearest;
    }

    private GameClient client() {
        return stage.client(name);
    }

    private PlayerScreen screen() {
        return new PlayerScreen(stage, name);
    }
}
