package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.terrace.protocol.internal.message.EditorCommand;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Actor;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Player;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.store.internal.SavedNpc;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.actor.Status;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.space.CellPos;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A saved NPC lasts as long as its map does, and is committed with the rest of its tick. */
@Timeout(60)
class SavedNpcTest {
    private static final DataKey<Integer> GOLD = new DataKey<>("gold", Integer.class, 0, Audience.NOBODY);
    private static final NpcKind OGRE = NpcKind.of("Ogre", "knight").withSizeCells(2);
    private static final CellPos NEAR = new CellPos(5, 5, 0);
    private static final CellPos FAR = new CellPos(900, 900, 0);

    private WorldFolder stored;
    private SteppedWorld world;
    private SteppedPlayer ann;

    @BeforeEach
    void start(@TempDir Path folder) {
        stored = Fields.folder(folder, Fields.map("main", 1, 1));
        stored.putMap(Imports.SOURCE, Fields.map("cave", 1, 2)::copyTo);
        world = new SteppedWorld(stored, Game.NONE);
        ann = world.join(ClientOptions.of("ann").asBuilder());
    }

    @AfterEach
    void stop() {
        world.close();
    }

    @Test
    void itComesBackWhereItHadWalkedWithAllThatItHad() {
        Npc ogre = game().startMap().spawnSaved(OGRE, NEAR);
        ogre.setTeam("wild");
        ogre.grantFlight("charm");
        ogre.setStatusFor(Status.LANTERN, 400);
        ogre.walkTo(9, 5);
        game().startMap().spawnSaved(NpcKind.of("Rat", "villager"), FAR).remove();
        game().startMap().spawn(NpcKind.of("Gull", "bird"), FAR);
        world.tickUntil(() -> !ogre.isWalking());
        world.tick(ServerLimits.COMMIT_INTERVAL_TICKS);

        world.crash();

        assertThat(game().startMap().actors()).extracting(Actor::id).containsExactly(ogre.id());
        Npc back = game().startMap().npc("Ogre");
        assertThat(back.position()).isEqualTo(new CellPos(9, 5, 0));
        assertThat(back.team()).isEqualTo("wild");
        assertThat(back.canFly() && back.has(Status.LANTERN)).isTrue();
        assertThat(world.join(ClientOptions.of("bob"))
                        .client()
                        .actors()
                        .named("Ogre")
                        .sizeCells())
                .isEqualTo(2);
        world.tick(400);
        assertThat(back.has(Status.LANTERN)).isFalse();
    }

    @Test
    void everyCommitHasBothHalvesOfATradeWithOneThatIsAwakeAsleepOrRemoved() {
        Player player = game().player("ann");
        List<Npc> npcs = Stream.of(NEAR, FAR, FAR)
                .map(at -> game().startMap().spawnSaved(OGRE, at))
                .toList();
        game().every(1, () -> {
            Npc npc = npcs.get((int) (game().clockTicks() % npcs.size()));
            if (!npc.isGone()) {
                npc.set(GOLD, npc.get(GOLD) - 1);
                player.set(GOLD, player.get(GOLD) + 1);
            }
        });
        game().after(25, () -> {
            player.set(GOLD, player.get(GOLD) + npcs.get(2).get(GOLD));
            npcs.get(2).remove();
        });

        try (WorldStore store = stored.openToRead()) {
            for (int tick = 0; tick < 45; tick++) {
                world.tick();
                ActorState saved = store.player("ann");
                assertThat(Stream.concat(
                                        Stream.ofNullable(saved),
                                        store.npcs("main").stream().map(SavedNpc::state))
                                .mapToInt(state -> GOLD.read(state.profile().data()))
                                .sum())
                        .isZero();
            }
            assertThat(store.npcs("main")).hasSize(2);
        }
    }

    @Test
    void itOutlastsAnImportAndARenameAndASnapshotBringsItBackAsItWas() {
        Npc ogre = game().map("cave").spawnSaved(OGRE, NEAR);
        ogre.set(GOLD, 1);
        Imports.run(world, stored, Fields.map("cave", 1, 3));
        assertThat(game().map("cave").actors()).containsExactly(ogre);
        ogre.set(GOLD, 2);
        Npc rat = game().map("cave").spawnSaved(NpcKind.of("Rat", "villager"), NEAR);

        restore(1);
        assertThat(ogre.get(GOLD)).isOne();
        assertThat(rat.isGone()).isTrue();

        ogre.set(GOLD, 3);
        request(new EditorCommand.RenameMap("cave", "mine"));
        ogre.set(GOLD, ogre.get(GOLD) + 1);
        world.restart();
        assertThat(game().map("mine").npc("Ogre").get(GOLD)).isEqualTo(4);
        restore(1);
        world.restart();
        assertThat(game().map("mine").actors()).extracting(Actor::id).containsExactly(ogre.id());
        assertThat(game().map("mine").npc("Ogre").get(GOLD)).isOne();
    }

    @Test
    void aBackupHasItAndADamagedOneIsNamed(@TempDir Path elsewhere) throws SQLException {
        Npc ogre = game().map("cave").spawnSaved(OGRE, NEAR);
        world.tick(2 * ServerLimits.COMMIT_INTERVAL_TICKS);
        WorldFolder backup = new WorldFolder(elsewhere.resolve("backup"));
        stored.copyTo(backup.path());
        try (WorldStore store = backup.openToRead()) {
            assertThat(store.npcs("cave")).extracting(SavedNpc::id).containsExactly(ogre.id());
        }

        try (Connection database = DriverManager.getConnection(
                        "jdbc:sqlite:" + backup.path().resolve("world.db"));
                Statement statement = database.createStatement()) {
            statement.execute("UPDATE npcs SET npc = replace(npc, 'Ogre', 'Ogrf')");
        }

        try (WorldStore store = backup.openToRead()) {
            assertThat(store.verify())
                    .singleElement()
                    .asString()
                    .contains("NPC " + ogre.id() + " of map cave is damaged");
        }
    }

    @Test
    void oneWhoseLevelIsGoneIsStillThere() {
        Npc ogre = game().startMap().spawnSaved(OGRE, new CellPos(5, 5, 7));
        world.tick(20);

        world.restart();

        assertThat(game().startMap().actors()).extracting(Actor::id).containsExactly(ogre.id());
    }

    @Test
    void theSnapshotOfADeletedMapHasItsLatestState() {
        game().map("cave").spawnSaved(OGRE, NEAR).set(GOLD, 9);

        request(new EditorCommand.DeleteMap("cave", UUID.randomUUID(), null));
        restore(1);

        assertThat(game().map("cave").npc("Ogre").get(GOLD)).isEqualTo(9);
    }

    @Test
    void anInstanceGetsCopiesThatAreNeverStored() {
        Npc ogre = game().map("cave").spawnSaved(OGRE, NEAR);
        ogre.set(GOLD, 1);
        GameMap instance = game().openInstance(game().map("cave"), "copy");
        Npc copy = instance.npc("Ogre");
        assertThat(copy.get(GOLD)).isOne();
        assertThat(copy.id()).isNotEqualTo(ogre.id());

        copy.set(GOLD, 2);
        instance.spawnSaved(OGRE, FAR);
        world.restart();

        assertThat(game().map("cave").actors()).extracting(npc -> npc.get(GOLD)).containsExactly(1);
    }

    @Test
    void thoseFarFromPlayersAreNotLookedAtInATick() {
        game().on(GameEvent.Moved.class, moved -> {});
        game().every(1, () -> game().players());
        long bytesWithout = bytesAllocatedInASecond();
        IntStream.range(0, 10_000)
                .forEach(i -> game().startMap().spawnSaved(OGRE, FAR.plus(i % 100 * 9, i / 100 * 9, 0)));
        world.tick(2 * ServerLimits.COMMIT_INTERVAL_TICKS);

        // Any pass over the NPCs lists them or their states, which takes some bytes for each.
        assertThat(bytesAllocatedInASecond() - bytesWithout).isLessThan(40_000);

        game().startMap().npc("Ogre").teleport(NEAR);
        world.settle();
        assertThat(game().startMap().npc("Ogre").isAsleep()).isFalse();
    }

    private long bytesAllocatedInASecond() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        return LongStream.range(0, 3)
                .map(round -> {
                    long before = threads.getCurrentThreadAllocatedBytes();
                    world.tick(ServerLimits.TICKS_PER_SECOND);
                    return threads.getCurrentThreadAllocatedBytes() - before;
                })
                .min()
                .orElseThrow();
    }

    private void request(EditorCommand command) {
        List<String> answers = new ArrayList<>();
        ann.client().building().request(command, answers::add);
        world.tickUntil(() -> !answers.isEmpty());
        assertThat(answers).containsOnlyNulls();
    }

    private void restore(long snapshotId) {
        CompletableFuture<?> restoring =
                CompletableFuture.runAsync(() -> new WorldFolder(stored.path()).restoreSnapshot(snapshotId));
        while (!restoring.isDone()) {
            world.tick();
        }
        restoring.join();
        world.settle();
    }

    private GameWorld game() {
        return world.server().world();
    }
}
