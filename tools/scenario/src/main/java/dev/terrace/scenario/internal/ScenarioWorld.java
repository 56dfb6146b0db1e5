package dev.terrace.scenario.internal;

import static java.util.Objects.requireNonNull;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Actor;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.UserRole;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A stepped world whose players are known by name, across leaving and restarts. */
public final class ScenarioWorld implements AutoCloseable {
    /** No client is ever given this id. */
    private static final int FORGED_ACTOR_ID = Protocol.MAX_ACTORS_IN_SIGHT;

    private final OfflinePlayerChanges offlineChanges = new OfflinePlayerChanges();
    private final ScenarioRoles roles = new ScenarioRoles();
    private final SteppedWorld world;
    private final Map<String, SteppedPlayer> online = new LinkedHashMap<>();
    /** Of everyone who ever joined, the levels fallen on connections that have ended. */
    private final Map<String, Integer> fallenEarlier = new HashMap<>();

    private final Map<SteppedPlayer, NoticeLog> notices = new HashMap<>();

    /** The name of every NPC that there has been, so that one which is gone can be told from a misspelt one. */
    private final Set<String> npcNames = new HashSet<>();

    private boolean realWorld;

    public ScenarioWorld(WorldFolder folder, Game game) {
        world = new SteppedWorld(folder, offlineChanges.and(roles).and(game));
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

    /** Types a line of chat or a command, and settles. */
    public void say(String name, String line) {
        client(name).say(line);
        world.settle();
    }

    /** Walks as a click on that cell would, and settles. */
    public void walk(String name, int x, int y) {
        client(name).movement().walkTo(x, y);
        world.settle();
    }

    /** Holds the keys for a direction for so many ticks, lets go, and settles. */
    public void steer(String name, Direction direction, int ticks) {
        GameClient client = client(name);
        client.movement().hold(direction);
        world.tick(ticks);
        client.movement().hold(null);
        world.settle();
    }

    /** Stops the server, starts another on the stored world, and logs in again those who were online. */
    public void restart() {
        List<String> names = List.copyOf(online.keySet());
        world.restart();
        names.forEach(this::forget);
        names.forEach(this::rejoin);
    }

    @Override
    public void close() {
        world.close();
    }

    long nextTick() {
        return world.server().clockTicks() + 1;
    }

    /** A world that people play may take no guests, and its game may never be without something to do. */
    void setUpForRealWorld() {
        realWorld = true;
        world.setWaitsForIdleGame(false);
    }

    /** With no cell, the player starts where the game puts it. */
    public void join(String name, @Nullable CellPos cell, @Nullable UserRole role) {
        if (cell != null) {
            offlineChanges.add(name, new ActorChange.Teleport(cell));
        }
        if (role != null || realWorld) {
            roles.put(name, Objects.requireNonNullElse(role, UserRole.PLAYER));
        }
        join(name);
        // A real game often moves a newcomer, to its team's base for one.
        if (realWorld && cell != null && !online(name).self().position().equals(cell)) {
            change(name, new ActorChange.Teleport(cell));
        }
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

    void change(String name, ActorChange change) {
        if (online.containsKey(name)) {
            world.change(storedName(name), change);
            world.settle();
        } else {
            offlineChanges.add(name, change);
        }
    }

    /**
     * Aims at the nearest actor with that name that the client holds, or else at such an object. If the client does not
     * hold a player, this forges an id and gives its true place.
     */
    int interact(String name, ActionType action, String subject) {
        GameClient client = client(name);
        RemoteActor held = online(name).nearestInSight(storedName(subject));
        if (held != null) {
            return client.commands().act(action, held);
        }
        MapObject object = fallenEarlier.containsKey(subject) ? null : objectNamed(actor(name), subject);
        if (object != null) {
            return client.commands().act(action, asClientHolds(name, object));
        }
        CellPos place = online.containsKey(subject) ? online(subject).self().position() : CellPos.ORIGIN;
        return client.commands().act(action, FORGED_ACTOR_ID, place);
    }

    /** A player as its own client has it, or an NPC as the server has it. */
    String placeOf(String name) {
        boolean isPlayer = fallenEarlier.containsKey(name);
        CellPos cell = isPlayer ? online(name).self().position() : actor(name).position();
        boolean flying = isPlayer ? online(name).self().flying() : actor(name).isFlying();
        return cell + (flying ? " flying" : " standing");
    }

    NoticeLog notices(String name) {
        checkHasJoined(name);
        // One who was kicked can still be asked what it was told.
        SteppedPlayer player = online.containsKey(name) ? online.get(name) : online(name);
        return notices.computeIfAbsent(requireNonNull(player), key -> new NoticeLog(key.notices()));
    }

    /** The player with that name, or else the first such NPC. */
    Actor actor(String name) {
        if (fallenEarlier.containsKey(name)) {
            online(name);
            return requireNonNull(game().player(storedName(name)));
        }
        return npcs().filter(npc -> npc.name().equals(name))
                .findFirst()
                .orElseThrow(
                        () -> new TerraceException("nobody named " + name + " has joined, and no NPC has that name"));
    }

    /** The data of a player, or else of the first NPC or object with that name. */
    <T> T dataOf(String name, DataKey<T> key) {
        if (fallenEarlier.containsKey(name) || npcs().anyMatch(npc -> npc.name().equals(name))) {
            return actor(name).get(key);
        }
        return key.read(game().maps().stream()
                .flatMap(map -> Stream.ofNullable(map.object(name)))
                .findFirst()
                .orElseThrow(() -> new TerraceException("no player, NPC or object is named " + name))
                .properties());
    }

    /** A real world may know an online player by the same name in other letter case. Any other name stays as it is. */
    String storedName(String name) {
        SteppedPlayer player = online.get(name);
        RemoteActor self = player == null ? null : player.client().actors().self();
        return self == null ? name : self.name();
    }

    void noteNpcs() {
        npcs().forEach(npc -> npcNames.add(npc.name()));
    }

    void checkIsKnown(String name) {
        if (!npcNames.contains(name)) {
            checkHasJoined(name);
        }
    }

    /** A client has ids of its own for objects, so the game's id would name another object, or none. */
    public MapObject asClientHolds(String name, MapObject object) {
        List<MapObject> held = client(name).map().objects().all();
        MapObject own = actor(name).map().object(object.id());
        if (held.contains(object) || own == null || !own.placement().equals(object.placement())) {
            return object;
        }
        List<MapObject> candidates = held.stream()
                .filter(each ->
                        each.placement().equals(own.placement()) && Objects.equals(each.shownTile(), own.shownTile()))
                .toList();
        return candidates.stream()
                .filter(each -> each.name().equals(own.name()))
                .findFirst()
                .or(() -> candidates.stream().findFirst())
                .orElseThrow(() -> new TerraceException(name + " does not see object " + own.id()
                        + ", so its client cannot act on it: it is out of sight, invisible, or has no tile"));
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

    private GameWorld game() {
        return world.server().world();
    }

    private Stream<Actor> npcs() {
        return game().maps().stream().flatMap(map -> map.actors().stream()).filter(Npc.class::isInstance);
    }

    /** The nearest object of an actor's level with that name, or else of that kind, or null if none is near. */
    private static @Nullable MapObject objectNamed(Actor actor, String name) {
        List<MapObject> near = actor.map().objectsNear(actor.position(), SimLimits.MAX_VIEW_RADIUS_CELLS);
        return Stream.concat(
                        near.stream().filter(object -> object.name().equals(name)),
                        near.stream().filter(object -> object.kind().equals(name)))
                .findFirst()
                .orElse(null);
    }

    private void forget(String name) {
        fallenEarlier.put(name, fallenLevels(name));
        online.remove(name);
    }
}
