package dev.terrace.cluster;

import dev.terrace.cluster.internal.node.ClusterFile;
import dev.terrace.cluster.internal.node.ClusterNode;
import dev.terrace.server.TerraceServer;
import dev.terrace.server.game.Game;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.function.Supplier;

/**
 * One node of a world that is spread over several, in place of a {@link TerraceServer}. Any thread but a tick thread
 * may call it, and each failure is a {@link TerraceException} that names its cause.
 */
public final class TerraceNode implements AutoCloseable {
    private final ClusterNode node;

    private TerraceNode(ClusterNode node) {
        this.node = node;
    }

    /**
     * Opens the database that a cluster file names. The node joins its cluster in its first {@link #listen}.
     *
     * @param world the folder with the world's settings
     * @param games makes a new copy of the game for each map that starts here, and one to check logins
     */
    public static TerraceNode start(Path world, Path clusterFile, Supplier<Game> games) {
        return new TerraceNode(new ClusterNode(new WorldFolder(world), ClusterFile.read(clusterFile), games));
    }

    /** As {@link TerraceServer#listen(String, int)}. It returns once the node is in its cluster. */
    public String listen(String host, int port) {
        return node.listen(new InetSocketAddress(host, port));
    }

    /** As {@link TerraceServer#listen(String, int, Path, Path)}. */
    public String listen(String host, int port, Path certificate, Path key) {
        return node.listen(new InetSocketAddress(host, port), certificate, key);
    }

    /** As {@link TerraceServer#listenInPlaintext}. */
    public String listenInPlaintext(String host, int port) {
        return node.listenInPlaintext(new InetSocketAddress(host, port));
    }

    /** Waits until the node is closed, and closes it if the process is told to end. */
    public void runUntilStopped() throws InterruptedException {
        node.runUntilStopped();
    }

    /** Hands its maps and their players to the other nodes, and leaves. */
    @Override
    public void close() {
        node.close();
    }
}
