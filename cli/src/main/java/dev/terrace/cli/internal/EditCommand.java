package dev.terrace.cli.internal;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.cache.ContentCache;
import dev.terrace.client.internal.cache.DiskCache;
import dev.terrace.client.internal.cache.MemoryCache;
import dev.terrace.client.internal.net.ClientLimits;
import dev.terrace.client.internal.net.WebSockets;
import dev.terrace.desktop.internal.UserFolders;
import dev.terrace.desktop.internal.play.Messages;
import dev.terrace.desktop.internal.window.Connection;
import dev.terrace.desktop.internal.window.Display;
import dev.terrace.desktop.internal.window.WindowOptions;
import dev.terrace.editor.internal.ui.window.EditorWindow;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.render.internal.view.View;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "edit",
        description = "Edit a world in a window, alone or on its running server.",
        footer = "%nThere is no Save: each change is stored as it is made.")
final class EditCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Mixin
    TrustOption trust;

    @Parameters(
            paramLabel = "TARGET",
            description = "A world folder, a new or empty folder for a blank world, or a ws:// or wss:// address.")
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
                edit(dialer, new DiskCache(cache, ClientLimits.DISK_CACHE_BYTES), window);
            }
        } else {
            editLocally(new WorldFolder(Path.of(target)), window);
        }
    }

    private void editLocally(WorldFolder folder, WindowOptions window) {
        if (Files.isRegularFile(folder.path())) {
            throw new TerraceException(target + ": it is a file, and not a world folder; import it into a world first");
        }
        Display.require(window.graphics());
        if (!folder.exists()) {
            Template.BLANK.create(folder);
            spec.commandLine().getOut().println("Created a blank world in " + target + ".");
        }
        try (LocalServer local =
                new LocalServer(LocalWorld.of(folder.path(), spec.commandLine().getOut()))) {
            edit(local.server().localDialer(true), new MemoryCache(ClientLimits.MEMORY_CACHE_BYTES), window);
        }
    }

    private void edit(Link.Dialer dialer, ContentCache chunks, WindowOptions window) {
        try (Connection connection = player.join(dialer, chunks)) {
            GameClient client = connection.client();
            if (!client.isBuilder()) {
                throw new TerraceException(
                        target + ": only a builder may edit; log in to a builder's account with --user");
            }
            client.resumeWhenDropped();
            EditorWindow.edit(connection, window);
            if (client.endReason() != null) {
                throw new TerraceException(target + ": disconnected: " + Messages.shortened(client.endReason()));
            }
        }
    }
}
