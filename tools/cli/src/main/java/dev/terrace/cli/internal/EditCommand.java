package dev.terrace.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrace.client.internal.net.WebSockets;
import dev.terrace.desktop.internal.UserFolders;
import dev.terrace.desktop.internal.window.JoinedClient;
import dev.terrace.desktop.internal.window.WindowLauncher;
import dev.terrace.desktop.internal.window.WindowOptions;
import dev.terrace.editor.internal.ui.window.EditorWindow;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "edit",
        description = "Edit a world in a window, alone or on its running server.",
        footer = "%nThere is no Save: each change is stored as it is made.")
final class EditCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "TARGET",
            description = "A world folder, a new or empty folder for a blank world, or a ws:// or wss:// address.")
    String target;

    @Mixin
    JoinOptions options;

    @Override
    public void run() {
        options.visit(target, this::open, this::edit);
    }

    private LocalWorld open(Path path, WindowOptions window) {
        if (Files.isRegularFile(path)) {
            throw new TerraceException(target + ": it is a file, and not a world folder; import it into a world first");
        }
        WindowLauncher.require(window.graphics());
        WorldFolder folder = new WorldFolder(path);
        if (!folder.exists()) {
            Template.BLANK.create(folder);
            spec.commandLine().getOut().println("Created a blank world in " + target + ".");
        }
        return LocalWorld.of(path, spec.commandLine().getOut());
    }

    private void edit(JoinedClient connection, WindowOptions window) {
        if (!connection.client().isBuilder()) {
            throw new TerraceException(target + ": only a builder may edit; log in to a builder's account with --user");
        }
        String world = WebSockets.isAddress(target)
                ? target
                : Path.of(target).toAbsolutePath().normalize().toString();
        String builder = connection.client().name();
        EditorWindow.edit(
                connection,
                window,
                UserFolders.settings().resolve("tilesets").resolve(ContentHash.of(world.getBytes(UTF_8)) + ".toml"),
                UserFolders.settings()
                        .resolve("edits")
                        .resolve(ContentHash.of((world + "\n" + builder).getBytes(UTF_8))
                                .toString()),
                WebSockets.isAddress(target) ? null : new FolderMapFiles(new WorldFolder(Path.of(target))));
    }
}
