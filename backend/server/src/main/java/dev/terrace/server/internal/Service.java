package dev.terrace.server.internal;

import static java.util.Objects.requireNonNull;

import dev.terrace.protocol.internal.link.ServerCertificate;
import dev.terrace.server.internal.connection.Addresses;
import dev.terrace.server.internal.storage.ServerCounters;
import dev.terrace.world.TerraceException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** What a process runs for players: a whole world, or one node of a cluster. Any thread may call it. */
public interface Service extends AutoCloseable {
    /** Lets players in over WebSockets, in plaintext if {@code tls} is null, and returns the address to give them. */
    String listen(InetSocketAddress address, @Nullable ServerCertificate tls);

    /** The link that plays in a browser, given what {@code listen} returned, or null if the class path has no page. */
    @Nullable
    String linkTo(String address);

    /** Tells a watcher, on a tick thread, how many nanoseconds each tick took. */
    void watchTicks(LongConsumer watcher);

    /** Tells a watcher, on a thread that commits, how many nanoseconds each commit took. */
    void watchCommits(LongConsumer watcher);

    ServerCounters counters();

    /** It completes in the next tick. */
    CompletableFuture<ServerLoad> load();

    /** Why clients or other nodes refuse a certificate that it listens with, or null. */
    @Nullable
    String certificateTrouble();

    /** Why a node cannot do its part in its cluster, or null. */
    default @Nullable String clusterTrouble() {
        return null;
    }

    /** It completes once the service has ended, and with a {@link TerraceException} if that was by a failure. */
    CompletableFuture<Void> ended();

    @Override
    void close();

    /** Listens in plaintext, which only a loopback address may. */
    default String listen(InetSocketAddress address) {
        if (Addresses.isBeyondLoopback(address)) {
            throw new TerraceException(address.getHostString()
                    + " is beyond loopback, where passwords need TLS; give a certificate, or allow plaintext");
        }
        return listen(address, null);
    }

    /** Listens with TLS, from PEM files, which are read again when they change. */
    default String listen(InetSocketAddress address, Path certificate, Path key) {
        return listen(address, new ServerCertificate(certificate, key, InstantSource.system()));
    }

    default String listenInPlaintext(InetSocketAddress address) {
        return listen(address, null);
    }

    /** Waits until it is closed, and closes it if the process is told to end. Throws a {@link TerraceException} if it fails. */
    default void runUntilStopped() throws InterruptedException {
        StopHook hook = StopHook.install(this::closeAndCheck);
        try {
            ended().get();
        } catch (ExecutionException e) {
            TerraceException failure = new TerraceException(
                    String.valueOf(requireNonNull(e.getCause()).getMessage()), e.getCause());
            StopHook.exitIfUncaught(failure);
            hook.uninstall();
            throw failure;
        }
        hook.uninstall();
    }

    /** Closes it, and throws a {@link TerraceException} if it has failed, even if another thread closed it first. */
    default void closeAndCheck() {
        close();
        try {
            ended().join();
        } catch (CompletionException e) {
            throw (TerraceException) requireNonNull(e.getCause());
        }
    }
}
