package dev.terrace.script.internal;

/** What one reading of a script's file gave. */
sealed interface Source {
    record Text(String code) implements Source {}

    record Unreadable(String problem) implements Source {}
}
