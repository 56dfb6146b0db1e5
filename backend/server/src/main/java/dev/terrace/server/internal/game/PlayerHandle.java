package dev.terrace.server.internal.game;

import dev.terrace.protocol.internal.codec.GameCodec;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.player.OnlinePlayer;
import dev.terrace.sim.internal.SimInput;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.actor.Profile;
import dev.terrace.world.actor.SavedPlayer;
import dev.terrace.world.game.Channel;
import dev.terrace.world.space.CellPos;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A player as the game sees it. */
final class PlayerHandle extends ActorHandle implements Player {
    private final OnlinePlayer online;
    private final List<GameEvent> earlyEvents = new ArrayList<>();
    private boolean joined;

    PlayerHandle(OnlinePlayer online, HandleContext context) {
        super(online.actorId(), context);
        this.online = online;
    }

    OnlinePlayer online() {
        return online;
    }

    /** Whether the game has been told of it. */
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

    @Override
    String mapName() {
        return online.map().name();
    }

    @Override
    @Nullable
    SimActor body() {
        return online.actor();
    }

    @Override
    Profile profile() {
        return online.profile();
    }

    @Override
    void setProfile(Profile profile) {
        online.setProfile(profile);
    }

    @Override
    void submit(SimInput input) {
        online.submit(input);
    }

    @Override
    SavedPlayer lastState() {
        return online.state();
    }

    @Override
    public String name() {
        return online.name();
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
        if (!isGone()) {
            online.travel(map.name(), to);
        }
    }

    @Override
    public void kick(String reason) {
        online.peer().end(reason);
    }
}
