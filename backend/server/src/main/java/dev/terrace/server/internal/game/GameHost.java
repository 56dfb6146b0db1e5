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
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.failure.Activity;
import dev.terrace.server.internal.failure.Failures;
import dev.terrace.server.internal.map.EditQueue;
import dev.terrace.server.internal.map.MapContent;
import dev.terrace.server.internal.map.Maps;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.neighbours.News;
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

    private final Cast cast = new Cast();
    private final Listeners listeners;
    private final Rulebook rulebook;
    private final Initiative initiative = new Initiative();
    private final Chat chat;
    private final BackgroundJobs background;
    private final ScriptServices scriptServices;
    private final LoginService loginService;
    private final Timers timers;
    private final Maps maps;
    private final Atlas atlas;
    private final Relay relay;
    private final Herald herald;
    private final Players players;

    public GameHost(
            WorldStore store,
            WorldSettings settings,
            Storage storage,
            EditQueue edits,
            LoginService loginService,
            Maps maps,
            Loader backgroundWorkers,
            Activity activity) {
        this.loginService = loginService;
        this.maps = maps;
        Failures failures = storage.vitals().failures();
        Guard guard = new Guard(failures, activity);
        listeners = new Listeners(guard);
        rulebook = new Rulebook(cast, guard);
        background = new BackgroundJobs(backgroundWorkers, guard, initiative, failures);
        scriptServices = new ScriptServices(
                failures, activity, new BackgroundJobs(storage.loader(), guard, initiative, failures));
        timers = new Timers(guard, store.clockTicks());
        maps.openAll(store, rulebook);
        atlas = new Atlas(store, storage.saver(), initiative, maps, edits, cast, timers);
        chat = new Chat(cast, listeners, guard, maps.neighbours());
        herald = new Herald(atlas.hands(), listeners, chat);
        players = new Players(maps, settings, storage, loginService, herald);
        relay = new Relay(this, players, chat, maps.neighbours());
    }

    public void start(Game game) {
        initiative.run(true, () -> game.start(this));
        atlas.markStarted();
    }

    public Relay relay() {
        return relay;
    }

    public Maps runningMaps() {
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
            Slumber.review(cast);
            atlas.review();
        }
    }

    public void stop() {
        initiative.run(true, () -> listeners.fire(new GameEvent.Stopping()));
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
                atlas.hands().edits().ofGame().carryOver(old, next);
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
        return maps.addresses().stream().map(map -> atlas.handleOf(map.name())).toList();
    }

    @Override
    public GameMap startMap() {
        return map(maps.startName());
    }

    @Override
    public GameMap map(String name) {
        return atlas.handleOf(maps.address(name).name());
    }

    @Override
    public GameMap openInstance(GameMap template, String name) {
        return atlas.openInstance(template.name(), name);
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
            atlas.drop(name);
            return;
        }
        npcsOn(map).forEach(NpcHandle::remove);
        maps.drop(map);
        players.rescueFrom(map);
    }

    /** Runs a map under its new name, with all who were on it. */
    public void rename(RunningMap old, MapContent renamed) {
        RunningMap next = maps.open(renamed, renamed.definition().name());
        atlas.hands().edits().ofGame().carryOver(old, next);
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
        News news = new News.Broadcast(text);
        relay.hear(news);
        if (!initiative.isOwn()) {
            maps.neighbours().publish(news);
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
        return timers.add(ticks, false, initiative.carryOver(task));
    }

    @Override
    public Registration every(int ticks, Runnable task) {
        return timers.add(ticks, true, initiative.carryOver(task));
    }

    @Override
    public <T> void inBackground(Supplier<T> work, Consumer<T> then) {
        WorldLimits.checkRange(
                "the number of background jobs", background.unfinished() + 1L, 0, ServerLimits.MAX_BACKGROUND_JOBS);
        background.submit(work, then, () -> {});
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
        loginService.setAuthenticator(authenticator);
    }

    @Override
    public @Nullable Supplier<Map<String, String>> publishedScripts(Path world) {
        return maps.neighbours().publishedScripts(world);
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
        return reason == null ? null : Objects.requireNonNullElse(rulebook.objectionTo(from, to), reason);
    }

    private List<NpcHandle> npcsOn(RunningMap map) {
        return cast.all(NpcHandle.class).stream()
                .filter(npc -> npc.running().equals(map))
                .toList();
    }
}
