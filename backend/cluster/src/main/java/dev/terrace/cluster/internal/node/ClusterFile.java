package dev.terrace.cluster.internal.node;

import dev.terrace.cluster.internal.ClusterLimits;
import dev.terrace.cluster.internal.postgres.DatabaseAddress;
import dev.terrace.server.internal.connection.Addresses;
import dev.terrace.store.internal.folder.SettingsFile;
import dev.terrace.world.TerraceException;
import io.netty.util.NetUtil;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a node's cluster file says.
 *
 * @param node where other nodes reach this one
 * @param address where clients do, or null for the address that it listens on
 * @param idleSeconds how long a map runs with nobody on it
 * @param maxNodes the size of cluster for which the times of failure handling are chosen
 */
public record ClusterFile(
        DatabaseAddress database,
        InetSocketAddress node,
        @Nullable String address,
        @Nullable Certificates tls,
        int idleSeconds,
        int maxNodes) {
    /** PEM files. */
    record Certificates(Path certificate, Path key, Path authority) {}

    /** Throws a {@link TerraceException} that names the file and what is wrong in it. */
    public static ClusterFile read(Path file) {
        SettingsFile table = new SettingsFile(file);
        String database = table.text("database");
        String schema = Objects.requireNonNullElse(table.text("schema"), "terrace");
        int connections = table.number("database_connections", 16, 2, 1000);
        String node = Objects.requireNonNullElse(table.text("node"), "127.0.0.1:0");
        String address = table.text("address");
        List<Path> pems = Stream.of("tls_cert", "tls_key", "tls_authority")
                .map(table::text)
                .filter(Objects::nonNull)
                .map(file::resolveSibling)
                .toList();
        boolean plaintext = table.flag("allow_plaintext", false);
        int idleSeconds = table.number("idle_seconds", 60, 1, 1 << 24);
        boolean unverified = table.flag("allow_unverified_database", false);
        int maxNodes = table.number("max_nodes", ClusterLimits.DEFAULT_NODES, 1, ClusterLimits.MAX_NODES);
        table.refuseUnreadKeys();
        try {
            DatabaseAddress parsed = DatabaseAddress.parse(
                    Objects.requireNonNullElse(database, "").strip(), schema, connections);
            return new ClusterFile(
                    unverified ? parsed : parsed.requireSafeLink(),
                    nodeOf(node, plaintext || !pems.isEmpty()),
                    checked(address),
                    certificatesOf(pems),
                    idleSeconds,
                    maxNodes);
        } catch (TerraceException e) {
            throw new TerraceException(file + ": " + e.getMessage(), e);
        }
    }

    /**
     * What other nodes call this one. Pekko's addresses cannot hold an underscore, so a host with one goes by its IP
     * address.
     */
    String nodeHost() {
        return node.getHostString().contains("_") ? NetUtil.toAddressString(node.getAddress()) : node.getHostString();
    }

    private static InetSocketAddress nodeOf(String text, boolean mayLeaveLoopback) {
        InetSocketAddress node = Addresses.hostAndPort(text.strip());
        if (node == null || node.isUnresolved() || node.getAddress().isAnyLocalAddress()) {
            throw new TerraceException("node is " + text
                    + ", but must be the host and port at which other nodes reach this one, such as 10.0.0.1:7355");
        }
        if (Addresses.isBeyondLoopback(node) && !mayLeaveLoopback) {
            throw new TerraceException(
                    "node is beyond loopback, where whoever reaches it could act as an admin; give tls_cert, tls_key and tls_authority, or allow_plaintext = true");
        }
        return node;
    }

    private static @Nullable String checked(@Nullable String address) {
        if (address != null && !address.matches("wss?://[^\\s/]+(/\\S*)?")) {
            throw new TerraceException("address is " + address + ", but must be like wss://one.example.org:7777");
        }
        return address;
    }

    private static @Nullable Certificates certificatesOf(List<Path> pems) {
        return switch (pems.size()) {
            case 0 -> null;
            case 3 -> new Certificates(pems.get(0), pems.get(1), pems.get(2));
            default -> throw new TerraceException("tls_cert, tls_key and tls_authority go together");
        };
    }
}
