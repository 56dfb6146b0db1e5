package dev.terrace.cli.internal;

import dev.terrace.examples.StockGame;
import dev.terrace.server.internal.LiveServer;

/** A server in this process. It saves and cleans up when it is closed, and also on Ctrl+C. */
final class LocalServer implements AutoCloseable {
    private final LocalWorld world;
    private final LiveServer server;
    private boolean closed;

    /** Takes the world over, and closes it in the end. */
    LocalServer(LocalWorld world) {
        this.world = world;
        try {
            server = new LiveServer(world.folder(), StockGame.of(world.folder().path()));
        } catch (RuntimeException e) {
            world.close();
            throw e;
        }
        Runtime.getRuntime().addShutdownHook(new Thread(this::close, "terrace-stop"));
    }

    LiveServer server() {
        return server;
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            try (world) {
                server.close();
            }
        }
    }
}
