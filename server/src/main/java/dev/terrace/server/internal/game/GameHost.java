package dev.terrace.server.internal.game;

import dev.terrace.server.game.Actor;
import dev.terrace.server.game.Authenticator;
import dev.terrace.server.game.ChatCommand;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.Registration;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.game.VerticalRule;
import dev.terrace.server.internal.access.Gate;
import dev.terrace.server.internal.map.EditQueue;
import dev.terrace.server.internal.map.MapContent;
import dev.terrace.server.internal.map.Maps;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.player.OnlinePlayer;
import dev.terrace.server.internal.player.Players;
import dev.terrace.server.internal.replay.Recorder;
import dev.terrace.server.internal.storage.Loader;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldSettings;
import dev.terrace.world.TerraceException;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.Channel;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes a world's maps and players with a game's part in them, and is that game's view of the world. */
public final class GameHost implements GameWorld {
    private static final int SLUMBER_INTERVAL_TICKS = 5;

    private final Guard guard = new Guard();
    private final Cast cast = new Cast();
    private final Listeners listeners = new Listeners(guard);
    private final Rulebook rulebook = new Rulebook(cast, guard);
    private final Chat chat = new Chat(cast, listeners, guard);
    private final Loader loader;
    private final Gate gate;
    private final Timers timers;
    private final Maps maps;
    private final Stagehands hands;
    private final Herald herald;
    private final Players players;

    public GameHost(
            WorldStore store,
            WorldSettings settings,
            Storage storage,
            EditQueue edits,
            Gate gate,
            Game game,
            @Nullable Recorder recorder) {
        this.gate = gate;
        loader = storage.loader();
        timers = new Timers(guard, store.clockTicks());
        maps = new Maps(store, settings, storage, rulebook, game::generatorFor, recorder);
        hands = new Stagehands(maps, edits, cast, timers);
        herald = new Herald(hands, listeners, chat);
        players = new Players(maps, settings, storage, gate, herald);
        AdminCommands.addTo(this);
    }

    public Maps runningMaps() {
        return maps;
    }

    public Players onlinePlayers() {
        return players;
    }

    public void beforeSimulation(long tick) {
        timers.advanceTo(tick);
        if (tick % SLUMBER_INTERVAL_TICKS == 0) {
            Slumber.review(cast);
        }
    }

    public void stop() {
        listeners.fire(new GameEvent.Stopping());
    }

    public void afterSimulation() {
        herald.reportMoves();
    }

    /** Runs a map that was just imported, in place of any of its name and of that one's instances. */
    public void replace(MapContent imported) {
        String name = imported.definition().name();
        Set<String> names = new LinkedHashSet<>(List.of(name));
        maps.all().stream()
                .filter(map -> map.storage().storedName().equals(name))
                .forEach(map -> names.add(map.name()));
        for (String each : names) {
            RunningMap old = maps.find(each);
            RunningMap next = maps.open(imported, each);
            if (old != null) {
                npcsOn(old).forEach(npc -> npc.moveTo(next));
                players.rescueFrom(old);
            }
        }
        names.forEach(each -> listeners.fire(new GameEvent.MapImported(map(each))));
    }

    @Override
    public long clockTicks() {
        return timers.clockTicks();
    }

    @Override
    public List<GameMap> maps() {
        return maps.all().stream().map(this::handleOf).toList();
    }

    @Override
    public GameMap startMap() {
        return handleOf(maps.start());
    }

    @Override
    public GameMap map(String name) {
        return handleOf(maps.get(name));
    }

    @Override
    public GameMap openInstance(GameMap template, String name) {
        return handleOf(maps.openInstance(maps.get(template.name()), name));
    }

    @Override
    public void dropInstance(GameMap instance) {
        RunningMap map = maps.get(instance.name());
        if (!map.storage().isInstance()) {
            throw new TerraceException("map " + map.name() + " is not an instance");
        }
        drop(map);
    }

    /** Stops running a map. Its NPCs go, and its players are put on the start map. */
    public void drop(RunningMap map) {
        npcsOn(map).forEach(NpcHandle::remove);
        maps.drop(map);
        players.rescueFrom(map);
    }

    /** Runs a map under its new name, with all who were on it. */
    public void rename(RunningMap old, MapContent renamed) {
        RunningMap next = maps.open(renamed, renamed.definition().name());
        if (maps.start().equals(old)) {
            maps.startOn(next);
        }
        npcsOn(old).forEach(npc -> npc.moveTo(next));
        players.all().stream()
                .filter(player -> player.map().equals(old))
                .forEach(player -> player.travel(next.name(), player.state().position()));
        drop(old);
    }

    @Override
    public List<Player> players() {
        return cast.all(PlayerHandle.class).stream()
                .filter(PlayerHandle::hasJoined)
                .map(Player.class::cast)
                .toList();
    }

    @Override
    public @Nullable Player player(String name) {
        OnlinePlayer online = players.named(name);
        return online != null && cast.get(online.actorId()) instanceof PlayerHandle player && player.hasJoined()
                ? player
                : null;
    }

    @Override
    public void broadcast(String text) {
        players.all().forEach(player -> player.tell(text));
    }

    @Override
    public <E extends GameEvent> Registration on(Class<E> type, Consumer<? super E> listener) {
        return listeners.add(type, listener);
    }

    @Override
    public <T> Registration onMessage(Channel<T> channel, BiConsumer<Player, T> listener) {
        return listeners.add(channel, listener);
    }

    @Override
    public Registration after(int ticks, Runnable task) {
        return timers.add(ticks, false, task);
    }

    @Override
    public Registration every(int ticks, Runnable task) {
        return timers.add(ticks, true, task);
    }

    @Override
    public <T> void inBackground(Supplier<T> work, Consumer<T> then) {
        loader.load(
                store -> work.get(),
                result -> guard.run("the end of background work", () -> then.accept(result)),
                failure -> guard.report("background work", failure));
    }

    @Override
    public Registration addSightRule(String reason, BiPredicate<Actor, Actor> observerMaySee) {
        return rulebook.addSightRule(reason, observerMaySee);
    }

    @Override
    public Registration addVerticalRule(ActionType action, VerticalRule rule) {
        return rulebook.addVerticalRule(action, rule);
    }

    @Override
    public Registration addCommand(String usage, UserRole leastRole, ChatCommand command) {
        return chat.add(usage, leastRole, command);
    }

    @Override
    public void setAuthenticator(Authenticator authenticator) {
        gate.setAuthenticator(authenticator);
    }

    @Override
    public @Nullable String whyHidden(Actor observer, Actor other) {
        ActorHandle from = (ActorHandle) observer;
        ActorHandle to = (ActorHandle) other;
        var eye = from.body();
        var body = to.body();
        if (!from.running().equals(to.running())) {
            return "They are on different maps.";
        }
        if (eye == null || body == null) {
            return (eye == null ? observer : other).name() + " is asleep, gone or between two maps.";
        }
        String reason = from.running().simulation().whyHidden(eye, body);
        return reason == null ? null : Objects.requireNonNullElse(rulebook.objectionTo(from, to), reason);
    }

    private List<NpcHandle> npcsOn(RunningMap map) {
        return cast.all(NpcHandle.class).stream()
                .filter(npc -> npc.running().equals(map))
                .toList();
    }

    private GameMap handleOf(RunningMap map) {
        return new MapHandle(map.name(), hands);
    }
}
