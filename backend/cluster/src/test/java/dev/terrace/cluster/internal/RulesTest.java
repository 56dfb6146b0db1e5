package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.cluster.internal.node.ClusterFile;
import dev.terrace.cluster.internal.node.ClusterNode;
import dev.terrace.cluster.internal.postgres.NodeHeartbeats;
import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.cluster.internal.postgres.WorldRules;
import dev.terrace.script.Scripts;
import dev.terrace.server.game.UserRole;
import dev.terrace.store.internal.folder.WorldFolder;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Nodes agree on settings and scripts, whatever their folders hold. */
@Timeout(120)
class RulesTest {
    private static final InetSocketAddress LOOPBACK = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    private static final String SETTINGS = "guests = false\nmax_players = 50\n";
    private static final String GATE = "scripts/gate.lua";

    @TempDir
    Path temp;

    private final TestDatabase postgres = new TestDatabase();
    private WorldFolder world;
    private WorldDatabase database;
    private ClusterFile clusterFile;

    @BeforeEach
    void moveIn() throws IOException {
        world = Ring.create(temp.resolve("world"), 1);
        Files.createDirectory(world.path().resolve("scripts"));
        write("world.toml", SETTINGS);
        write(GATE, greeting("first"));
        WorldDatabase.moveIn(world, postgres.address());
        database = new WorldDatabase(world, postgres.address());
        clusterFile = ClusterFile.read(postgres.writeClusterFile(temp.resolve("cluster.toml")));
    }

    @AfterEach
    void close() {
        database.close();
    }

    @Test
    void evenTheFirstNodeIsRefusedWithoutTheSettingsOrWithOtherScripts() throws IOException {
        Files.delete(world.path().resolve("world.toml"));
        Files.move(world.path().resolve(GATE), world.path().resolve("scripts/other.lua"));

        assertThatThrownBy(this::openNode)
                .hasMessageContainingAll(
                        "guests in world.toml is the default instead of false",
                        "scripts/gate.lua is gone",
                        "scripts/other.lua is new",
                        "terrace publish");
        assertThatThrownBy(database::moveOut).hasMessageContaining("differs from what the cluster runs");
    }

    @Test
    void commentsOrderLineEndsAndStatedDefaultsAreNoDifference() throws IOException {
        write(
                "world.toml",
                "\uFEFF# Ours.\r\nmax_players=5_0\r\nstep_ticks = 4\r\nallowed_origins = []\r\nguests = false # Shut.\r\n");
        write(GATE, greeting("first").replace("\n", "\r\n"));
        write("scripts/.#gate.lua", "an editor's lock");

        assertThat(WorldRules.of(world)).isEqualTo(database.rules().read());
    }

    @Test
    void aScriptChangesOnlyByBeingPublishedAndASettingNotWhileNodesRun() throws IOException {
        database.openToRead().accounts().put(Ring.account("ada", UserRole.PLAYER));
        try (ClusterNode node = openNode();
                Crowd crowd = new Crowd(null)) {
            String address = node.listen(LOOPBACK);
            write(GATE, greeting("second"));

            // Its map starts after the edit.
            Guest ada = crowd.join(address, "ada", Ring.PASSWORD);
            crowd.runUntil("the script has long been running", () -> Collections.frequency(ada.heard, "first") > 5);
            assertThat(ada.heard).doesNotContain("second");

            assertThat(database.rules().publish(WorldRules.of(world))).containsExactly(GATE + " is changed");
            crowd.runUntil("the new script runs", () -> ada.heard.contains("second"));

            Files.createDirectories(world.path().resolve("scripts/lib/town"));
            write(GATE, "require('town.crier')");
            for (String word : List.of("third", "fourth")) {
                write("scripts/lib/town/crier.lua", greeting(word));
                database.rules().publish(WorldRules.of(world));
                crowd.runUntil("the published module runs", () -> ada.heard.contains(word));
            }

            write("world.toml", "max_players = 50");
            assertThatThrownBy(() -> database.rules().publish(WorldRules.of(world)))
                    .hasMessageContainingAll("guests in world.toml", "stop every node first");
        }
        database.rules().publish(WorldRules.of(world));
        assertThat(database.rules().read().settings()).containsOnlyKeys("max_players");
    }

    @Test
    void aNodeThatSleptThroughAChangeOfSettingsStaysOut() throws SQLException {
        try (ClusterNode node = openNode();
                Crowd crowd = new Crowd(null)) {
            node.listen(LOOPBACK);

            // This is what a node finds when it wakes after the settings were published without it.
            postgres.sql("DELETE FROM nodes; DELETE FROM rules WHERE name = 'guests'");

            crowd.runUntil(
                    "it says why it is out",
                    () -> String.valueOf(node.clusterTrouble()).startsWith("other settings were published"));
            assertThat(database.heartbeats().present()).isEmpty();
        }
    }

    @Test
    void aWorldFromFormatOneTakesItsRulesFromTheFirstFolderWithSettings() throws IOException, SQLException {
        postgres.sql("DELETE FROM rules; UPDATE rules_revision SET revision = 0");
        Files.delete(world.path().resolve("world.toml"));
        assertThatThrownBy(this::openNode).hasMessageContaining("it has no world.toml");

        write("world.toml", SETTINGS);
        openNode().close();

        assertThat(database.rules().read()).isEqualTo(WorldRules.of(world));
    }

    @Test
    void theRollTakesNoNodeBeyondTheSizeThatAllAreSetUpFor() {
        tryToJoin("founder", 2);
        assertThatThrownBy(() -> tryToJoin("odd", 3)).hasMessageContaining("max_nodes is 3 here and 2");

        tryToJoin("joining", 2);
        assertThatThrownBy(() -> tryToJoin("third", 2)).hasMessageContaining("it has 2 nodes already");
        assertThat(tryToJoin("joining", 2)).extracting(NodeHeartbeats.Entry::id).containsExactly("founder");
    }

    private List<NodeHeartbeats.Entry> tryToJoin(String id, int maxNodes) {
        return database.heartbeats()
                .othersOrFound(new NodeHeartbeats.Entry(id, id, id, maxNodes), world.nonDefaultSettings());
    }

    private ClusterNode openNode() {
        return new ClusterNode(world, clusterFile, () -> Scripts.of(world.path()));
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(world.path().resolve(name), text);
    }

    private static String greeting(String text) {
        return "terrace.every(0.2, function()\n  terrace.broadcast('" + text + "')\nend)\n";
    }
}
