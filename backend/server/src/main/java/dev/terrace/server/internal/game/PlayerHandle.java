package dev.terrace.server.internal.game;

import dev.terrace.protocol.internal.codec.GameCodec;
import dev.terrace.server.game.Answer;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.PanelListener;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.Registration;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.media.MediaLibrary;
import dev.terrace.server.internal.media.PlayerMusic;
import dev.terrace.server.internal.player.OnlinePlayer;
import dev.terrace.world.game.Channel;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.ui.Dialogue;
import dev.terrace.world.ui.Panel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A player as the game sees it. */
final class PlayerHandle extends ActorHandle implements Player {
    private final MediaLibrary media;
    private final GameInterfaces interfaces;
    private OnlinePlayer online;
    private final List<GameEvent> earlyEvents = new ArrayList<>();
    private boolean joined;

    PlayerHandle(OnlinePlayer online, HandleContext context) {
        super(online.actor(), context);
        this.online = online;
        media = context.maps().media();
        interfaces = context.interfaces();
    }

    OnlinePlayer online() {
        return online;
    }

    /** Makes it act on another login of its player, and returns the one before. {@link PlayerInterface} says why. */
    OnlinePlayer standFor(OnlinePlayer login) {
        OnlinePlayer before = online;
        online = login;
        setActor(login.actor());
        return before;
    }

    /** Whether the game has had the {@code Joined} event of this player. */
    boolean hasJoined() {
        return joined;
    }

    /** Keeps an event of its arrival, such as the trigger that it stands on, until the game knows the player. */
    void holdBack(GameEvent event) {
        earlyEvents.add(event);
    }

    List<GameEvent> takeEarlyEvents() {
        List<GameEvent> events = List.copyOf(earlyEvents);
        earlyEvents.clear();
        return events;
    }

    void markJoined() {
        joined = true;
    }

    RunningMap running() {
        return online.map();
    }

    /** On its way to another server, it is still on the map that it leaves, as far as this copy of the game knows. */
    @Override
    String mapName() {
        return online.map().name();
    }

    @Override
    public UserRole role() {
        return online.peer().role();
    }

    @Override
    public boolean isInTransit() {
        return online.isInTransit();
    }

    @Override
    public void tell(String text) {
        if (!isGone()) {
            online.tell(text);
        }
    }

    @Override
    public <T> void send(Channel<T> channel, T message) {
        if (!isGone()) {
            online.disclosure().send(GameCodec.encode(channel, message));
        }
    }

    @Override
    public void teleport(GameMap map, CellPos to) {
        actorToChange().change(new ActorChange.Teleport(map.name(), to));
    }

    @Override
    public void playSound(String sound) {
        online.disclosure().playSound(media.checkSound(sound));
    }

    @Override
    public void setMusic(@Nullable String sound) {
        if (sound == null) {
            clear(PlayerMusic.KEY);
        } else {
            set(PlayerMusic.KEY, media.checkSound(sound));
        }
    }

    @Override
    public void kick(String reason) {
        online.kick(reason);
    }

    @Override
    public Registration ask(Dialogue dialogue, Consumer<@Nullable Answer> callback) {
        return interfaces.ask(this, dialogue, callback);
    }

    @Override
    public Registration show(String name, Panel panel, PanelListener listener) {
        return interfaces.show(this, name, panel, listener);
    }

    @Override
    public void hide(String name) {
        interfaces.hide(this, name);
    }

    @Override
    public boolean isShowing(String name) {
        return interfaces.isShowing(this, name);
    }
}
