package dev.terrace.cli.internal;

import dev.terrace.games.StockGame;
import dev.terrace.server.internal.LiveServer;
import dev.terrace.server.internal.StopHook;

/** A server in this process. It saves and cleans up when it is closed, and also on Ctrl+C. If it fails, the process ends. */
final class LocalServer implements AutoCloseable {
    private final LocalWorld world;
    private final LiveServer server;
    private final StopHook hook;
    private volatile boolean closing;

    /** Takes the world over, and closes it in the end. */
    LocalServer(LocalWorld world) {
        this.world = world;
        try {
            server = new LiveServer(world.folder(), StockGame.of(world.folder().path()));
        } catch (RuntimeException e) {
            world.close();
            throw e;
        }
        hook = StopHook.install(this::stop);
        server.watchFailure(failure -> {
            // The window would otherwise spend minutes trying to get back in.
            if (!closing) {
                StopHook.exitSoon();
            }
        });
    }

    LiveServer server() {
        return server;
    }

    @Override
    public void close() {
        try {
            stop();
        } finally {
            hook.uninstall();
        }
    }

    private synchronized void stop() {
        boolean first = !closing;
        closing = true;
        try {
            server.closeAndCheck();
        } finally {
            if (first) {
                world.close();
            }
        }
    }
}
