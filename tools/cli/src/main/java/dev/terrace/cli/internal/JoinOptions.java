package dev.terrace.cli.internal;

import dev.terrace.client.internal.cache.ContentCache;
import dev.terrace.client.internal.cache.DiskCache;
import dev.terrace.client.internal.cache.MemoryCache;
import dev.terrace.client.internal.net.ClientLimits;
import dev.terrace.client.internal.net.WebSockets;
import dev.terrace.desktop.internal.UserFolders;
import dev.terrace.desktop.internal.window.JoinedClient;
import dev.terrace.desktop.internal.window.WindowLauncher;
import dev.terrace.desktop.internal.window.WindowOptions;
import dev.terrace.play.internal.input.MessageLog;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.TerraceException;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How {@code play} and {@code edit} get into a world, on a server or in this process. */
final class JoinOptions {
    @Mixin
    TrustOption trust;

    @Mixin
    PlayerOptions player;

    @Mixin
    LoginKeysOption loginKeys;

    @Option(
            names = "--cache",
            paramLabel = "DIR",
            description = "Where a server's chunks and images are kept (default: ~/.cache/terrace).")
    Path cache = UserFolders.cache();

    /** Joins the server at {@code target}, or else the world that {@code local} opens, for as long as {@code window} runs. */
    void visit(
            String target,
            BiFunction<Path, WindowOptions, LocalWorld> local,
            BiConsumer<JoinedClient, WindowOptions> window) {
        WindowOptions options = player.window(target, ViewMode.TOP);
        Consumer<JoinedClient> run = connection -> window.accept(connection, options);
        if (WebSockets.isAddress(target)) {
            try (WebSockets sockets = trust.sockets()) {
                Link.Dialer dialer = sockets.dialer(target);
                WindowLauncher.require(options.graphics());
                stay(target, dialer, new DiskCache(cache, ClientLimits.DISK_CACHE_BYTES), run);
            }
        } else if (target.matches("[\\w.-]+:\\d+")) {
            throw new TerraceException(target + ": an address starts with ws:// or wss://");
        } else {
            try (LocalServer server = new LocalServer(local.apply(Path.of(target), options))) {
                stay(target, server.server().localDialer(true), new MemoryCache(ClientLimits.MEMORY_CACHE_BYTES), run);
            }
        }
    }

    private void stay(String target, Link.Dialer dialer, ContentCache chunks, Consumer<JoinedClient> window) {
        try (JoinedClient connection = player.join(dialer, chunks, loginKeys.store())) {
            connection.client().resumeWhenDropped();
            window.accept(connection);
            String reason = connection.client().endReason();
            if (reason != null) {
                throw new TerraceException(target + ": disconnected: " + MessageLog.shortened(reason));
            }
        }
    }
}
