package dev.terrace.server.internal.storage;

/** What the tick thread has in place of the store. */
public record Storage(Loader loader, Saver saver, Assets assets, ServerCounters counters) {}
