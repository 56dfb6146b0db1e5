package dev.terrace.cli.internal;

import dev.terrace.world.TerraceException;
import java.io.Console;
import java.util.Arrays;

/** Gets a password without it showing on the screen, in the shell's history or in a list of processes. */
final class PasswordPrompt {
    static final String VARIABLE = "TERRACE_PASSWORD";

    private PasswordPrompt() {}

    /** From the environment, or else from the terminal, where a new one is asked for twice. */
    @SuppressWarnings(
            "SystemConsoleNull") // It is null on Java 17, and the consoles of later ones read a pipe just as well.
    static String ask(String name, boolean isNew) {
        String given = System.getenv(VARIABLE);
        if (given != null && !given.isEmpty()) {
            return given;
        }
        Console console = System.console();
        if (console == null) {
            throw new TerraceException("there is no terminal to ask for a password; set " + VARIABLE);
        }
        char[] typed = console.readPassword(isNew ? "New password for %s: " : "Password for %s: ", name);
        if (typed == null || typed.length == 0) {
            throw new TerraceException("no password was given");
        }
        if (isNew && !Arrays.equals(typed, console.readPassword("Again: "))) {
            throw new TerraceException("the two passwords differ");
        }
        return new String(typed);
    }
}
