package dev.terrace.world.internal.command;

/** What an interaction is aimed at. */
public sealed interface Subject {
    record Actor(int id) implements Subject {}

    record Thing(int objectId) implements Subject {}

    /** Stands for a forged or stale id, which is answered exactly as a hidden one is. */
    record Unknown() implements Subject {}
}
