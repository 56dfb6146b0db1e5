package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.scenario.internal.stepped.StoreFaults;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.Registration;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.TileStack;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** All that a game does in one tick is saved together, whatever is in memory and however the disk behaves. */
class WholeTickTest {
    private static final DataKey<Integer> GOLD = new DataKey<>("gold", Integer.class, 0, Audience.OWNER);
    private static final int SECOND = ServerLimits.TICKS_PER_SECOND;
    private static final MapObject COIN = MapObject.inCell(1, CellPos.ORIGIN, 0, null, new Role.Scenery());

    @TempDir
    Path folder;

    private final StoreFaults faults = new StoreFaults();
    private final TerraceException badSector = new TerraceException("a bad sector");
    private WorldFolder stored;
    private SteppedWorld world;
    private SteppedPlayer ann;

    @BeforeEach
    void start() {
        stored = Fields.folder(folder, Fields.map("main", 1, 1), Fields.map("cave", 1, 2));
        world = new SteppedWorld(stored, Game.NONE, faults::wrap);
        ann = world.join(ClientOptions.of("ann").asBuilder());
        world.edit(new Edit.PutObject(COIN));
    }

    @AfterEach
    void stop() {
        faults.mend();
        world.close();
    }

    @Test
    void aGameThatEditsAFarCellInEveryTickIsSavedWholeAndOften() {
        game().every(1, this::dig);
        for (int tick = 1; tick <= 3 * SECOND; tick++) {
            world.tick();
            assertThat(savedDigs()).isGreaterThan(tick - SECOND);
        }
    }

    @Test
    void aCleanStopSavesTheFarCellOfTheLastTick() {
        game().after(1, this::dig);
        world.restart();
        assertThat(savedDigs()).isOne();
    }

    @Test
    void aStopThatCannotReadTheFarCellSavesNoHalfAndSaysSo() {
        faults.fail("chunk", badSector);
        dig();
        assertThatThrownBy(world::restart).hasMessageContaining("a chunk that the game has edited cannot be read");
        faults.mend();
        world.crash();
        assertThat(savedDigs()).isZero();
    }

    @Test
    void anOutageOfAnyLengthDelaysTheTickAndDoesNotSplitIt() {
        faults.fail("chunk", badSector);
        faults.fail("mapNames", badSector);
        dig();
        world.tick(2 * ServerLimits.MAX_FAILED_CHUNK_READS * SECOND);
        assertThat(savedDigs()).isZero();
        assertThat(world.server().load().savingFailure()).contains("cannot be read");

        faults.mend();
        world.settle();
        assertThat(savedDigs()).isOne();
        assertThat(world.server().load().savingFailure()).isNull();
    }

    @Test
    void anUnreadableChunkRefusesItsEditsAndTheRestIsSaved() {
        faults.fail("chunk", badSector);
        map().edit(Fields.mark(5000, 0));
        world.tick((ServerLimits.MAX_FAILED_CHUNK_READS + 1) * SECOND);

        world.edit(new Edit.RemoveObject(COIN.id()));
        assertThat(savedObjects("main")).isEmpty();
        assertThatThrownBy(() -> map().edit(Fields.mark(5000, 0))).hasMessageContaining("cannot be read");
        assertThatThrownBy(() -> world.edit(Fields.mark(5000, 0))).hasMessageContaining("cannot be read");

        faults.mend();
        world.tick(2 * SECOND);
        world.edit(Fields.mark(5000, 0));
        assertThat(savedCell("main", 5000, 0).tiles()).hasSize(2);
    }

    @Test
    void aBuildersEditGoesAfterAnEarlierOneOfTheGameThatWaitsForAnotherChunk() {
        map().edit(new Edit.SetCells(List.of(cell(0, 0, 1), cell(5000, 0, 1))));
        faults.fail("chunk", badSector);
        map().edit(new Edit.SetCells(List.of(cell(0, 0, 2), cell(6000, 0, 2))));
        ann.client().edit(UUID.randomUUID(), new Edit.SetCells(List.of(cell(0, 0, 3))));
        world.tick(5);
        faults.mend();
        world.settle();
        assertThat(savedCell("main", 0, 0)).isEqualTo(Fields.grass(3));
        assertThat(savedCell("main", 6000, 0)).isEqualTo(Fields.grass(2));
    }

    @Test
    void aLayerThatIsRemovedAndAddedAgainInOneTickHoldsOnlyWhatCameAfter() {
        Level level = map().definition().level(0);
        map().edit(new Edit.SetCells(List.of(cell(0, 0, 1), cell(5000, 0, 1))));
        map().edit(new Edit.RemoveLayer(0, 0));
        map().edit(new Edit.PutLevel(level));
        map().edit(new Edit.SetCells(List.of(cell(1, 0, 2))));
        running().edits().submit("builder", UUID.randomUUID(), new Edit.SetCeiling(0), refusal -> {});
        world.tickUntil(() -> savedObjects("main").isEmpty());

        assertThat(List.of(savedCell("main", 0, 0), savedCell("main", 5000, 0), savedCell("main", -1, 0)))
                .containsOnly(TileStack.EMPTY);
        assertThat(savedCell("main", 1, 0)).isEqualTo(Fields.grass(2));
        world.settle();
        assertThat(Heard.cell(ann, 0, 0, 0) + Heard.cell(ann, 1, 0, 0)).isEqualTo("grass2");
    }

    @Test
    void whatIsGrantedAfterTheSimulationHasRunIsSavedWithItsPrice() {
        game().on(GameEvent.Moved.class, moved -> {
            player().set(GOLD, -1);
            player().grantFlight("wings");
            player().teleport(game().map("cave"), CellPos.ORIGIN);
        });
        world.tick();
        ann.client().commands().step(Direction.E, StopRule.NONE);
        // A builder's edit has the tick of the step committed at once.
        running().edits().submit("builder", UUID.randomUUID(), new Edit.SetCeiling(0), refusal -> {});
        world.tick();
        assertThat(GOLD.read(savedPlayer().profile().data())).isEqualTo(-1);
        assertThat(savedPlayer().flightSources()).containsKey("wings");
        assertThat(savedPlayer().map()).isEqualTo("cave");
    }

    @Test
    void aFullDiskRefusesNoneOfTheGamesEdits() {
        faults.fillDisk();
        dig();
        world.tick(2 * SECOND);
        assertThat(world.server().load().savingFailure()).isNotNull();
        for (int i = 0; i < ServerLimits.MAX_WAITING_EDITS + 1; i++) {
            map().edit(Fields.mark(-5000, i % 32));
        }
        dig();
        map().edit(new Edit.RemoveObject(COIN.id()));

        faults.mend();
        world.tick(2 * SECOND);
        assertThat(savedDigs()).isEqualTo(2);
        assertThat(savedObjects("main")).isEmpty();
    }

    @Test
    void tooMuchThatIsUnsavedPausesTheGameUntilTheDiskIsBack() {
        faults.fillDisk();
        int[] runs = {0};
        Registration litter = game().every(1, () -> {
            runs[0]++;
            for (int i = 0; i < 4096; i++) {
                map().edit(new Edit.RemoveObject(map().newObjectId()));
            }
        });
        world.tickUntil(() -> ann.client().endReason() != null);
        int runsBeforeThePause = runs[0];
        world.tick(SECOND);
        assertThat(runs[0]).isEqualTo(runsBeforeThePause);
        assertThat(ann.client().endReason()).contains("is paused until it can");

        faults.mend();
        world.tickUntil(() -> runs[0] > runsBeforeThePause);
        litter.cancel();
        assertThat(world.join(ClientOptions.of("bob")).client().endReason()).isNull();
    }

    @Test
    void oneTickMayNotFillTheMemoryWithFarEdits() {
        faults.fail("chunk", badSector);
        Edit wide = new Edit.SetCells(
                IntStream.range(0, 16).mapToObj(i -> cell(5000 + 32 * i, 0, 1)).toList());
        assertThatThrownBy(() -> Stream.generate(() -> wide).forEach(map()::edit))
                .hasMessageContaining("spread them over several ticks");
        // Crashing saves this test from applying them all.
        world.crash();
    }

    @Test
    void anErrorFromACommitIsAFailureThatPasses() {
        faults.fail("commit", new OutOfMemoryError("no room for the rows"));
        dig();
        world.tick(SECOND);
        assertThat(world.server().load().savingFailure()).contains("no room for the rows");
        faults.mend();
        world.tick(2 * SECOND);
        assertThat(savedDigs()).isOne();
    }

    /** Pays ann for a hole in a chunk that was never in memory. */
    private void dig() {
        int gold = player().get(GOLD) + 1;
        player().set(GOLD, gold);
        map().edit(Fields.mark(holeX(gold), 0));
    }

    /** How often ann was paid on disk, which must be for just the holes that are on disk. */
    private int savedDigs() {
        int gold = GOLD.read(savedPlayer().profile().data());
        assertThat(gold == 0 || !savedCell("main", holeX(gold), 0).isEmpty())
                .as("hole %d is saved with its pay", gold)
                .isTrue();
        assertThat(savedCell("main", holeX(gold + 1), 0)).isEqualTo(TileStack.EMPTY);
        return gold;
    }

    private static int holeX(int number) {
        return 10_000 + number * ChunkPos.SIDE_CELLS;
    }

    private static Edit.Cell cell(int x, int y, int kind) {
        return new Edit.Cell(new CellPos(x, y, 0), 0, Fields.grass(kind));
    }

    private TileStack savedCell(String map, int x, int y) {
        CellPos pos = new CellPos(x, y, 0);
        return saved(store -> store.map(map).chunk(pos.chunk()).get(0, pos.indexInChunk()));
    }

    private List<MapObject> savedObjects(String map) {
        return saved(store -> store.map(map).objects());
    }

    private ActorState savedPlayer() {
        return saved(store -> store.player("ann"));
    }

    private <T> T saved(Function<WorldStore, T> read) {
        try (WorldStore store = stored.openToRead()) {
            return read.apply(store);
        }
    }

    private GameWorld game() {
        return world.server().world();
    }

    private GameMap map() {
        return game().map("main");
    }

    private RunningMap running() {
        return world.server().maps().get("main");
    }

    private Player player() {
        return game().player("ann");
    }
}
