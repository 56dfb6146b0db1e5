package dev.terrace.cli.internal;

import dev.terrace.client.internal.cache.ContentCache;
import dev.terrace.client.internal.cache.DiskCache;
import dev.terrace.client.internal.cache.MemoryCache;
import dev.terrace.client.internal.net.ClientLimits;
import dev.terrace.client.internal.net.WebSockets;
import dev.terrace.desktop.internal.UserFolders;
import dev.terrace.desktop.internal.play.Messages;
import dev.terrace.desktop.internal.window.Connection;
import dev.terrace.desktop.internal.window.Display;
import dev.terrace.desktop.internal.window.GameWindow;
import dev.terrace.desktop.internal.window.WindowOptions;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.render.internal.view.View;
import dev.terrace.world.TerraceException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "play", description = "Play in a window.", footer = "%nF1 lists the keys.")
final class PlayCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Mixin
    TrustOption trust;

    @Parameters(
            paramLabel = "TARGET",
            description = "A ws:// or wss:// address, a world folder, or anything that import reads.")
    String target;

    @Mixin
    PlayerOptions player;

    @Option(
            names = "--cache",
            paramLabel = "DIR",
            description = "Where a server's chunks and images are kept (default: ~/.cache/terrace).")
    Path cache = UserFolders.cache();

    @Override
    public void run() {
        WindowOptions window = player.window(target, View.TOP);
        if (WebSockets.isAddress(target)) {
            try (WebSockets sockets = trust.sockets()) {
                Link.Dialer dialer = sockets.dialer(target);
                Display.require(window.graphics());
                play(dialer, new DiskCache(cache, ClientLimits.DISK_CACHE_BYTES), window);
            }
        } else {
            playLocally(Path.of(target), window);
        }
    }

    private void playLocally(Path path, WindowOptions window) {
        if (Files.exists(path)) {
            Display.require(window.graphics());
        }
        try (LocalServer local =
                new LocalServer(LocalWorld.of(path, spec.commandLine().getOut()))) {
            play(local.server().localDialer(true), new MemoryCache(ClientLimits.MEMORY_CACHE_BYTES), window);
        }
    }

    private void play(Link.Dialer dialer, ContentCache chunks, WindowOptions window) {
        try (Connection connection = player.join(dialer, chunks)) {
            connection.client().resumeWhenDropped();
            GameWindow.play(connection, window);
            String reason = connection.client().endReason();
            if (reason != null) {
                throw new TerraceException(target + ": disconnected: " + Messages.shortened(reason));
            }
        }
    }
}
