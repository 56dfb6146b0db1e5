package dev.terrace.cli.internal;

import static java.util.Objects.requireNonNullElse;

import dev.terrace.bots.internal.Bots;
import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.cache.MemoryCache;
import dev.terrace.client.internal.keys.MemoryKeyStore;
import dev.terrace.client.internal.net.ClientLimits;
import dev.terrace.client.internal.net.TrafficTotals;
import dev.terrace.desktop.internal.window.GameWindow;
import dev.terrace.desktop.internal.window.HeadlessScreenshot;
import dev.terrace.desktop.internal.window.JoinedClient;
import dev.terrace.desktop.internal.window.NoDisplayException;
import dev.terrace.desktop.internal.window.WindowOptions;
import dev.terrace.render.internal.paint.PngFiles;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.server.internal.page.PageFiles;
import dev.terrace.world.TerraceException;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.space.CellPos;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "demo",
        description = "Play in a ready-made world with bots in it.",
        footer = "%nWith no display it plays briefly, writes demo.png and prints figures.")
final class DemoCommand implements Runnable {
    static final int BOTS = 12;

    private static final CellPos BY_THE_SHRINE = new CellPos(5, -2, 0);
    private static final Path PICTURE = Path.of("demo.png");
    private static final PixelSize PICTURE_SIZE = new PixelSize(1600, 1000);
    private static final Duration PLAY_TIME = Duration.ofSeconds(3);

    @Spec
    CommandSpec spec;

    @Option(names = "--headless", description = "Open no window, even if there is a display.")
    boolean headless;

    @Option(names = "--browser", description = "Open no window, but serve the demo until Ctrl+C and print its link.")
    boolean browser;

    @Mixin
    ListenOptions port;

    @Mixin
    PlayerOptions player;

    @Override
    public void run() {
        if (browser && headless) {
            throw new CommandLine.ParameterException(spec.commandLine(), "--browser does not go with --headless");
        }
        if (!browser && spec.commandLine().getParseResult().hasMatchedOption("--listen")) {
            throw new CommandLine.ParameterException(spec.commandLine(), "--listen needs --browser");
        }
        if (browser) {
            serve();
        } else {
            play();
        }
    }

    @SuppressWarnings("try") // The bots need only to be there.
    private void serve() {
        if (!PageFiles.areIn(getClass().getClassLoader())) {
            throw new TerraceException("the page for browsers is missing: terrace-web is not on the class path");
        }
        try (LocalServer local = startServer();
                Bots bots = startBots(local)) {
            ListenOptions.announce(
                    local.server(),
                    port.open(local.server()),
                    spec.commandLine().getOut());
            // Ctrl+C closes the server, and closing it again here reports a failure.
            local.server().ended().exceptionally(failure -> null).join();
        }
    }

    private static LocalServer startServer() {
        return new LocalServer(LocalWorld.temporary("Terrace demo", Template.RPG::create));
    }

    private static Bots startBots(LocalServer local) {
        return new Bots(
                local.server().localDialer(false),
                new Bots.Setup(BOTS, "bot", true, new MemoryCache(0), new MemoryKeyStore()));
    }

    private void play() {
        WindowOptions window = player.window("demo", ViewMode.ISO);
        try (LocalServer local = startServer();
                JoinedClient connection = player.join(
                        local.server().localDialer(true),
                        new MemoryCache(ClientLimits.MEMORY_CACHE_BYTES),
                        new MemoryKeyStore());
                Bots bots = startBots(local)) {
            if (headless || !playInWindow(connection, window)) {
                playHeadless(connection, bots, window);
            }
        }
    }

    private boolean playInWindow(JoinedClient connection, WindowOptions window) {
        try {
            GameWindow.play(connection, window);
            return true;
        } catch (NoDisplayException e) {
            spec.commandLine().getOut().println("Playing without a window: " + e.reason() + ".");
            return false;
        }
    }

    private void playHeadless(JoinedClient connection, Bots bots, WindowOptions window) {
        GameClient client = connection.client();
        HeadlessScreenshot snapshot = new HeadlessScreenshot(
                connection, window.sprites(), window.view(), requireNonNullElse(window.size(), PICTURE_SIZE));
        snapshot.awaitSurroundings();
        bots.awaitArrival();
        client.movement().walkTo(BY_THE_SHRINE.x(), BY_THE_SHRINE.y());
        snapshot.play(PLAY_TIME.dividedBy(4).multipliedBy(3));
        client.movement().ascend();
        snapshot.play(PLAY_TIME.dividedBy(4));
        Bots.Report report = bots.report();
        PngFiles.write(snapshot.paint(), PICTURE);
        if (!report.errors().isEmpty()) {
            throw new TerraceException(
                    "a bot failed, because " + report.errors().get(0));
        }
        TrafficTotals traffic = client.traffic();
        PrintWriter out = spec.commandLine().getOut();
        out.println(
                "Played for " + PLAY_TIME.toSeconds() + " seconds among " + ReportText.count(report.connected(), "bot")
                        + ", which took " + ReportText.count(report.steps(), "step") + ".");
        out.println("The client received " + ReportText.count(traffic.bytes(), "byte") + ", images included, with "
                + ReportText.count(traffic.chunksDownloaded(), "chunk") + " in "
                + ReportText.count(traffic.chunkBytes(), "byte") + ", and has "
                + ReportText.count(client.actors().all().size(), "actor") + " in sight.");
        out.println("Wrote what it sees to " + PICTURE.toAbsolutePath() + ".");
    }
}
