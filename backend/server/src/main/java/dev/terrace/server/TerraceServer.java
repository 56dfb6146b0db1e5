package dev.terrace.server;

import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.internal.LiveServer;
import dev.terrace.server.internal.StopHook;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A running world. It shares nothing with any other, so one process can have several. Any thread but its own tick
 * thread may call it, and each failure is a {@link TerraceException} that names its cause.
 */
public final class TerraceServer implements AutoCloseable {
    private final LiveServer server;

    private TerraceServer(LiveServer server) {
        this.server = server;
    }

    /** Opens a world folder, starts the game, and begins to tick. Nobody can connect until {@link #listen}. */
    public static TerraceServer start(Path world, Game game) {
        LiveServer server = new LiveServer(new WorldFolder(world), game);
        Thread starter = Thread.currentThread();
        server.watchFailure(failure -> {
            // After main has returned nobody is left to throw this to, and the process would end with status 0.
            if (starter.getName().equals("main") && !starter.isAlive() && failure.getCause() instanceof Error) {
                StopHook.exitSoon();
            }
        });
        return new TerraceServer(server);
    }

    /** Lets players in on a loopback address, and returns the {@code ws://} address to give them. Port 0 picks a free one. */
    public String listen(String host, int port) {
        return server.listen(new InetSocketAddress(host, port));
    }

    /** The same on any address, with TLS from PEM files: a certificate with its chain, and an unencrypted PKCS #8 key. */
    public String listen(String host, int port, Path certificate, Path key) {
        return server.listen(new InetSocketAddress(host, port), certificate, key);
    }

    /** The same on any address with no TLS, so that anyone on the way can read passwords. For a trusted network. */
    public String listenInPlaintext(String host, int port) {
        return server.listenInPlaintext(new InetSocketAddress(host, port));
    }

    /**
     * The link that plays the world in a browser, given the address that {@link #listen} returned. It is null unless
     * {@code terrace-web} is on the class path.
     */
    public @Nullable String linkTo(String address) {
        return server.linkTo(address);
    }

    /** Runs a task on the tick thread before the next tick. This is how other threads reach the game. */
    public <T> CompletableFuture<T> call(Function<GameWorld, T> task) {
        return server.call(running -> task.apply(running.world()));
    }

    /**
     * Waits until the server is closed, and closes it if the process is told to end, as by Ctrl+C. It throws if the tick
     * thread dies or the last save fails, which ends the process with status 1 unless the caller catches that.
     */
    public void runUntilStopped() throws InterruptedException {
        server.runUntilStopped();
    }

    /** Saves, says goodbye to the players and closes the world. It throws if the server has failed, or cannot save. */
    @Override
    public void close() {
        server.close();
    }
}
