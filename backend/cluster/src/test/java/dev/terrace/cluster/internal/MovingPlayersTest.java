package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.cluster.internal.postgres.PostgresStore;
import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Players who only move share one row, and still each commit has all their movement. */
@Timeout(180)
class MovingPlayersTest {
    private static final MapAddress MAP = MapAddress.ofStored(Ring.mapName(0));
    private static final int CROWD = 500;

    @TempDir
    Path folder;

    private final TestDatabase postgres = new TestDatabase();
    private final SplittableRandom random = new SplittableRandom(1);
    private WorldDatabase database;
    private long tick = 1_000_000;

    @BeforeEach
    void open() throws SQLException {
        WorldFolder world = Ring.create(folder.resolve("world"), 2);
        WorldDatabase.moveIn(world, postgres.address());
        database = new WorldDatabase(world, postgres.address());
        postgres.sql("INSERT INTO nodes VALUES ('node', '', '', '-infinity')");
    }

    @AfterEach
    void close() {
        database.close();
    }

    @Test
    void everyReaderFindsEachPlayerAsItsLastCommitLeftIt() {
        List<MapAddress> maps = List.of(MAP, MapAddress.ofStored(Ring.mapName(1)));
        Map<String, PostgresStore> owners = new HashMap<>();
        maps.forEach(map -> owners.put(map.name(), database.take(map, "node")));
        List<ActorState> players = new ArrayList<>(crowdOf(4));
        commit(owners.get(MAP.name()), players);

        for (int round = 0; round < 150; round++) {
            int index = random.nextInt(players.size());
            ActorState player = players.get(index);
            MapAddress here = MapAddress.ofStored(player.map());
            MapAddress there = maps.get(1 - maps.indexOf(here));
            List<Write> writes = new ArrayList<>();
            switch (random.nextInt(14)) {
                case 0 -> owners.put(here.name(), database.take(here, "node"));
                case 1 -> player = player.withProfile(player.profile().withTeam("team " + round));
                case 2 -> {
                    player = player.movedTo(there.name(), CellPos.ORIGIN);
                    writes.add(new Write.HandOver(player.name(), there));
                }
                case 3 -> tick += ClusterLimits.REMEMBERED_PLAYER_SECONDS * ServerLimits.TICKS_PER_SECOND;
                case 4 -> writes.add(new Write.Clean(here.name(), List.of()));
                case 5 -> player = moved(player, null, random.nextBoolean() ? null : CellPos.ORIGIN, true);
                default -> player = walked(player);
            }
            if (!player.equals(players.set(index, player))) {
                writes.add(new Write.Player(player));
            }
            owners.get(here.name()).commit(tick += ServerLimits.COMMIT_INTERVAL_TICKS, writes);
            assertHas(database.openToRead(), players);
        }

        for (int round = 0; round < 2; round++) {
            players.replaceAll(this::walked);
            players.forEach(player -> commit(owners.get(player.map()), List.of(player)));
        }
        database.copyTo(folder.resolve("backup"));
        database.moveOut();
        for (String name : List.of("backup", "world")) {
            try (WorldStore store = new WorldFolder(folder.resolve(name)).open()) {
                assertHas(store, players);
                assertThat(store.verify()).isEmpty();
            }
        }
    }

    /** It prints the figures of docs/cluster.md. The log is the whole server's, so its figure needs the test to run alone. */
    @Test
    void aCrowdThatWalksCostsATenthOfTheStatements() throws SQLException {
        int commits = 20;
        // Players who are not on their server's map are never packed, and so show what rows of their own cost.
        List<MapAddress> servers = List.of(new MapAddress("rows of their own", MAP.name()), MAP);
        String logBytes = "SELECT pg_current_wal_insert_lsn() - '0/0'";
        for (MapAddress server : servers) {
            System.out.printf(
                    "%s: %d bytes of log a commit%n", server.name(), growthOf(logBytes, server, commits) / commits);
        }
        postgres.sql("""
                CREATE SEQUENCE statements;
                CREATE FUNCTION tally() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM nextval(''statements''); RETURN NULL; END';
                CREATE TRIGGER counted BEFORE UPDATE ON owners EXECUTE FUNCTION tally();
                CREATE TRIGGER counted BEFORE UPDATE ON players EXECUTE FUNCTION tally();
                CREATE TRIGGER counted BEFORE UPDATE ON positions EXECUTE FUNCTION tally()""");

        String statements = "SELECT last_value FROM statements";
        assertThat(growthOf(statements, servers.get(0), 1)).isEqualTo(CROWD + 1);
        assertThat(growthOf(statements, MAP, commits)).isEqualTo(2L * commits);
        assertThat(number("SELECT length(packed) FROM positions")).isLessThan(30L * CROWD);
    }

    /** By how much a number grows while a crowd walks for some commits. */
    private long growthOf(String query, MapAddress server, int commits) throws SQLException {
        PostgresStore store = database.take(server, "node");
        List<ActorState> crowd = new ArrayList<>(crowdOf(CROWD));
        commit(store, crowd);
        long before = number(query);
        for (int i = 0; i < commits; i++) {
            crowd.replaceAll(this::walked);
            commit(store, crowd);
        }
        return number(query) - before;
    }

    private long number(String query) throws SQLException {
        try (Connection connection = postgres.connect();
                Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(query)) {
            row.next();
            return row.getLong(1);
        }
    }

    private void commit(WorldStore store, List<ActorState> players) {
        store.commit(
                tick += ServerLimits.COMMIT_INTERVAL_TICKS,
                players.stream().<Write>map(Write.Player::new).toList());
    }

    private static void assertHas(WorldStore store, List<ActorState> players) {
        assertThat(players.stream().map(player -> store.player(player.name()))).containsExactlyElementsOf(players);
    }

    private List<ActorState> crowdOf(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> ActorState.newcomer(
                        Long.toString(random.nextLong(1L << 40), 36),
                        MAP.name(),
                        new CellPos(random.nextInt(-500, 500), random.nextInt(500), 0)))
                .toList();
    }

    /** It moves freely, which takes more bytes than a step on the grid. */
    private ActorState walked(ActorState player) {
        int reach = 2 * Point.SUBUNITS_PER_CELL;
        Point centre =
                player.exactPosition().plus(new Point(random.nextInt(-reach, reach), random.nextInt(-reach, reach)));
        return moved(player, centre, centre.cell(0), false);
    }

    private ActorState moved(ActorState player, Point centre, CellPos lastStood, boolean flying) {
        return new ActorState(
                player.name(),
                player.map(),
                centre == null ? player.position().plus(1, 0, 1) : centre.cell(0),
                flying,
                player.flightSources(),
                player.admissions(),
                player.statuses(),
                player.statusEnds(),
                lastStood,
                centre,
                tick + random.nextInt(12),
                player.cooldownEnds(),
                player.locomotion().withFacing(Direction.ALL.get(random.nextInt(Direction.ALL.size()))),
                player.profile());
    }
}
