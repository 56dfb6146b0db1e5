package dev.terrace.server.internal.game;

import dev.terrace.server.game.Actor;
import dev.terrace.server.game.Authenticator;
import dev.terrace.server.game.ChatCommand;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.Registration;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.game.VerticalRule;
import dev.terrace.server.game.WorldTable;
import dev.terrace.server.internal.access.LoginService;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.player.OnlinePlayer;
import dev.terrace.server.internal.player.Players;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.game.ActionDefinition;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.Channel;
import dev.terrace.world.map.Tileset;
import dev.terrace.world.ui.InterfaceStyle;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The world as a game sees it: each method of the public API, passed on to the part of the server that does it. */
final class WorldHandle implements GameWorld {
    private final RunningMaps maps;
    private final ActorRegistry registry;
    private final Timers timers;
    private final MapHandles mapHandles;
    private final Instances instances;
    private final Players players;
    private final Listeners listeners;
    private final SightAndReachRules rules;
    private final Chat chat;
    private final CallOrigin origin;
    private final BackgroundJobs background;
    private final LoginService loginService;
    private final ScriptServices scriptServices;
    private final SavedState savedState;

    WorldHandle(
            MapHandles mapHandles,
            Instances instances,
            Players players,
            Listeners listeners,
            SavedState savedState,
            SightAndReachRules rules,
            Chat chat,
            CallOrigin origin,
            BackgroundJobs background,
            LoginService loginService,
            ScriptServices scriptServices) {
        maps = mapHandles.context().maps();
        registry = mapHandles.context().registry();
        timers = mapHandles.context().timers();
        this.mapHandles = mapHandles;
        this.instances = instances;
        this.players = players;
        this.listeners = listeners;
        this.savedState = savedState;
        this.rules = rules;
        this.chat = chat;
        this.origin = origin;
        this.background = background;
        this.loginService = loginService;
        this.scriptServices = scriptServices;
    }

    CallOrigin origin() {
        return origin;
    }

    ScriptServices scriptServices() {
        return scriptServices;
    }

    Listeners listeners() {
        return listeners;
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
    public List<Tileset> tilesets() {
        return maps.tilesets().all();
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
    public @Nullable GameMap findMap(String name) {
        return maps.findAddress(name) == null ? null : mapHandles.handleOf(name);
    }

    @Override
    public GameMap openInstance(GameMap template) {
        return instances.open(template.name());
    }

    @Override
    public GameMap openInstance(GameMap template, String name) {
        return instances.open(template.name(), name);
    }

    @Override
    public void generateInstance(
            String stem, Supplier<MapSource> generator, Consumer<GameMap> whenOpen, Consumer<String> whenFailed) {
        instances.generate(stem, generator, whenOpen, whenFailed);
    }

    @Override
    public void dropInstance(GameMap instance) {
        instances.drop(instance);
    }

    @Override
    public void dropInstanceWhenEmpty(GameMap instance, int ticks) {
        instances.dropWhenEmpty(instance, ticks);
    }

    @Override
    public List<Player> players() {
        return registry.players().stream()
                .filter(PlayerHandle::hasJoined)
                .map(Player.class::cast)
                .toList();
    }

    @Override
    public @Nullable Player player(String name) {
        OnlinePlayer online = players.namedInAnyCase(name);
        return online != null
                        && registry.get(online.actor().bodyId()) instanceof PlayerHandle player
                        && player.hasJoined()
                ? player
                : null;
    }

    @Override
    public void broadcast(String text) {
        if (origin.isReplicated()) {
            chat.delivery().tellThoseHere(text);
        } else {
            chat.delivery().broadcast(text);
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
        return timers.add(ticks, false, origin.preserve(task));
    }

    @Override
    public Registration every(int ticks, Runnable task) {
        return timers.add(ticks, true, origin.preserve(task));
    }

    @Override
    public <T> WorldTable<T> table(String name, Class<T> type) {
        return new TableHandle<>(name, type, savedState.tables());
    }

    @Override
    public void deliver(String player, Object value) {
        savedState.deliveries().deliver(player, value);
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
    public Registration addAction(ActionDefinition action) {
        return players.actions().add(action);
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
    public Registration setInterfaceStyle(InterfaceStyle style) {
        return mapHandles.context().interfaces().setStyle(style);
    }

    @Override
    public Registration onSelect(BiConsumer<Player, List<Actor>> listener) {
        return mapHandles.context().interfaces().onSelect(listener);
    }

    @Override
    public void setAuthenticator(Authenticator authenticator) {
        loginService.setAuthenticator(authenticator);
    }

    @Override
    public @Nullable Supplier<Map<String, String>> publishedScripts(Path world) {
        return maps.deployment().publishedScripts(world);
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

    @Override
    public void addSprite(Class<?> beside, String resource) {
        maps.media().addSprite(beside, resource);
    }

    @Override
    public void addSound(Class<?> beside, String resource) {
        maps.media().addSound(beside, resource);
    }

    @Override
    public boolean hasSprite(String name) {
        return maps.media().hasSprite(name);
    }
}
