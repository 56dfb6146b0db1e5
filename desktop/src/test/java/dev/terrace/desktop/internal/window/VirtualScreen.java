package dev.terrace.desktop.internal.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.terrace.desktop.game.GraphicsBackEnd;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** An X server of the test's own, and programs that run on it. */
public final class VirtualScreen implements AutoCloseable {
    private static final long PATIENCE_SECONDS = 40;

    private final List<Process> processes = new ArrayList<>();
    private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();
    private final List<String> read = new ArrayList<>();
    private final Map<String, String> variables = new HashMap<>();
    private String display = "";

    /** Skips the test, or fails it if skips are failures, when there is no Xvfb or xdotool. */
    public VirtualScreen() throws IOException {
        for (String tool : List.of("Xvfb", "xdotool")) {
            boolean found = Pattern.compile(File.pathSeparator)
                    .splitAsStream(System.getenv("PATH"))
                    .anyMatch(folder -> Files.isExecutable(Path.of(folder, tool)));
            need(found, "The tests of the real window need " + tool + ", which is not on the PATH.");
        }
        Process server = new ProcessBuilder(
                        "Xvfb", "-displayfd", "1", "-screen", "0", "800x500x24", "-nolisten", "tcp", "-noreset")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        processes.add(server);
        display = ":" + server.inputReader(UTF_8).readLine();
    }

    static void need(boolean found, String reason) {
        if (!found) {
            assertThat(Boolean.getBoolean("terrace.skipIsFailure")).as(reason).isFalse();
            System.out.println("Skipped: " + reason);
        }
        assumeTrue(found, reason);
    }

    void setVariable(String name, String value) {
        variables.put(name, value);
    }

    /** Starts a program of the test's class path, whose output {@link #await} reads. */
    public Process start(Class<?> main, Path folder) throws IOException {
        return start(main, folder, GraphicsBackEnd.OPENGL);
    }

    Process start(Class<?> main, Path folder, GraphicsBackEnd graphics) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process program = run(List.of(
                java,
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Djava.awt.headless=true",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName(),
                folder.toString(),
                graphics.name()));
        new Thread(() -> {
                    program.inputReader(UTF_8).lines().forEach(lines::add);
                    lines.add("ended");
                })
                .start();
        return program;
    }

    public void xdotool(String arguments) throws IOException, InterruptedException {
        assertThat(run(List.of(("xdotool " + arguments).split(" ", -1))).waitFor())
                .as(arguments)
                .isZero();
    }

    /** Reads up to the next line that contains a text, and returns it. */
    public String await(String text) throws InterruptedException {
        long deadlineNanos = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (true) {
            String line = lines.poll(deadlineNanos - System.nanoTime(), TimeUnit.NANOSECONDS);
            if (line != null && line.contains(text)) {
                return line;
            }
            assertThat(line)
                    .as("waiting for '%s' after%n%s", text, String.join("\n", read))
                    .isNotNull()
                    .isNotEqualTo("ended");
            read.add(line);
        }
    }

    @Override
    public void close() {
        // Through the handle, which leaves the output open to be read to its end.
        processes.forEach(process -> process.toHandle().destroy());
    }

    private Process run(List<String> command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("DISPLAY", display);
        builder.environment().putAll(variables);
        builder.environment().remove("WAYLAND_DISPLAY");
        processes.add(builder.start());
        return processes.get(processes.size() - 1);
    }
}
