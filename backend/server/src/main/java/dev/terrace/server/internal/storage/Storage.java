package dev.terrace.server.internal.storage;

/** The parts through which the tick thread uses the store without waiting for it. */
public record Storage(Loader loader, Saver saver, Assets assets, ServerCounters counters) {}
