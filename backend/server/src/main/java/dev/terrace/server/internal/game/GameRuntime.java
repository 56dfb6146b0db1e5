package dev.terrace.server.internal.game;

import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.access.LoginService;
import dev.terrace.server.internal.cluster.InstanceState;
import dev.terrace.server.internal.cluster.MovedState;
import dev.terrace.server.internal.failure.Failures;
import dev.terrace.server.internal.failure.GameCodeTracker;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.parallel.ParallelRunner;
import dev.terrace.server.internal.player.Players;
import dev.terrace.server.internal.storage.Loader;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldSettings;
import java.util.ArrayList;
import java.util.List;

/** Builds the parts that run a game's code, and drives them from the tick. The game sees only a {@link WorldHandle}. */
public final class GameRuntime {
    private static final int REVIEW_INTERVAL_TICKS = 5;

    private final ActorRegistry registry = new ActorRegistry();
    private final CallOrigin origin = new CallOrigin();
    private final List<Runnable> atRelease = new ArrayList<>();
    private final Listeners listeners;
    private final BackgroundJobs background;
    private final Timers timers;
    private final GameInterfaces interfaces;
    private final MapHandles mapHandles;
    private final SightAndReachRules rules;
    private final ChatDelivery chatDelivery;
    private final GameEventDispatcher dispatcher;
    private final SimEventDispatcher simEvents;
    private final Players players;
    private final MapLifecycle mapLifecycle;
    private final Instances instances;
    private final MapMove move;
    private final WorldHandle world;
    private final SavedState savedState;
    private final RequestRunner requests;
    private final ClusterMessageHandler clusterMessages;
    private boolean paused;

    public GameRuntime(
            WorldStore store,
            WorldSettings settings,
            Storage storage,
            LoginService loginService,
            RunningMaps maps,
            Loader backgroundWorkers,
            GameCodeTracker activity,
            ParallelRunner parallel) {
        Failures failures = storage.counters().failures();
        GameCodeRunner runner = new GameCodeRunner(failures, activity, storage.phase());
        // Places are not followed while nobody listens, so the first listener needs them noted afresh.
        listeners = new Listeners(runner, () -> registry.active().forEach(ActorHandle::takeMove));
        background = new BackgroundJobs(backgroundWorkers, runner, origin, failures);
        timers = new Timers(runner, store.clockTicks());
        interfaces = new GameInterfaces(registry, timers, runner);
        mapHandles = new MapHandles(storage.saver(), origin, maps, registry, timers, listeners, interfaces);
        rules = new SightAndReachRules(registry, runner, mapHandles::handleOf);
        MovedState moved = maps.deployment().movedState();
        InstanceState movedInstance = moved == null ? null : moved.instance();
        maps.openAll(store, rules, movedInstance);
        if (movedInstance == null) {
            maps.all().forEach(map -> registry.saved().load(map, store, mapHandles.context()));
        }
        chatDelivery = new ChatDelivery(registry, timers, maps.deployment());
        Chat chat = new Chat(chatDelivery, listeners, runner);
        dispatcher = new GameEventDispatcher(mapHandles.context(), listeners, chat);
        players = new Players(maps, settings, storage, loginService, dispatcher, parallel);

        ContactReporter contacts = new ContactReporter(maps, dispatcher);
        simEvents = new SimEventDispatcher(maps, registry, players, dispatcher, contacts);
        mapLifecycle =
                new MapLifecycle(maps, mapHandles, new MapActors(registry, players, dispatcher, contacts), listeners);
        savedState = SavedState.of(storage, mapHandles, listeners, runner);
        EmptyInstances empties = new EmptyInstances(mapHandles.context());
        instances = new Instances(
                mapHandles,
                mapLifecycle,
                listeners,
                new InstanceGenerator(backgroundWorkers, maps.deployment().generatedMaps(), runner, origin, failures),
                empties);
        maps.all().stream()
                .filter(map -> map.storage().isInstance())
                .forEach(map -> instances.adopt(map, moved != null));
        move = new MapMove(mapHandles.context(), empties, mapLifecycle.placedNpcs(), storage.saver());
        if (moved != null) {
            maps.all().forEach(map -> move.arrive(map, moved));
        }
        world = new WorldHandle(
                mapHandles,
                instances,
                players,
                listeners,
                savedState,
                rules,
                chat,
                origin,
                background,
                loginService,
                new ScriptServices(
                        failures,
                        activity,
                        new BackgroundJobs(storage.loader(), runner, origin, failures),
                        move,
                        atRelease::add));
        requests = new RequestRunner(mapHandles.context(), store, storage, instances);
        clusterMessages = new ClusterMessageHandler(world, chatDelivery, maps.deployment(), requests);
        world.addCommand("/redeliver NAME", UserRole.ADMIN, savedState.deliveries()::redeliver);
    }

    public GameWorld world() {
        return world;
    }

    public Players players() {
        return players;
    }

    public SimEventDispatcher simEvents() {
        return simEvents;
    }

    public MapLifecycle mapLifecycle() {
        return mapLifecycle;
    }

    public RemoteTilesets remoteTilesets() {
        return new RemoteTilesets(mapHandles);
    }

    public ClusterMessageHandler clusterMessages() {
        return clusterMessages;
    }

    public boolean hasSightRule() {
        return rules.limitsSight();
    }

    public boolean hasVerticalRule() {
        return rules.hasVerticalRule();
    }

    /** How many of the game's jobs run or wait. */
    public int backgroundJobs() {
        return background.unfinished();
    }

    /** Whether no background job runs or waits, no delivery is due, and no NPC is about to wake. */
    public boolean isIdle() {
        return background.unfinished() == 0 && savedState.deliveries().isIdle() && !NpcActivation.isWakingDue(registry);
    }

    public void start(Game game) {
        mapLifecycle.updatePlacedNpcs();
        origin.run(CallOrigin.Kind.START, () -> game.start(world));
        instances.markStarted();
    }

    /** While the game is paused, timers that are due wait. */
    public void beforeSimulation(long tick, boolean paused) {
        timers.setClock(tick);
        this.paused = paused;
        chatDelivery.showNewLines();
        mapLifecycle.updatePlacedNpcs();
        if (!paused) {
            requests.tick();
            timers.runThoseDue();
            savedState.mapStates().tick(tick);
        }
        if (tick % REVIEW_INTERVAL_TICKS == 0) {
            NpcActivation.review(registry);
            mapLifecycle.review();
            instances.review();
        }
    }

    public void stop() {
        interfaces.stop();
        origin.run(CallOrigin.Kind.START, () -> listeners.fire(new GameEvent.Stopping()));
        registry.saved().write(mapHandles.context().maps());
    }

    /** Frees what the garbage collector cannot, without running any of the game's code. */
    public void release() {
        atRelease.forEach(Runnable::run);
        atRelease.clear();
    }

    public MapMove move() {
        return move;
    }

    /** Writes the players and saved NPCs that have changed, for the commit of this tick. */
    public void saveActors() {
        players.save();
        registry.saved().write(mapHandles.context().maps());
    }

    public void afterSimulation() {
        dispatcher.reportMoves();
        interfaces.endTick();
        if (!paused) {
            savedState.deliveries().tick(timers.clockTicks());
        }
    }
}
