package dev.terrace.server.internal.cluster;

import java.util.List;
import java.util.UUID;

/** A message to every other server of a cluster. */
public sealed interface ClusterBroadcast {
    /**
     * A line of chat, or a game's broadcast.
     *
     * @param number counts the lines that were said on {@code node}, from 1
     * @param speaker empty for a broadcast
     * @param team empty if it is for everyone
     */
    record Line(long node, long number, long tick, String speaker, String text, String team)
            implements ClusterBroadcast {}

    /** An admin's command, for whichever servers have the players that it is about. */
    record Order(UUID id, String admin, String command, List<String> arguments) implements ClusterBroadcast {}

    /** The answer of a server that has carried out an admin's command. */
    record Report(UUID orderId, String admin, List<String> lines) implements ClusterBroadcast {}
}
