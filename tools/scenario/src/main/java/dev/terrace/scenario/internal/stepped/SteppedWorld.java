package dev.terrace.scenario.internal.stepped;

import dev.terrace.client.internal.keys.LoginKeyStore;
import dev.terrace.client.internal.keys.MemoryKeyStore;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.internal.Server;
import dev.terrace.server.internal.ServerSetup;
import dev.terrace.server.internal.parallel.TickThreads;
import dev.terrace.server.internal.player.OnlinePlayer;
import dev.terrace.store.internal.Accounts;
import dev.terrace.store.internal.NameClaim;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.actor.ActorChange;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;

/** A server on a world folder with its clients, joined through the real codec. Use it from one thread. */
public final class SteppedWorld implements AutoCloseable {
    /** A quarter of an hour, which even the slowest link of a test does not need. */
    private static final int MAX_SETTLING_TICKS = 18_000;

    private final WorldFolder folder;
    private final Game game;
    private final Executor disk;
    private final TickThreads threads;
    private final UnaryOperator<WorldStore> storeWrapper;
    private final List<SteppedPlayer> players = new ArrayList<>();
    private final LoginKeyStore keys = new MemoryKeyStore();
    private Accounts accounts;
    private WorldStore store;
    private Server server;
    private boolean stopping;
    private boolean throwsFailures;
    private boolean waitsForIdleGame = true;

    public SteppedWorld(WorldFolder folder, Game game) {
        this(folder, game, UnaryOperator.identity());
    }

    /** {@code storeWrapper} lets a test stand between the server and its store, to make the disk fail. */
    public SteppedWorld(WorldFolder folder, Game game, UnaryOperator<WorldStore> storeWrapper) {
        this(folder, game, storeWrapper, Runnable::run);
    }

    /** {@code disk} may put off the store's work, but must run it in order, and at once while the server stops. */
    public SteppedWorld(WorldFolder folder, Game game, UnaryOperator<WorldStore> storeWrapper, Executor disk) {
        this(folder, game, storeWrapper, disk, TickThreads.ONE);
    }

    /** The same with threads that share the work of a tick. All else still happens on the caller's. */
    public SteppedWorld(
            WorldFolder folder, Game game, UnaryOperator<WorldStore> storeWrapper, Executor disk, TickThreads threads) {
        this.threads = threads;
        this.disk = disk;
        this.folder = folder;
        this.game = game;
        this.storeWrapper = storeWrapper;
        open();
    }

    /** Whether a tick or a stop in which the game or a script has failed throws, where a live server only logs. */
    public void setThrowsFailures(boolean throwsFailures) {
        this.throwsFailures = throwsFailures;
    }

    /**
     * Whether {@link #settle} waits until the game has nothing under way. If not, it gives the game a second, since one
     * that does something in every tick is never idle.
     */
    public void setWaitsForIdleGame(boolean waitsForIdleGame) {
        this.waitsForIdleGame = waitsForIdleGame;
    }

    public Server server() {
        return server;
    }

    /** The keys of those players that bring none of their own. They outlast a restart, and are never written to disk. */
    public LoginKeyStore keys() {
        return keys;
    }

    /**
     * Connects a client. It has joined after the next {@link #settle}. A guest that brings no keys of its own gets the
     * stored guest of its name, so that a test can play anyone in a copy of a real world.
     */
    public SteppedPlayer connect(ClientOptions options) {
        if (options.keys() == null
                && options.password().isEmpty()
                && keys.entriesOf(options.name()).isEmpty()) {
            releaseGuest(options.name());
        }
        SteppedPlayer player = new SteppedPlayer(
                options, Objects.requireNonNullElse(options.keys(), keys), link -> accept(options, link));
        players.add(player);
        return player;
    }

    /** Connects a client, and waits until it has all that it may know. */
    public SteppedPlayer join(ClientOptions options) {
        SteppedPlayer player = connect(options);
        settle();
        return player;
    }

    /** Runs each client, the server for one tick, and each client again. */
    public void tick() {
        players.forEach(SteppedPlayer::beforeTick);
        server.tick();
        players.forEach(SteppedPlayer::afterTick);
        players.removeIf(SteppedPlayer::hasEnded);
        checkNoFailure();
    }

    public void tick(int ticks) {
        for (int i = 0; i < ticks; i++) {
            tick();
        }
    }

    /** Ticks until every client is up to date, and returns how many ticks that took. */
    public int settle() {
        long patienceEndTick = waitsForIdleGame ? Long.MAX_VALUE : server.clockTicks() + GameWorld.TICKS_PER_SECOND;
        return tickUntil(() -> (server.isIdle()
                        || (server.clockTicks() >= patienceEndTick
                                && server.players().areIdle()))
                && players.stream().allMatch(SteppedPlayer::isIdle));
    }

    /** Ticks at least once and until the condition holds, and returns how many ticks that took. */
    public int tickUntil(BooleanSupplier condition) {
        for (int ticks = 1; ticks <= MAX_SETTLING_TICKS; ticks++) {
            tick();
            if (condition.getAsBoolean()) {
                return ticks;
            }
        }
        throw new TerraceException("the server and its clients did not get there in " + MAX_SETTLING_TICKS + " ticks");
    }

    /** Edits the start map as a game would, and settles. Throws a {@link TerraceException} if that is refused. */
    public void edit(Edit edit) {
        List<String> refusals = new ArrayList<>();
        server.maps().start().edits().submit("builder", UUID.randomUUID(), edit, refusal -> {
            if (refusal != null) {
                refusals.add(refusal);
            }
        });
        settle();
        if (!refusals.isEmpty()) {
            throw new TerraceException(refusals.get(0));
        }
    }

    /** Changes a player's actor as a game would, for the next tick. */
    public void change(String playerName, ActorChange change) {
        OnlinePlayer player = server.players().named(playerName);
        if (player == null) {
            throw new TerraceException(playerName + " is not online");
        }
        player.actor().change(change);
    }

    /** Stops the server, which ends every connection, and starts another on the stored world. */
    public void restart() {
        restart(() -> {});
    }

    /** The same, with something done while no server has the world open. */
    public void restart(Runnable whileStopped) {
        stop();
        checkNoFailure();
        whileStopped.run();
        open();
    }

    /** Drops the server with all that it has not committed, cuts every link, and starts another on the stored world. */
    public void crash() {
        server.release();
        store.close();
        players.stream().filter(SteppedPlayer::isLinked).forEach(SteppedPlayer::cutLink);
        open();
    }

    @Override
    public void close() {
        stop();
        players.forEach(player -> player.client().close());
        checkNoFailure();
    }

    private void checkNoFailure() {
        AssertionError failure = throwsFailures ? server.counters().failures().takeFirst() : null;
        if (failure != null) {
            throw failure;
        }
    }

    private void releaseGuest(String name) {
        NameClaim claim = accounts.claimOf(name);
        if (claim != null && claim.holder() == NameClaim.Holder.GUEST) {
            accounts.release(name);
        }
    }

    private void open() {
        WorldStore opened = folder.open();
        // These are taken from beneath the wrapper, whose faults are meant for the server alone.
        accounts = opened.accounts();
        store = storeWrapper.apply(opened);
        server = start();
    }

    private Link.Listener accept(ClientOptions options, Link link) {
        if (stopping) {
            // A closed port would refuse too. A link that the server took now would never be answered or closed.
            throw new TerraceException("the server has stopped");
        }
        return options.builder() ? server.accept(link, true) : server.accept(link, options.address());
    }

    private void stop() {
        stopping = true;
        try {
            server.stop();
            players.forEach(SteppedPlayer::afterTick);
        } finally {
            stopping = false;
            store.close();
        }
    }

    private Server start() {
        try {
            return new Server(new ServerSetup(store, folder.settings(), disk, disk, disk, threads, game, null));
        } catch (RuntimeException e) {
            store.close();
            throw e;
        }
    }
}
