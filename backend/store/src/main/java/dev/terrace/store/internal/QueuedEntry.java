package dev.terrace.store.internal;

/**
 * An entry that one server of a cluster has made for a map that another runs. It waits in the store until that server
 * takes it in, because only that one may write the map's entries.
 *
 * @param id unique in the world; entries are taken in in the order of their ids
 */
public record QueuedEntry(String id, String map, MapEntry entry) {}
