package dev.terrace.cluster.internal;

import dev.terrace.cluster.TerraceNode;
import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.server.game.UserRole;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.testkit.internal.tls.SelfSigned;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/** Two nodes in this process, on real sockets and PostgreSQL, with TLS for clients and mutual TLS between them. */
final class TwoNodes implements AutoCloseable {
    final TestDatabase postgres = new TestDatabase();
    final CommandGame game = new CommandGame();
    final List<TerraceNode> nodes = new ArrayList<>();
    final List<String> addresses = new ArrayList<>();
    final Path folder;
    final WorldFolder world;
    final WorldDatabase database;

    /** The clients of the test that is running. */
    Crowd crowd;

    /** Makes the world, which {@link #start} then serves. */
    TwoNodes(Path folder) throws Exception {
        this.folder = folder;
        world = Ring.create(folder.resolve("world"), 4);
        Files.writeString(
                world.path().resolve("world.toml"),
                "\nsign_up = true\n",
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
        SelfSigned.write(folder.resolve("ours.pem"), folder.resolve("ours.key"));
        WorldDatabase.moveIn(world, postgres.address());
        database = new WorldDatabase(world, postgres.address());
    }

    void start() throws IOException {
        startNode();
        startNode();
    }

    /** A name that ends in a number starts on that map. */
    Guest guest(String name) {
        return crowd.join(addresses.get(0), name, "");
    }

    Guest user(String name, UserRole role) {
        database.openToRead().accounts().put(Ring.account(name, role));
        return crowd.join(addresses.get(1), name, Ring.PASSWORD);
    }

    void hear(Guest guest, String line) {
        crowd.runUntil("it hears " + line, () -> guest.heard.contains(line));
    }

    void arrive(Guest guest, String map) {
        crowd.runUntil("it is on " + map, () -> guest.isOn(map));
    }

    @Override
    public void close() {
        nodes.forEach(TerraceNode::close);
        database.close();
    }

    private void startNode() throws IOException {
        Path file = postgres.writeClusterFile(
                folder.resolve("cluster.toml"),
                "idle_seconds = 2",
                "tls_cert = 'ours.pem'",
                "tls_key = 'ours.key'",
                "tls_authority = 'ours.pem'");
        TerraceNode node = TerraceNode.start(world.path(), file, () -> game);
        nodes.add(node);
        addresses.add(node.listen("127.0.0.1", 0, folder.resolve("ours.pem"), folder.resolve("ours.key")));
    }
}
