package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.cluster.MapRequest;
import dev.terrace.server.internal.cluster.RequestCodec;
import dev.terrace.store.internal.Accounts;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.MapEntry;
import dev.terrace.store.internal.QueuedRequest;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.Property;
import dev.terrace.world.space.CellPos;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A game's calls, players and instances reach across maps, whichever node runs them. {@link ClusterTest} runs these. */
interface ClusterGameCases {
    @Test
    default void aTeamsChatReachesItsMembersOnOtherMapsAndNobodyElse(TwoNodes cluster) {
        List<Guest> all = IntStream.range(0, 4)
                .mapToObj(i -> cluster.guest("member-" + i))
                .toList();
        for (int i = 0; i < all.size(); i++) {
            all.get(i).client.say(i < 3 ? "/side red" : "/side blue");
            cluster.hear(all.get(i), "on a team");
        }

        all.get(0).client.say("/team attack");
        all.get(0).client.say("peace");

        all.forEach(guest -> cluster.hear(guest, "member-0: peace"));
        assertThat(all)
                .extracting(guest -> guest.heard.contains("member-0: attack"))
                .containsExactly(true, true, true, false);
    }

    @Test
    default void aSpawnerForAnotherMapRunsThere(TwoNodes cluster) {
        Guest witness = cluster.guest("witness-3");

        cluster.guest("piper-0").client.say("/infest \"map 3\"");

        cluster.crowd.runUntil("it sees both rats", () -> Collections.frequency(witness.namesInSight(), "rat") == 2);
    }

    @Test
    default void aProjectileOnAnotherMapKeepsItsOwnerAndData(TwoNodes cluster) {
        Guest archer = cluster.guest("archer-0");

        archer.client.say("/shoot \"map 2\"");

        cluster.hear(archer, "a greeting from archer-0 after login 1");
    }

    @Test
    default void readingAnotherMapDoesNotWaitForTheDatabase(TwoNodes cluster) throws SQLException {
        Guest reader = cluster.guest("reader-3");
        try (Connection blocker = cluster.postgres.connect();
                Statement statement = blocker.createStatement()) {
            blocker.setAutoCommit(false);
            statement.execute("LOCK TABLE objects");

            reader.client.say("/peek \"map 1\"");

            cluster.hear(reader, "map 1 has Portal");
        }
    }

    @Test
    default void whatADeadNodeHasCommittedForAnotherMapIsCarriedOutOnce(TwoNodes cluster) {
        cluster.database.putMap(Ring.map(10, 11)::copyTo);
        cluster.database.putMap(Ring.map(11, 12)::copyTo);
        MapAddress target = MapAddress.ofStored("map 11");
        List<MapRequest> requests = List.of(
                new MapRequest.Change(Edit.setCell(new CellPos(900, 900, 0), 0, Ring.MARK), null),
                new MapRequest.Spawn(UUID.randomUUID(), NpcKind.of("envoy", "npc"), new CellPos(1, 3, 0), true));

        cluster.database
                .take(
                        MapAddress.ofStored("map 10"),
                        cluster.database.heartbeats().present().get(0).id())
                .commit(
                        0,
                        IntStream.range(0, requests.size())
                                .<Write>mapToObj(i -> new Write.Queued(
                                        new QueuedRequest("id" + i, target, RequestCodec.encode(requests.get(i))),
                                        false))
                                .toList());

        WorldStore store = cluster.database.openToRead();
        cluster.crowd.runUntil(
                "the queue is empty", () -> store.queuedRequests("map 11").isEmpty());
        assertThat(store.npcs("map 11")).hasSize(1);
        assertThat(store.chunk("map 11", new CellPos(900, 900, 0).chunk())).isNotNull();
    }

    @Test
    default void anEditOfAnotherMapStartsItAndAnIdleMapStops(TwoNodes cluster) {
        cluster.database.putMap(Ring.map(6, 7)::copyTo);
        Guest planter = cluster.guest("planter-0");
        cluster.crowd.runUntil("the nodes know of the import", () -> {
            if (planter.heard.removeIf(line -> line.startsWith("bell"))) {
                planter.client.say("/flag \"map 6\"");
            }
            return cluster.database.openToRead().map("map 6").objects().stream()
                    .anyMatch(object -> object.name().equals("flag"));
        });

        cluster.crowd.runUntil("it has stopped", () -> cluster.game.stoppedMaps.contains("map 6"));
    }

    @Test
    default void timersEndOnMapsThatDoNotRunAndTheirDeliveriesReachAPlayerElsewhere(TwoNodes cluster) {
        cluster.database.putMap(Ring.map(9, 10)::copyTo);
        // This is what a map leaves behind when its node dies.
        cluster.database
                .take(
                        MapAddress.ofStored("map 9"),
                        cluster.database.heartbeats().present().get(0).id())
                .commit(
                        0,
                        List.of(
                                new Write.Entry(
                                        "map 9",
                                        MapEntry.data(
                                                "caller",
                                                new Property.Group("", CommandGame.CALLER.write(Map.of(), "Caller")))),
                                new Write.Entry("map 9", MapEntry.timer("alarm", 0, null))));
        Guest caller = cluster.guest("caller");
        cluster.arrive(caller, Ring.mapName(0));

        caller.client.say("/alarm \"map 3\"");

        cluster.hear(caller, "set by caller");
        cluster.hear(caller, "map 3 rang 1");
        cluster.hear(caller, "map 9 rang 1");
        assertThat(cluster.database.openToRead().mapsWithWork(Long.MAX_VALUE)).isEmpty();
    }

    @Test
    default void anAdminsCommandsFindThePlayerAndABanPutsItOut(TwoNodes cluster) {
        Guest admin = cluster.user("admin-0", UserRole.ADMIN);
        Guest far = cluster.guest("far-3");

        admin.client.say("/who");
        admin.client.say("/fly far-3 on");
        admin.client.say("/teleport far-3 1 5 0 \"map 2\"");
        admin.client.say("/kick nobody");

        cluster.hear(admin, "far-3: 0 0 0 on map 3");
        cluster.hear(admin, "Flight for far-3: on.");
        cluster.arrive(far, "map 2");
        assertThat(far.client.actors().self().position()).isEqualTo(new CellPos(1, 5, 0));
        assertThat(far.client.player().state().canFly()).isTrue();
        cluster.hear(admin, "nobody named nobody is online");
        assertThat(admin.heard).doesNotContain("nobody named far-3 is online");

        cluster.database.openToRead().accounts().ban(new Accounts.Ban("far-3", "spam"));
        cluster.crowd.runUntil("the ban bites", () -> "you are banned: spam".equals(far.client.endReason()));
    }

    @Test
    default void aPlayerTakesAllWithItAndLogsInOnlyOnce(TwoNodes cluster) {
        Guest walker = cluster.guest("walker-0");
        walker.client.say("/ask");
        cluster.crowd.runUntil(
                "it is asked", () -> walker.client.gameInterface().dialogue() != null);
        walker.client.say("/go \"map 1\"");
        cluster.arrive(walker, "map 1");
        cluster.crowd.runUntil(
                "it sees the map's NPC", () -> walker.namesInSight().contains("keeper"));

        assertThat(walker.namesInSight()).containsOnlyOnce("keeper");
        assertThat(walker.client.player().state().canFly()).isTrue();
        assertThat(walker.client.gameInterface().dialogue()).isNull();
        assertThat(walker.client.player().get(CommandGame.DISMISSED)).isTrue();
        assertThat(walker.client.actors().self().bars()).hasSize(1);
        assertThat(walker.client.player().get(CommandGame.LOGINS)).isEqualTo(1);
        assertThat(walker.heard).containsSubsequence("welcome", "passing").containsOnlyOnce("welcome");
        assertThat(walker.wasLost).isFalse();
    }

    @Test
    default void anInstanceRunsByItselfUntilItIsDropped(TwoNodes cluster) {
        Guest hero = cluster.guest("hero-1");
        hero.client.say("/dungeon crypt");
        cluster.arrive(hero, "crypt");
        cluster.crowd.runUntil("it sees the boss", () -> hero.namesInSight().contains("boss"));
        assertThat(cluster.database.maps()).containsEntry("crypt", new MapAddress("crypt", "map 2"));

        hero.client.say("/leave");

        cluster.arrive(hero, "map 0");
        cluster.crowd.runUntil("it is closed", () -> !cluster.database.maps().containsKey("crypt"));
        assertThat(hero.wasLost).isFalse();
    }

    @Test
    default void aGeneratedInstanceRunsOnAServerOfItsOwnUntilItIsEmpty(TwoNodes cluster) {
        Guest hero = cluster.guest("player-2");
        hero.client.say("/match");
        cluster.crowd.runUntil(
                "it sees the match's NPCs",
                () -> hero.isIn() && hero.namesInSight().containsAll(List.of("copy of null", "host")));
        String match = hero.client.map().name();
        assertThat(match).startsWith("match#");

        hero.client.close();
        cluster.crowd.runUntil("it is closed", () -> cluster.game.closedHere.contains("true " + match));
        cluster.crowd.runUntil(
                "the hermit is saved once",
                () -> cluster.database.openToRead().npcs(Ring.mapName(2)).size() == 1);
    }
}
