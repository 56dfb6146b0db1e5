package dev.terrace.cli.internal;

import dev.terrace.desktop.internal.window.GameWindow;
import dev.terrace.desktop.internal.window.WindowLauncher;
import dev.terrace.desktop.internal.window.WindowOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "play", description = "Play in a window.", footer = "%nF1 lists the keys.")
final class PlayCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "TARGET",
            description = "A ws:// or wss:// address, a world folder, or anything that import reads.")
    String target;

    @Mixin
    JoinOptions options;

    @Override
    public void run() {
        options.visit(target, this::open, GameWindow::play);
    }

    private LocalWorld open(Path path, WindowOptions window) {
        if (Files.exists(path)) {
            WindowLauncher.require(window.graphics());
        }
        return LocalWorld.of(path, spec.commandLine().getOut());
    }
}
