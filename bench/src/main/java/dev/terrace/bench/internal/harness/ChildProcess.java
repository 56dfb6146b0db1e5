package dev.terrace.bench.internal.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrace.world.TerraceException;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * A child process that answers in lines of text, and ends when its input does. Its standard error goes to this
 * process's.
 */
public final class ChildProcess implements AutoCloseable {
    private static final int EXIT_TIMEOUT_SECONDS = 10;

    private final Process process;
    private final BufferedReader answers;

    public ChildProcess(List<String> command) throws IOException {
        process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        answers = process.inputReader(UTF_8);
    }

    /** The command that runs one of our classes in a new JVM. TERRACE_JAVA_OPTS applies, as it does to ./terrace. */
    public static List<String> java(List<String> options, Class<?> main, Object... arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(options);
        new Scanner(System.getenv().getOrDefault("TERRACE_JAVA_OPTS", "")).forEachRemaining(command::add);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        return command;
    }

    /** The command that builds a peer if need be, and runs it. */
    public static List<String> peer(String name, Object... arguments) {
        Path script = peerFolder(name).resolve("run");
        return Stream.concat(Stream.of(script), Stream.of(arguments))
                .map(String::valueOf)
                .toList();
    }

    public static Path peerFolder(String name) {
        return Path.of(System.getProperty("terrace.bench.peers", "bench/peers"), name);
    }

    /** Runs a process whose one answer is a line of figures, and adds them. */
    public static void measure(List<String> command, Measurements measurements) throws IOException {
        try (ChildProcess child = new ChildProcess(command)) {
            measurements.addLine(child.answer());
        }
    }

    public void tell(String line) throws IOException {
        process.outputWriter(UTF_8).append(line).append('\n').flush();
    }

    public boolean hasAnswer() throws IOException {
        return answers.ready() || !process.isAlive();
    }

    public String answer() throws IOException {
        String line = answers.readLine();
        if (line == null) {
            throw new TerraceException(
                    "its process ended with status " + process.onExit().join().exitValue());
        }
        return line;
    }

    /** Asks a process that does not watch its input to end, as Ctrl+C does. */
    public void terminate() {
        process.toHandle().destroy();
    }

    @Override
    public void close() throws IOException {
        try {
            process.getOutputStream().close();
            process.waitFor(EXIT_TIMEOUT_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            process.destroyForcibly().onExit().join();
        }
    }
}
