package dev.terrace.cli.internal;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;

/** Runs a command in the test's own JVM. */
final class CommandRunner {
    private CommandRunner() {}

    /** Returns its exit status, and adds both what it prints and its errors to {@code output}. */
    static int run(StringWriter output, Object... arguments) {
        PrintWriter writer = new PrintWriter(output, true);
        String[] args = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
        return Main.commandLine(args).setOut(writer).setErr(writer).execute(args);
    }
}
