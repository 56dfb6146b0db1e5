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
import dev.terrace.server.internal.access.LoginService;
import dev.terrace.server.internal.cluster.ClusterBroadcast;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.failure.Activity;
import dev.terrace.server.internal.failure.Failures;
import dev.terrace.server.internal.map.EditQueue;
import dev.terrace.server.internal.map.MapContent;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.player.OnlinePlayer;
import dev.terrace.server.internal.player.Players;
import dev.terrace.server.internal.storage.Loader;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldSettings;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.Channel;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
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

    private final ActorRegistry registry = new ActorRegistry();
    private final Listeners listeners;
    private final SightAndReachRules rules;
    private final CallOrigin origin = new CallOrigin();
    private final Chat chat;
    private final BackgroundJobs background;
    private final ScriptServices scriptServices;
    private final LoginService loginService;
    private final Timers timers;
    private final RunningMaps maps;
    private final MapHandles mapHandles;
    private final ClusterMessageHandler relay;
    private final GameEventDispatcher dispatcher;
    private final Players players;

    public GameHost(
            WorldStore store,
            WorldSettings settings,
            Storage storage,
            EditQueue edits,
            LoginService loginService,
            RunningMaps maps,
            Loader backgroundWorkers,
            Activity activity) {
        this.loginService = loginService;
        this.maps = maps;
        Failures failures = storage.counters().failures();
        GameCodeRunner runner = new GameCodeRunner(failures, activity);
        listeners = new Listeners(runner);
        rules = new SightAndReachRules(registry, runner);
        background = new BackgroundJobs(backgroundWorkers, runner, origin, failures);
        scriptServices =
                new ScriptServices(failures, activity, new BackgroundJobs(storage.loader(), runner, origin, failures));
        timers = new Timers(runner, store.clockTicks());
        maps.openAll(store, rules);
        mapHandles = new MapHandles(store, storage.saver(), origin, maps, edits, registry, timers);
        chat = new Chat(registry, listeners, runner, maps.cluster());
        dispatcher = new GameEventDispatcher(mapHandles.context(), listeners, chat);
        players = new Players(maps, settings, storage, loginService, dispatcher);
        relay = new ClusterMessageHandler(this, players, chat, maps.cluster());
    }

    public void start(Game game) {
        origin.run(true, () -> game.start(this));
        mapHandles.markStarted();
    }

    public ClusterMessageHandler relay() {
        return relay;
    }

    public RunningMaps runningMaps() {
        return maps;
    }

    public Players onlinePlayers() {
        return players;
    }

    /** How many of the game's jobs run or wait. */
    public int backgroundJobs() {
        return background.unfinished();
    }

    ScriptServices scriptServices() {
        return scriptServices;
    }

    /** Gives a map a new simulation, and puts its actors back where they were. */
    public void restartSimulation(RunningMap map, long tick) {
        try {
            npcsOn(map).forEach(NpcHandle::sleep);
            players.rescueFrom(map);
        } finally {
            map.restartSimulation(tick);
        }
    }

    /** While the game is paused, timers that are due wait. */
    public void beforeSimulation(long tick, boolean paused) {
        timers.setClock(tick);
        if (!paused) {
            timers.runThoseDue();
        }
        if (tick % SLUMBER_INTERVAL_TICKS == 0) {
            NpcActivation.review(registry);
            mapHandles.review();
        }
    }

    public void stop() {
        origin.run(true, () -> listeners.fire(new GameEvent.Stopping()));
    }

    public void afterSimulation() {
        dispatcher.reportMoves();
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
                mapHandles.context().edits().ofGame().carryOver(old, next);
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
        return maps.addresses().stream()
                .map(map -> mapHandles.handleOf(map.name()))
                .toList();
    }

    @Override
    public GameMap startMap() {
        return map(maps.startName());
    }

    @Override
    public GameMap map(String name) {
        return mapHandles.handleOf(maps.address(name).name());
    }

    @Override
    public GameMap openInstance(GameMap template, String name) {
        return mapHandles.openInstance(template.name(), name);
    }

    @Override
    public void dropInstance(GameMap instance) {
        if (!maps.address(instance.name()).isInstance()) {
            throw new TerraceException("map " + instance.name() + " is not an instance");
        }
        drop(instance.name());
    }

    /** Stops running a map. Its NPCs go, and its players are put on the start map. */
    public void drop(String name) {
        RunningMap map = maps.find(name);
        if (map == null) {
            mapHandles.drop(name);
            return;
        }
        npcsOn(map).forEach(NpcHandle::remove);
        maps.drop(map);
        players.rescueFrom(map);
    }

    /** Runs a map under its new name, with all who were on it. */
    public void rename(RunningMap old, MapContent renamed) {
        RunningMap next = maps.open(renamed, renamed.definition().name());
        mapHandles.context().edits().ofGame().carryOver(old, next);
        if (maps.start().equals(old)) {
            maps.startOn(next);
        }
        npcsOn(old).forEach(npc -> npc.moveTo(next));
        players.all().stream()
                .filter(player -> player.map().equals(old))
                .forEach(player -> player.travel(next.name(), player.state().position()));
        // The old map, and any instance that the game has opened of it since the renaming began.
        maps.all().stream()
                .filter(map -> map.storage().storedName().equals(old.name()))
                .forEach(map -> drop(map.name()));
    }

    @Override
    public List<Player> players() {
        return registry.all(PlayerHandle.class).stream()
                .filter(PlayerHandle::hasJoined)
                .map(Player.class::cast)
                .toList();
    }

    @Override
    public @Nullable Player player(String name) {
        OnlinePlayer online = players.named(name);
        return online != null && registry.get(online.actorId()) instanceof PlayerHandle player && player.hasJoined()
                ? player
                : null;
    }

    @Override
    public void broadcast(String text) {
        ClusterBroadcast news = new ClusterBroadcast.Broadcast(text);
        relay.hear(news);
        if (!origin.isOwn()) {
            maps.cluster().publish(news);
        }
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
        return timers.add(ticks, false, origin.carryOver(task));
    }

    @Override
    public Registration every(int ticks, Runnable task) {
        return timers.add(ticks, true, origin.carryOver(task));
    }

    @Override
    public <T> void inBackground(Supplier<T> work, Consumer<T> then) {
        WorldLimits.checkRange(
                "the number of background jobs", background.unfinished() + 1L, 0, ServerLimits.MAX_BACKGROUND_JOBS);
        background.submit(work, then, () -> {});
    }

    @Override
    public Registration addSightRule(String reason, BiPredicate<Actor, Actor> observerMaySee) {
        return rules.addSightRule(reason, observerMaySee);
    }

    @Override
    public Registration addVerticalRule(ActionType action, VerticalRule rule) {
        return rules.addVerticalRule(action, rule);
    }

    @Override
    public Registration addCommand(String usage, UserRole leastRole, ChatCommand command) {
        return chat.add(usage, leastRole, command);
    }

    @Override
    public void setAuthenticator(Authenticator authenticator) {
        loginService.setAuthenticator(authenticator);
    }

    @Override
    public @Nullable Supplier<Map<String, String>> publishedScripts(Path world) {
        return maps.cluster().publishedScripts(world);
    }

    @Override
    public @Nullable String whyHidden(Actor observer, Actor other) {
        ActorHandle from = (ActorHandle) observer;
        ActorHandle to = (ActorHandle) other;
        var eye = from.body();
        var body = to.body();
        if (!from.mapName().equals(to.mapName())) {
            return "They are on different maps.";
        }
        if (eye == null || body == null) {
            return (eye == null ? observer : other).name() + " is asleep, gone or between two maps.";
        }
        String reason = maps.get(from.mapName()).simulation().whyHidden(eye, body);
        return reason == null ? null : Objects.requireNonNullElse(rules.objectionTo(from, to), reason);
    }

    private List<NpcHandle> npcsOn(RunningMap map) {
        return registry.all(NpcHandle.class).stream()
                .filter(npc -> npc.running().equals(map))
                .toList();
    }
}
