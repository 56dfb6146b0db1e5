package dev.terrace.testkit.internal.screen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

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
                        "Xvfb", "-displayfd", "1", "-screen", "0", "1024x600x24", "-nolisten", "tcp", "-noreset")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        processes.add(server);
        display = ":" + server.inputReader(UTF_8).readLine();
    }

    public static void need(boolean found, String reason) {
        if (!found) {
            assertFalse(Boolean.getBoolean("terrace.skipIsFailure"), reason);
            System.out.println("Skipped: " + reason);
        }
        assumeTrue(found, reason);
    }

    public void setVariable(String name, String value) {
        variables.put(name, value);
    }

    /** Starts a program of the test's class path, whose output {@link #await} reads. */
    public Process start(Class<?> main, Object... arguments) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Stream<String> command = Stream.of(
                java,
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Djava.awt.headless=true",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName());
        Process program = run(Stream.concat(command, Arrays.stream(arguments).map(String::valueOf))
                .toList());
        new Thread(() -> {
                    program.inputReader(UTF_8).lines().forEach(lines::add);
                    lines.add("ended");
                })
                .start();
        return program;
    }

    public void xdotool(String arguments) throws IOException, InterruptedException {
        Process tool = run(List.of(("xdotool " + arguments).split(" ", -1)));
        assertTrue(
                tool.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS),
                () -> "xdotool " + arguments + " did not end; the programs said " + lines);
        assertEquals(0, tool.exitValue(), arguments);
    }

    /** Reads up to the next line that contains a text, and returns it. */
    public String await(String text) throws InterruptedException {
        long deadlineNanos = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (true) {
            String line = lines.poll(deadlineNanos - System.nanoTime(), TimeUnit.NANOSECONDS);
            if (line != null && line.contains(text)) {
                return line;
            }
            if (line == null || line.equals("ended")) {
                throw new AssertionError("waiting for '" + text + "' after\n" + String.join("\n", read));
            }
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
