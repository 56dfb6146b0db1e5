package dev.terrace.server.internal;

import dev.terrace.server.game.Game;
import dev.terrace.server.internal.cluster.Deployment;
import dev.terrace.server.internal.cluster.SingleServer;
import dev.terrace.server.internal.failure.GameCodeTracker;
import dev.terrace.server.internal.parallel.TickThreads;
import dev.terrace.server.internal.replay.Recorder;
import dev.terrace.server.internal.storage.ServerCounters;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldSettings;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * What a server is given. A test passes executors that run at once, and so has everything on one thread.
 *
 * @param reads where the store is read
 * @param commits where it is written; it must run its tasks one at a time, in order
 * @param logins where passwords are checked
 * @param background where the game's own jobs run
 * @param threads which share the parts of a tick that run no game code
 * @param activity where the server says which game code it is running
 * @param recorder where each tick's inputs go, or null
 */
public record ServerSetup(
        WorldStore store,
        WorldSettings settings,
        Executor reads,
        Executor commits,
        Executor logins,
        Executor background,
        TickThreads threads,
        Game game,
        @Nullable Recorder recorder,
        Deployment deployment,
        ServerCounters counters,
        GameCodeTracker activity) {
    /** For a server that runs the whole world, and is stepped by its caller on one thread. */
    public ServerSetup(
            WorldStore store,
            WorldSettings settings,
            Executor reads,
            Executor commits,
            Executor logins,
            Game game,
            @Nullable Recorder recorder) {
        this(store, settings, reads, commits, logins, TickThreads.ONE, game, recorder);
    }

    /** The same with more threads. */
    public ServerSetup(
            WorldStore store,
            WorldSettings settings,
            Executor reads,
            Executor commits,
            Executor logins,
            TickThreads threads,
            Game game,
            @Nullable Recorder recorder) {
        this(
                store,
                settings,
                reads,
                commits,
                logins,
                reads,
                threads,
                game,
                recorder,
                new SingleServer(),
                new ServerCounters(),
                new GameCodeTracker());
    }
}
