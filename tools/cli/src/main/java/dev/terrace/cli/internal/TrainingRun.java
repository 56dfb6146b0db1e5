package dev.terrace.cli.internal;

import dev.terrace.client.internal.cache.MemoryCache;
import dev.terrace.client.internal.keys.MemoryKeyStore;
import dev.terrace.client.internal.net.ClientLimits;
import dev.terrace.desktop.internal.window.HeadlessScreenshot;
import dev.terrace.desktop.internal.window.JoinedClient;
import dev.terrace.desktop.internal.window.LoginIdentity;
import dev.terrace.play.internal.view.SpriteSet;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.store.internal.sqlite.SqliteLibrary;
import dev.terrace.world.map.PixelSize;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * Does a little of what the common commands do, so that the launcher learns which classes to archive. It works in the
 * empty folder that its argument names, and leaves SQLite's native library in {@code native} there.
 */
public final class TrainingRun {
    private static final PixelSize VIEW_SIZE = new PixelSize(64, 64);

    private TrainingRun() {}

    public static void main(String[] args) throws IOException {
        Main.configureLibraries();
        Path folder = Path.of(args[0]);
        Path world = folder.resolve("world");
        Path map = folder.resolve("map.tmx");
        Path imported = folder.resolve("imported");
        SqliteLibrary.copyInto(Files.createDirectory(folder.resolve("native")));
        run("new", world, "--template", "blank");
        run("export", world, map, "--format", "tmx");
        run("import", map, imported);
        run("info", imported);
        run("info", imported, "--json");
        run("check", imported);
        play(world);
        System.exit(0);
    }

    private static void run(Object... arguments) {
        String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
        if (Main.commandLine(words).execute(words) != 0) {
            System.exit(Main.FAILED);
        }
    }

    private static void play(Path world) {
        try (LocalServer local = new LocalServer(LocalWorld.of(world, new PrintWriter(Writer.nullWriter())));
                JoinedClient connection = JoinedClient.join(
                        local.server().localDialer(true),
                        new LoginIdentity("player", "", false, new MemoryKeyStore()),
                        new MemoryCache(ClientLimits.MEMORY_CACHE_BYTES))) {
            HeadlessScreenshot view = new HeadlessScreenshot(connection, SpriteSet.builtIn(), ViewMode.TOP, VIEW_SIZE);
            view.awaitSurroundings();
            view.paint();
        }
    }
}
