package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.cluster.TerraceNode;
import dev.terrace.cluster.internal.node.ClusterFile;
import dev.terrace.cluster.internal.postgres.PostgresStore;
import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.UserRole;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.map.Property;
import dev.terrace.world.space.CellPos;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A node's connections to the database break, and new ones work a moment later. */
@Timeout(180)
class ShortOutageTest {
    /** PostgreSQL's answers begin with the letter C and their length, which tells them from the statements. */
    private static final String ANSWER_TO_COMMIT = "C\0\0\0\13COMMIT";

    private static final String FIRST_STATEMENT = "UPDATE owners";
    private static final String LAST_STATEMENTS = "idle_in_transaction_session_timeout";

    private static final String PARCEL = "a parcel";

    @TempDir
    Path folder;

    private final TestDatabase postgres = new TestDatabase();
    private WorldFolder world;

    @BeforeEach
    void moveIn() {
        world = Ring.create(folder.resolve("world"), 1);
        WorldDatabase.moveIn(world, postgres.address());
    }

    @ParameterizedTest(name = "case {index}")
    @ValueSource(strings = {FIRST_STATEMENT, LAST_STATEMENTS, ANSWER_TO_COMMIT})
    void aCommitIsStoredOnceWhereverItsConnectionBreaks(String cutAt) throws IOException, SQLException {
        try (Relay route = new Relay(postgres.address().port());
                WorldDatabase database = new WorldDatabase(
                        world, ClusterFile.read(fileBehind(route)).database())) {
            postgres.sql("INSERT INTO nodes VALUES ('taker', '', '', '-infinity')");
            PostgresStore store = database.take(MapAddress.ofStored(Ring.mapName(0)), "taker");
            store.commit(1, List.of(playerAt(0, 0)));

            route.cutAt(cutAt);
            store.commit(2, List.of(playerAt(1, 0), point()));

            assertThat(route.hasCut()).isTrue();
            assertThat(store.player("ada")).isEqualTo(playerAt(1, 0).player());

            store.commit(3, List.of(playerAt(1, 1), point()));

            assertThat(store.player("ada")).isEqualTo(playerAt(1, 1).player());
            assertThat(store.row("scores", "ada", List.of())).isEqualTo(new Property.Whole(2));
        }
    }

    @Test
    void anInstancePlaysOnWithAllThatIsInIt() throws IOException {
        try (Relay route = new Relay(postgres.address().port());
                TerraceNode node = TerraceNode.start(world.path(), fileBehind(route), () -> ShortOutageTest::rules);
                Crowd crowd = new Crowd(null)) {
            Guest hero = crowd.join(node.listen("127.0.0.1", 0), "hero", "");
            hero.client.say("/dungeon");
            crowd.runUntil("it is in the instance", () -> hero.isOn("crypt"));
            hero.client.say("/summon");
            crowd.runUntil("the boss is there", () -> hero.heard.contains("1 NPCs"));

            route.cutAt(PARCEL);
            hero.heard.clear();
            hero.client.say("/summon");

            crowd.runUntil("it is answered or lost", () -> !hero.heard.isEmpty() || hero.wasLost);
            assertThat(hero.heard).containsExactly("2 NPCs");
            assertThat(hero.wasLost).isFalse();
            assertThat(route.hasCut()).isTrue();
        }
    }

    private static void rules(GameWorld game) {
        game.addCommand(
                "/dungeon",
                UserRole.PLAYER,
                (player, words) -> player.teleport(game.openInstance(player.map(), "crypt"), CellPos.ORIGIN));
        game.addCommand("/summon", UserRole.PLAYER, (player, words) -> {
            player.map().spawn(NpcKind.of("boss", "npc"), new CellPos(1, 5, 0));
            // A delivery is raised only after a commit.
            game.deliver(player.name(), PARCEL);
        });
        game.on(
                GameEvent.Delivering.class,
                delivered -> delivered
                        .player()
                        .tell(delivered.player().map().actors().stream()
                                        .filter(Npc.class::isInstance)
                                        .count() + " NPCs"));
    }

    private Path fileBehind(Relay route) throws IOException {
        return postgres.writeClusterFileBehind(route, folder.resolve("cluster.toml"));
    }

    private static Write.Player playerAt(int x, int y) {
        return new Write.Player(ActorState.newcomer("ada", Ring.mapName(0), new CellPos(x, y, 0)));
    }

    private static Write point() {
        return StoreContract.adding(Map.of("ada", 1L));
    }
}
