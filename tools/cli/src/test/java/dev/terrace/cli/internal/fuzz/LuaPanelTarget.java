package dev.terrace.cli.internal.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.terrace.client.internal.GameClient;
import dev.terrace.protocol.internal.link.LocalLink;
import dev.terrace.script.Scripts;
import dev.terrace.server.internal.Server;
import dev.terrace.server.internal.failure.Failures;
import dev.terrace.world.ui.Panel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The bytes as the table that a script shows as a panel. Only the script may fail, and a client must take whatever the server
 * has accepted.
 */
record LuaPanelTarget(Playground playground, Path folder) implements Target {
    private static final int TICKS = 8;
    private static final String PANEL = """
            { title = "Shop", at = "top_left", width = 200, closable = true, on_close = type, "Hello", false,
              { text = 30, size = "large", colour = "gold" }, { bar = 7, most = 10, label = "7", colour = 255 },
              { grid = { { icon = "sword", size = 48 }, { column = { { row = {
                { button = "Buy", id = "b", icon = "coin", key = "b", tip = "tip", selected = true, on_press = type } } } } } },
                columns = 2 } }""";

    @Override
    public void run(byte[] input) throws IOException {
        show(input);
    }

    @Override
    public List<byte[]> seeds() throws IOException {
        byte[] seed = PANEL.getBytes(ISO_8859_1);
        if (show(seed) == null) {
            throw new AssertionError("the seed shows no panel");
        }
        return List.of(seed);
    }

    private Panel show(byte[] table) throws IOException {
        // Without brackets there are no calls of note. A script is trusted, and so is free to be slow.
        String text = new String(table, ISO_8859_1).replace('(', ' ');
        Path script = Files.createDirectories(folder.resolve("scripts")).resolve("panel.lua");
        Files.writeString(
                script, "terrace.on('join', function(player) player:show('p', " + text + ") end)", ISO_8859_1);
        Server server = playground.newServer(Scripts.of(folder));
        GameClient client = Playground.newClient(LocalLink.to(link -> server.accept(link, true)), "a");
        for (int tick = 0; tick < TICKS; tick++) {
            client.gameInterface()
                    .panels()
                    .forEach(shown -> shown.panel().buttons().forEach(client.gameInterface()::press));
            client.update();
            server.tick();
        }
        Panel shown = client.gameInterface().panel("p");
        String endReason = client.endReason();
        server.stop();
        Failures failures = server.counters().failures();
        if (failures.gameErrors().sum() + failures.serverErrors().sum() > 0 || endReason != null) {
            throw new AssertionError("more than the script has failed: " + endReason, failures.takeFirst());
        }
        return shown;
    }
}
