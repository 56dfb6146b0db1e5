package dev.terrace.scenario.internal;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.command.Interaction;
import dev.terrace.world.space.CellPos;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A stepped world whose players are known by name, across leaving and restarts. */
public final class ScenarioWorld implements AutoCloseable {
    /** No client is ever given this id. */
    private static final int FORGED_ACTOR_ID = Protocol.MAX_ACTORS_IN_SIGHT;

    private final OfflinePlayerChanges offlineChanges = new OfflinePlayerChanges();
    private final SteppedWorld world;
    private final Map<String, SteppedPlayer> online = new LinkedHashMap<>();
    /** Of everyone who ever joined, the levels fallen on connections that have ended. */
    private final Map<String, Integer> fallenEarlier = new HashMap<>();

    public ScenarioWorld(WorldFolder folder, Game game) {
        world = new SteppedWorld(folder, offlineChanges.and(game));
        world.setThrowsFailures(true);
    }

    public SteppedWorld world() {
        return world;
    }

    /** Throws a {@link TerraceException} unless the player is online. */
    public SteppedPlayer online(String name) {
        SteppedPlayer player = online.get(name);
        checkHasJoined(name);
        if (player == null) {
            throw new TerraceException(name + " has left");
        }
        if (player.client().endReason() != null) {
            throw new TerraceException(
                    name + " was disconnected: " + player.client().endReason());
        }
        return player;
    }

    public GameClient client(String name) {
        return online(name).client();
    }

    /** Plays more lines of script. Throws a {@link TerraceException} if one is malformed or fails. */
    public void play(String lines) {
        Scenario.parse("script", lines).playOn(this);
    }

    @Override
    public void close() {
        world.close();
    }

    long nextTick() {
        return world.server().clockTicks() + 1;
    }

    void join(String name, CellPos cell) {
        offlineChanges.add(name, new ActorChange.Teleport(cell));
        join(name);
    }

    public void join(String name) {
        fallenEarlier.putIfAbsent(name, 0);
        rejoin(name);
    }

    void rejoin(String name) {
        checkHasJoined(name);
        if (online.containsKey(name)) {
            throw new TerraceException(name + " is already online");
        }
        online.put(name, world.join(ClientOptions.of(name)));
        online(name);
    }

    public void leave(String name) {
        client(name).close();
        forget(name);
        world.settle();
    }

    void restart() {
        List<String> names = List.copyOf(online.keySet());
        world.restart();
        names.forEach(this::forget);
        names.forEach(this::rejoin);
    }

    void change(String name, ActorChange change) {
        if (online.containsKey(name)) {
            world.change(name, change);
            world.settle();
        } else {
            offlineChanges.add(name, change);
        }
    }

    /** Aims at another player. If the client does not hold it, this forges an id and gives its true place. */
    int interact(String name, Interaction interaction, String otherName) {
        ActionType action = new ActionType(interaction.name().toLowerCase(Locale.ROOT));
        GameClient client = client(name);
        RemoteActor held = client.actors().named(otherName);
        if (held != null) {
            return client.commands().act(action, held);
        }
        CellPos place = online.containsKey(otherName) ? online(otherName).self().position() : CellPos.ORIGIN;
        return client.commands().act(action, FORGED_ACTOR_ID, place);
    }

    public String outcomeOf(String name, int sequence) {
        world.settle();
        return online(name).outcomeOf(sequence);
    }

    int fallenLevels(String name) {
        checkHasJoined(name);
        SteppedPlayer player = online.get(name);
        return fallenEarlier.getOrDefault(name, 0) + (player == null ? 0 : player.fallenLevels());
    }

    void checkHasJoined(String name) {
        if (!fallenEarlier.containsKey(name)) {
            throw new TerraceException("nobody named " + name + " has joined");
        }
    }

    private void forget(String name) {
        fallenEarlier.put(name, fallenLevels(name));
        online.remove(name);
    }
}
