package dev.terrace.server.game;

/** A listener, timer, rule, command or spawner that was added. */
@FunctionalInterface
public interface Registration {
    /** Takes it away. To do so again does nothing. */
    void cancel();
}
