package dev.terrace.server.internal.cluster;

import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.Write;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How a world is spread over servers, as one of them sees it. A {@link SingleServer} runs every map. In a cluster a
 * server runs one map, or none if it only checks logins.
 */
public interface Deployment {
    /** The maps that this server opens as it starts, given the names of all that are stored. */
    List<MapAddress> mapsToRun(List<String> storedNames);

    /** The maps that other servers may run, as of a moment ago. */
    MapMirror mirror();

    /** Whether a map that is made now is run by a server of its own, and not by this one. */
    boolean startsMapsElsewhere();

    /** Throws a {@link TerraceException} if maps cannot be renamed. */
    void checkCanRenameMaps();

    /** Deletes a stored map that is not this server's, after the last commit of its own. It waits, so a worker calls it. */
    void deleteElsewhere(Write.DeleteMap delete);

    /** Whether other servers count the same ticks, so that this one must skip those that it had no time to run. */
    boolean sharesClock();

    /** How many servers with maps share this process's heap now, and with it the budget for chunks. At least 1. */
    int serversInProcess();

    /** How often the clock is saved while nothing else changes. */
    int idleCommitSeconds();

    /** Whether the server runs on after a commit has failed, and tries it again. */
    boolean retriesCommits();

    /** See {@code GameWorld.publishedScripts}. */
    @Nullable
    Supplier<Map<String, String>> publishedScripts(Path world);

    /** What is said in the world, as this server's node hears it. */
    ChatLog chatLog();

    /** Sends a message to every other server, at most once. Returns false if there can be none to answer it. */
    boolean publish(ClusterBroadcast message);

    /** Sends a signal to the server of a map, at most once, and starts that server if need be. An instance is started only for queued work. */
    void send(MapAddress to, MapSignal signal);

    /** Where generated instances wait for their servers. */
    GeneratedMaps generatedMaps();

    /** What this server's map has brought from the server that ran it before, or null. Only this call may wait. */
    @Nullable
    MovedState movedState();

    /** Where clients reach the cluster's nodes, with those that have left, whose pages may still be open. */
    Set<String> nodeAddresses();

    /** The secret with which all nodes sign resume tokens, or null if there is no other node to take one. */
    @Nullable
    ByteString resumeKey();

    /** How players come from other servers and go to them. */
    PlayerHandOver handOver();
}
