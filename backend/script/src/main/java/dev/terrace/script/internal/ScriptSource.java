package dev.terrace.script.internal;

/** What one reading of a script's file gave. */
sealed interface ScriptSource {
    record Text(String code) implements ScriptSource {}

    record Unreadable(String problem) implements ScriptSource {}
}
