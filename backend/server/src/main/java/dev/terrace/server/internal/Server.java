package dev.terrace.server.internal;

import dev.terrace.protocol.internal.link.Link;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.internal.access.LoginService;
import dev.terrace.server.internal.connection.ConnectionQuota;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.editor.EditorRequestHandler;
import dev.terrace.server.internal.game.ClusterMessageHandler;
import dev.terrace.server.internal.game.GameRuntime;
import dev.terrace.server.internal.game.MediaWatch;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.parallel.ParallelRunner;
import dev.terrace.server.internal.player.Players;
import dev.terrace.server.internal.replace.ImportWatch;
import dev.terrace.server.internal.replace.MapReplacer;
import dev.terrace.server.internal.storage.Mailbox;
import dev.terrace.server.internal.storage.ServerCounters;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.store.internal.WorldStore;
import java.util.function.Consumer;

/**
 * A world's authority. It has no thread, clock or socket: time passes when {@link #tick} is called, and whichever
 * thread calls that is the tick thread, to which all here belongs unless it says otherwise. The phases that
 * other threads help with end within the call.
 */
public final class Server {
    /** The parts of a tick, in order. */
    public enum Part {
        /** Taking in the results of other threads, and replacing a map. */
        ARRIVALS,
        TIMERS,
        MESSAGES,
        EDITS,
        SIMULATION,
        /** Handling the simulation's events, which runs the game's listeners. */
        EVENTS,
        SENDING,
        SAVING
    }

    private final Mailbox mailbox;
    private final TickSteps steps;

    private final ParallelRunner parallel;
    private final SimulationStep simulation;
    private final WorldStore store;
    private final Storage storage;
    private final RunningMaps maps;
    private final LoginService loginService;
    private final Players players;
    private final MapReplacer replacer;
    private final GameRuntime game;
    private final ImportWatch imports;
    private final MediaWatch media;
    private final EditorRequestHandler editorRequests;
    private long tick;
    private boolean handsMapOn;

    public Server(ServerSetup setup) {
        store = setup.store();
        tick = store.clockTicks();
        steps = new TickSteps(setup.counters().failures());
        ServerParts parts = ServerParts.of(setup);
        mailbox = parts.mailbox();
        storage = parts.storage();
        loginService = parts.loginService();
        maps = parts.maps();
        replacer = parts.replacer();
        game = parts.game();
        players = game.players();
        imports = parts.imports();
        media = parts.media();
        editorRequests = parts.editorRequests();

        parallel = parts.parallel();
        simulation = new SimulationStep(game, parallel, steps);
        try {
            game.start(setup.game());
        } catch (RuntimeException | Error e) {
            game.release();
            throw e;
        }
    }

    /**
     * Takes a new link from within this process, of a guest or of the world's owner, and returns its listener. Any
     * thread may call it.
     */
    public Link.Listener accept(Link link, boolean owner) {
        return accept(new Peer(link, "", owner, ConnectionQuota.UNLIMITED, storage.counters()));
    }

    /** The same for a link that delivers at once, whose terrain is therefore sent at full speed from the start. */
    Link.Listener acceptInstant(Link link, boolean owner) {
        Peer peer = new Peer(link, "", owner, ConnectionQuota.UNLIMITED, storage.counters());
        peer.markInstant();
        return accept(peer);
    }

    /** The same for a link that stands in for one from the network, whose user must log in. */
    public Link.Listener accept(Link link, String address) {
        return accept(link, address, ConnectionQuota.UNLIMITED);
    }

    /** The same for a socket, which shares the server's limits with the others. */
    public Link.Listener accept(Link link, String address, ConnectionQuota quota) {
        return accept(new Peer(link, address, false, quota, storage.counters()));
    }

    private Link.Listener accept(Peer peer) {
        mailbox.executeEvenIfHeld(() -> players.connect(peer, tick));
        return peer;
    }

    /** Runs a task that only reads at the start of the next tick, even if the game is held. Any thread may call it. */
    public void postQuery(Runnable task) {
        mailbox.executeEvenIfHeld(task);
    }

    /** Runs a task at the start of the next tick in which the game is not held. Any thread may call it. */
    public void post(Runnable task) {
        mailbox.execute(task);
    }

    /** Runs a whole tick, and then throws the first exception that the engine met in it, so that no test misses one. */
    public void tick() {
        tick(part -> {});
        steps.rethrow();
    }

    /**
     * Runs a whole tick, and says as each part ends. An exception is reported, and ends only the step that it is in.
     */
    public void tick(Consumer<Part> ended) {
        tick++;
        steps.startTick();
        mailbox.drain(replacer.holdsGame(), task -> steps.run("a task from another thread", task));
        if (!maps.deployment().retriesCommits() && storage.saver().isInDoubt()) {
            // Another server will go on from the last commit, and clients will send it their unanswered edits again.
            return;
        }
        steps.run("looking for imports", () -> imports.tick(tick));
        steps.run("looking for new art and sound", () -> media.tick(tick));
        steps.run("replacing a map", () -> replacer.tick(tick));
        ended.accept(Part.ARRIVALS);
        boolean paused = replacer.holdsGame() || hasTooMuchUnsaved();
        if (paused && storage.saver().failure() != null) {
            steps.run(
                    "pausing the game",
                    () -> players.closeAll("the world cannot be saved, and is paused until it can"));
        }
        if (replacer.holdsGame()) {
            steps.run("applying edits", maps::applyEdits);
            ended.accept(Part.EDITS);
        } else {
            runGame(paused, ended);
        }
        steps.run("sending", () -> players.send(tick, game.hasSightRule()));
        ended.accept(Part.SENDING);
        maps.active().forEach(map -> steps.run("ending a map's tick", () -> map.endTick(tick)));
        steps.run("evicting chunks", maps::endTick);
        if (!replacer.holdsGame()) {
            steps.run("putting maps away", maps::putAwayIdle);
        }
        steps.run("evicting images", () -> storage.assets().endTick(tick));
        steps.run("saving", () -> storage.saver().endTick(tick, game::saveActors));
        parallel.endTick();
        ended.accept(Part.SAVING);
    }

    /** Moves the clock on without running those ticks, to stay with a clock that other servers share. */
    public void skip(long ticks) {
        tick += ticks;
    }

    public ClusterMessageHandler clusterMessages() {
        return game.clusterMessages();
    }

    /** Has the last commit of this server, which runs one map of a cluster, leave what is only in memory for the next. */
    public void handMapOnAtStop() {
        handsMapOn = true;
    }

    /** Whether it has an NPC, a spawner or a script's object that is neither saved nor made again by a start. */
    public boolean hasUnsavedEntities() {
        return game.move().hasUnsavedEntities();
    }

    /** Whether another thread has left work for the next tick. */
    boolean hasArrivals() {
        return !mailbox.isEmpty();
    }

    /** Whether no player is here, logging in or being handed over, and no edit waits. */
    public boolean isDeserted() {
        return players.areAllGone() && maps.waitingEdits() == 0;
    }

    /** Any thread may call it. */
    public ServerCounters counters() {
        return storage.counters();
    }

    public ServerLoad load() {
        return new ServerLoad(
                players.all().size(),
                maps.waitingEdits(),
                storage.loader().unfinished(),
                game.backgroundJobs(),
                players.all().stream()
                        .mapToLong(player -> player.peer().queuedBytes())
                        .sum(),
                maps.chunkBytes(),
                storage.saver().failure());
    }

    /** The world's clock. */
    public long clockTicks() {
        return tick;
    }

    public LoginService loginService() {
        return loginService;
    }

    public GameWorld world() {
        return game.world();
    }

    public RunningMaps maps() {
        return maps;
    }

    public Players players() {
        return players;
    }

    /** Whether nothing is waiting: no command, edit, load or commit, and nothing to send. */
    public boolean isIdle() {
        return mailbox.isEmpty()
                && storage.loader().isIdle()
                && storage.betweenCommits().isIdle()
                && game.isIdle()
                && storage.saver().isIdle()
                && !replacer.holdsGame()
                && maps.waitingEdits() == 0
                && maps.active().stream().noneMatch(RunningMap::hasInputs)
                && players.areIdle();
    }

    /**
     * Runs a last tick, saves everything, waits for that, and says goodbye or sends the players on. The store stays
     * open.
     */
    public void stop() {
        try {
            tick(part -> {});
            replacer.finish(store, tick);
            players.saveForTheLastTime();
            game.stop();
            maps.finish(store);
            if (handsMapOn) {
                game.move().leave();
            }
            storage.saver().flush(tick);
            players.sendAllOn();
        } finally {
            release();
            players.closeAll("the server is stopping");
        }
    }

    /** Frees the scripts' native memory, and saves nothing. A server that ends without {@link #stop} needs this. */
    public void release() {
        game.release();
    }

    /** The parts of a tick in which game code may run. */
    private void runGame(boolean timersWait, Consumer<Part> ended) {
        steps.run("timers and NPCs", () -> game.beforeSimulation(tick, timersWait));
        ended.accept(Part.TIMERS);
        steps.run("logins", () -> players.admit(tick));
        steps.run("reading messages", () -> players.read(tick));
        steps.run("the requests of editors", editorRequests::tick);
        ended.accept(Part.MESSAGES);
        steps.run("applying edits", maps::applyEdits);
        ended.accept(Part.EDITS);
        simulation.run(maps, tick, ended);
        steps.run("reporting moves", game::afterSimulation);
        ended.accept(Part.EVENTS);
    }

    /**
     * No change that the game makes is refused for the state of the disk, so memory is bounded by giving the game no
     * cause to make more: its timers wait, and if saving fails its players are sent away for now.
     */
    private boolean hasTooMuchUnsaved() {
        return storage.saver().heapBytes() + maps.deferredBytes() > ServerLimits.MAX_UNSAVED_BYTES;
    }
}
