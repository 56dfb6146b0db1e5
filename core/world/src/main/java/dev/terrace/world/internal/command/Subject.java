package dev.terrace.world.internal.command;

/** What an interaction is aimed at. */
public sealed interface Subject {
    record Actor(int id) implements Subject {}

    record Thing(int objectId) implements Subject {}

    /**
     * Stands for a forged or stale id. It gets the same answer as a hidden subject, so that a client learns nothing.
     */
    record Unknown() implements Subject {}
}
