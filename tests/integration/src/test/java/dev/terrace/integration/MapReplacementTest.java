package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.protocol.internal.message.EditorCommand;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.scenario.internal.stepped.StoreFaults;
import dev.terrace.script.Scripts;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.Registration;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.testkit.internal.media.SampleMedia;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Nothing that a game does around an import or a rename is lost or saved by half. */
@Timeout(60)
class MapReplacementTest {
    private static final DataKey<Integer> GOLD = new DataKey<>("gold", Integer.class, 0, Audience.OWNER);

    @TempDir
    Path folder;

    private final StoreFaults faults = new StoreFaults();
    private WorldFolder stored;
    private SteppedWorld world;

    @AfterEach
    void stop() {
        faults.mend();
        world.close();
    }

    private SteppedPlayer ann;

    @BeforeEach
    void start() {
        stored = Fields.folder(folder, Fields.map("main", 1, 1));
        stored.putMap(Imports.SOURCE, Fields.map("cave", 1, 2)::copyTo);
        world = new SteppedWorld(stored, Game.NONE, faults::wrap);
        ann = world.join(ClientOptions.of("ann").asBuilder());
    }

    @Test
    void everyCommitAroundAnImportHasBothHalvesOfATrade() {
        game().every(1, this::trade);
        game().on(GameEvent.Chatting.class, line -> trade());
        tradeAfterEachBackgroundJob();
        List<GameEvent.MapImported> imported = new ArrayList<>();
        game().on(GameEvent.MapImported.class, imported::add);
        CompletableFuture<Void> importing = Imports.stage(stored, Fields.map("cave", 1, 3));

        for (int tick = 0; tick < 2 * ServerLimits.TICKS_PER_SECOND; tick++) {
            ann.client().say("buy");
            // An edit of a builder has each tick committed at once.
            ann.client().edit(UUID.randomUUID(), Fields.mark(0, 0));
            world.tick();
            assertSavedWhole("cave");
        }
        importing.join();
        assertThat(imported).hasSize(1);
        assertThat(game().map("cave").objects()).hasSize(game().player("ann").get(GOLD));
    }

    @Test
    void aStopInTheMiddleOfAnImportSavesWhatTheGameDoesLast() {
        game().on(GameEvent.Left.class, left -> trade(left.player()));
        CompletableFuture<Void> importing = Imports.stage(stored, Fields.map("cave", 1, 3));
        awaitClosingOfTheCave();
        world.restart();
        importing.join();

        assertThat(assertSavedWhole("cave")).isOne();
    }

    @Test
    void aRenameKeepsTheEditsThatWaitedAndThePlayersWhoMoved() {
        game().player("ann").teleport(game().map("cave"), CellPos.ORIGIN);
        world.settle();
        ann.client().building().request(new EditorCommand.RenameMap("cave", "mine"), refusal -> {});
        faults.fail("chunk", new TerraceException("a slow disk"));
        game().map("cave").edit(Fields.mark(5000, 0));
        world.tick(5);
        faults.mend();
        trade();
        awaitClosingOfTheCave();
        world.crash();

        assertThat(assertSavedWhole("mine")).isOne();
        try (WorldStore store = stored.openToRead()) {
            assertThat(store.player("ann").map()).isEqualTo("mine");
            assertThat(store.map("mine").chunk(new CellPos(5000, 0, 0).chunk()).isEmpty())
                    .isFalse();
        }
    }

    @Test
    void aNewMapThatCannotBeReadRefusesEditsAndLetsTheGameGoOn() {
        CompletableFuture<Void> importing = Imports.stage(stored, Fields.map("cave", 1, 3));
        faults.fail("map", new TerraceException("a bad sector"));
        awaitClosingOfTheCave();
        List<Long> runs = new ArrayList<>();
        game().after(1, () -> runs.add(game().clockTicks()));
        world.tick(2 * ServerLimits.TICKS_PER_SECOND);
        importing.join();

        assertThat(runs).hasSize(1);
        assertThatThrownBy(this::trade).hasMessage("map cave was replaced or dropped");
        faults.mend();
        world.tick(ServerLimits.TICKS_PER_SECOND);
        trade();
        world.restart();
        assertThat(assertSavedWhole("cave")).isOne();
    }

    @Test
    void aScriptThatIsSavedWhileANewMapCannotBeReadStillGuards() {
        String script = """
                terrace.on("before_chat", function() return "Hush." end)
                terrace.map("cave"):add_wall{ name = "gate", points = { { 1, 1 }, { 1, 3 } }, width = 0.5 }
                """;
        SampleMedia.write(folder, "scripts/gate.lua", script);
        Scripts.of(folder).start(game());

        CompletableFuture<Void> importing = Imports.stage(stored, Fields.map("cave", 1, 3));
        faults.fail("map", new TerraceException("a bad sector"));
        awaitClosingOfTheCave();

        SampleMedia.write(folder, "scripts/gate.lua", script + "-- saved again");
        world.tick(3 * ServerLimits.TICKS_PER_SECOND);
        importing.join();
        SteppedPlayer bob = world.connect(ClientOptions.of("bob"));
        world.tick(10);
        bob.client().say("hello");
        world.tick(2);

        assertThat(bob.notices()).isNotEmpty();
        assertThat(world.server().counters().failures().gameErrors().sum()).isZero();
        assertThat(world.server().counters().failures().stoppedScripts().sum()).isOne();
        faults.mend();
        world.tick(2 * ServerLimits.TICKS_PER_SECOND);
        assertThat(world.server().counters().failures().stoppedScripts().sum()).isZero();
        assertThat(game().map("cave").objects()).extracting(MapObject::name).containsExactly("gate");
    }

    @Test
    void aRenameWhoseCommitIsStoredButReportsAFailureEnds() {
        faults.failOnceAfterStoring(Write.RenameMap.class::isInstance);
        game().every(
                        1,
                        () -> game().map(game().findMap("cave") == null ? "mine" : "cave")
                                .set(GOLD, (int) game().clockTicks()));

        ann.client().building().request(new EditorCommand.RenameMap("cave", "mine"), refusal -> {});
        world.tick(3 * ServerLimits.TICKS_PER_SECOND);

        assertThat(world.server().load().savingFailure()).isNull();
        assertThat(game().map("mine").get(GOLD)).isEqualTo((int) game().clockTicks());
    }

    @Test
    void aDeletionWhoseCommitIsStoredButReportsAFailureEnds() {
        faults.failOnceAfterStoring(Write.DeleteMap.class::isInstance);
        game().every(1, () -> {
            if (game().findMap("cave") != null) {
                trade();
            }
        });

        ann.client().building().request(new EditorCommand.DeleteMap("cave", UUID.randomUUID(), null), refusal -> {});
        world.tick(3 * ServerLimits.TICKS_PER_SECOND);

        assertThat(world.server().load().savingFailure()).isNull();
        assertThat(game().findMap("cave")).isNull();
    }

    @Test
    void anImportWhoseCommitIsStoredButReportsAFailureTakesNoTileOfTheOldMap() {
        // A builder's edit puts the commits out of step with the looks for imports, so that tiles share one with the
        // swap.
        world.tick(3);
        world.edit(Fields.mark(0, 0));
        faults.failOnceAfterStoring(Write.Swap.class::isInstance);
        Registration painting = game().every(
                        1,
                        () -> game().map("cave")
                                .edit(Fields.mark(
                                        5000 + (int) game().clockTicks() % 20, (int) game().clockTicks() / 20)));
        game().on(GameEvent.MapImported.class, imported -> painting.cancel());

        CompletableFuture<Void> importing = Imports.stage(stored, Fields.map("cave", 1, 3));
        world.tick(4 * ServerLimits.TICKS_PER_SECOND);
        importing.join();

        try (WorldStore store = stored.openToRead()) {
            assertThat(store.chunk("cave", new CellPos(5000, 0, 0).chunk())).isNull();
        }
    }

    private void awaitClosingOfTheCave() {
        world.tickUntil(() -> world.server().maps().get("cave").storage().isClosed());
    }

    private void tradeAfterEachBackgroundJob() {
        game().inBackground(() -> "done", result -> {
            trade();
            tradeAfterEachBackgroundJob();
        });
    }

    private void trade() {
        Player player = game().player("ann");
        if (player != null) {
            trade(player);
        }
    }

    /** Pays a player, who may be on another map, for a new object in the cave. */
    private void trade(Player player) {
        GameMap cave = game().map("cave");
        cave.edit(
                new Edit.PutObject(MapObject.inCell(cave.newObjectId(), CellPos.ORIGIN, 0, null, new Role.Scenery())));
        player.set(GOLD, player.get(GOLD) + 1);
    }

    /** Returns how many trades are saved. */
    private int assertSavedWhole(String map) {
        try (WorldStore store = stored.openToRead()) {
            ActorState saved = store.player("ann");
            int gold = saved == null ? 0 : GOLD.read(saved.profile().data());
            assertThat(store.map(map).objects()).hasSize(gold);
            return gold;
        }
    }

    private GameWorld game() {
        return world.server().world();
    }
}
