package dev.terrace.store.internal;

/**
 * What one server of a cluster asks of a map that another runs. It waits in the store until that server carries it out,
 * because only that one may write the map.
 *
 * @param id unique in the world; requests are carried out in the order of their ids
 * @param request as the server encodes it
 */
public record QueuedRequest(String id, MapAddress map, String request) {}
