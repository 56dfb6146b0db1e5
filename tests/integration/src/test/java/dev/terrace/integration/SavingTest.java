package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.scenario.internal.stepped.StoreFaults;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.ContentHash;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavingTest {
    @TempDir
    Path folder;

    private final StoreFaults faults = new StoreFaults();
    private boolean diskHangs;

    @Test
    void cellsAroundChunkBordersSurviveARestart() {
        List<Integer> edges = List.of(-33, -32, -1, 0, 31, 32);
        try (SteppedWorld world = Fields.world(folder, 1)) {
            edges.forEach(x -> edges.forEach(y -> world.edit(Fields.mark(x, y))));
            world.restart();
            SteppedPlayer a = world.connect(ClientOptions.of("a"));
            a.client().camera().follow(96);
            world.settle();

            for (int x = -40; x < 40; x++) {
                for (int y = -40; y < 40; y++) {
                    assertThat(Heard.cell(a, x, y, 0).equals("grass0 grass1"))
                            .isEqualTo(edges.contains(x) && edges.contains(y));
                }
            }
        }
    }

    @Test
    void playsAtTheEdgeOfTheCoordinates() {
        int edge = WorldLimits.MAX_COORDINATE_CELLS;
        try (SteppedWorld world = Fields.world(folder, 1)) {
            world.edit(Fields.mark(edge, -edge));
            SteppedPlayer a = world.join(ClientOptions.of("a"));
            world.change("a", new ActorChange.Teleport(new CellPos(edge, -edge, 0)));
            world.settle();
            int step = a.client().commands().step(Direction.NE, StopRule.NONE);
            world.settle();

            assertThat(a.outcomeOf(step)).isEqualTo("blocked");
            assertThat(Heard.cell(a, edge, -edge, 0)).isEqualTo("grass0 grass1");
        }
    }

    @Test
    void anEditThatIsSentAgainAppliesOnceEvenAfterARestart() {
        try (SteppedWorld world = Fields.world(folder, 1)) {
            UUID id = UUID.randomUUID();
            world.join(ClientOptions.of("b").asBuilder()).client().edit(id, Fields.mark(0, 0));
            world.settle();
            world.edit(Edit.setCell(CellPos.ORIGIN, 0, Fields.grass(7)));
            world.restart();
            SteppedPlayer builder = world.join(ClientOptions.of("b").asBuilder());
            builder.client().edit(id, Fields.mark(0, 0));
            world.settle();

            assertThat(builder.outcomeOf(id)).isEqualTo("ok");
            assertThat(Heard.cell(builder, 0, 0, 0)).isEqualTo("grass7");
        }
    }

    @Test
    void theGamesEditDoesNotWaitBehindABuildersThatWaitsForAChunk() {
        try (SteppedWorld world = Fields.world(folder, 1)) {
            MapObject coin = MapObject.inCell(1, CellPos.ORIGIN, 0, null, new Role.Scenery());
            world.edit(new Edit.PutObject(coin));
            for (Edit edit : List.of(Fields.mark(5000, 0), new Edit.RemoveObject(2))) {
                world.server().maps().start().edits().submit("builder", UUID.randomUUID(), edit, refusal -> {});
            }

            GameMap map = world.server().world().startMap();
            map.edit(new Edit.RemoveObject(coin.id()));

            assertThat(map.objects()).isEmpty();
        }
    }

    @Test
    void aJourneyThatIsCutShortEndsAtItsGoalWithAllThatWasGranted() {
        WorldFolder maps = Fields.folder(folder, Fields.map("main", 1, 1), Fields.map("cave", 1, 2));
        try (SteppedWorld world = new SteppedWorld(maps, Game.NONE)) {
            SteppedPlayer dropper = world.join(ClientOptions.of("a"));
            GameWorld game = world.server().world();
            Player player = game.player("a");
            player.teleport(game.map("cave"), CellPos.ORIGIN);
            player.grantFlight("wings");
            dropper.cutLink().run();
            world.tick(2);
            world.restart();
        }
        try (WorldStore store = maps.openToRead()) {
            assertThat(store.player("a").map()).isEqualTo("cave");
            assertThat(store.player("a").flightSources()).containsKey("wings");
        }
    }

    @Test
    void anEditThatArrivesAfterItsBuilderHasLeftTheMapIsRefused() {
        try (SteppedWorld world = new SteppedWorld(
                Fields.folder(folder, Fields.map("main", 1, 1), Fields.map("cave", 1, 2)), Game.NONE)) {
            SteppedPlayer builder = world.join(ClientOptions.of("b").asBuilder().withLink(4, Integer.MAX_VALUE));
            GameWorld game = world.server().world();
            UUID id = UUID.randomUUID();
            builder.client().edit(id, Fields.mark(0, 0));
            game.player("b").teleport(game.map("cave"), CellPos.ORIGIN);
            world.settle();

            assertThat(builder.outcomeOf(id)).contains("no longer on the map");
            assertThat(Heard.cell(builder, 0, 0, 0)).isNotEqualTo("grass0 grass1");
        }
    }

    @Test
    void aPlayerMayNotEditAndABadEditChangesNothing() {
        try (SteppedWorld world = Fields.world(folder, 1)) {
            SteppedPlayer player = world.join(ClientOptions.of("a"));
            SteppedPlayer builder = world.join(ClientOptions.of("b").asBuilder());
            String before = Heard.cell(player, 0, 0, 0);
            UUID id = UUID.randomUUID();
            player.client().edit(id, Fields.mark(0, 0));
            builder.client()
                    .edit(
                            id,
                            new Edit.SetCells(List.of(
                                    new Edit.Cell(CellPos.ORIGIN, 0, TileStack.EMPTY),
                                    new Edit.Cell(new CellPos(1, 0, 0), 0, TileStack.of("lava")))));
            world.settle();

            assertThat(player.outcomeOf(id)).isEqualTo("only a builder may edit");
            assertThat(builder.outcomeOf(id)).isEqualTo("map main has no tile type named lava");
            assertThat(Heard.cell(player, 0, 0, 0)).isEqualTo(before);
        }
    }

    @Test
    void whileTheDiskIsFullPlayersAreToldEditsAreRefusedAndNothingIsLost() {
        WorldFolder stored = Fields.folder(folder, Fields.map("main", 1, 1));
        try (SteppedWorld world = new SteppedWorld(stored, Game.NONE, faults::wrap)) {
            SteppedPlayer builder = world.join(ClientOptions.of("b").asBuilder());
            world.tick(20);
            faults.fillDisk();
            UUID kept = UUID.randomUUID();
            UUID refused = UUID.randomUUID();
            builder.client().edit(kept, Fields.mark(0, 0));
            builder.client().commands().step(Direction.E, StopRule.NONE);
            world.tick(30);
            builder.client().edit(refused, Fields.mark(1, 0));
            world.tick(2);

            assertThat(builder.outcomeOf(kept)).isNull();
            assertThat(builder.outcomeOf(refused)).isEqualTo("the world cannot be saved: the disk is full");
            assertThat(builder.notices()).containsExactly("The server cannot save your progress. It keeps trying.");
            assertThat(onDisk(stored)).isEqualTo("16 16 0 with 1 tiles");
            assertThat(world.join(ClientOptions.of("latecomer")).notices()).isEqualTo(builder.notices());

            faults.mend();
            world.tickUntil(() -> builder.outcomeOf(kept) != null);
            assertThat(builder.notices()).last().isEqualTo("Your progress is saved again.");
            assertThat(onDisk(stored)).isEqualTo("17 16 0 with 2 tiles");
        }
    }

    @Test
    void aDiskThatHangsCountsAsFailingUntilItAnswers() {
        WorldFolder stored = Fields.folder(folder, Fields.map("main", 1, 1));
        Queue<Runnable> hanging = new ArrayDeque<>();
        Executor disk = work -> {
            hanging.add(work);
            while (!diskHangs && !hanging.isEmpty()) {
                hanging.remove().run();
            }
        };
        try (SteppedWorld world = new SteppedWorld(stored, Game.NONE, store -> store, disk)) {
            SteppedPlayer builder = world.join(ClientOptions.of("b").asBuilder());
            UUID kept = UUID.randomUUID();
            UUID refused = UUID.randomUUID();
            diskHangs = true;
            builder.client().edit(kept, Fields.mark(0, 0));
            world.tick((ServerLimits.STALLED_COMMIT_SECONDS + 1) * ServerLimits.TICKS_PER_SECOND);
            builder.client().edit(refused, Fields.mark(1, 0));
            world.tick(2);
            String meanwhile = world.server().load().savingFailure();
            diskHangs = false;
            disk.execute(() -> {});
            world.settle();

            assertThat(meanwhile).isEqualTo("a commit has not ended after 5 seconds");
            assertThat(builder.outcomeOf(refused)).endsWith(meanwhile);
            assertThat(builder.outcomeOf(kept)).isEqualTo("ok");
            assertThat(world.server().load().savingFailure()).isNull();
        }
    }

    @Test
    void aDamagedChunkIsClosedAndKeptAsItIs() {
        WorldFolder stored = Fields.folder(folder, Fields.map("main", 1, 1));
        ChunkPos west = new ChunkPos(-1, 0, 0);
        try (WorldStore store = stored.open()) {
            store.commit(0, List.of(new Write.Tiles("main", west, new PackedChunk(new ContentHash(1, 2), new byte[] {3
            }))));
        }
        try (SteppedWorld world = new SteppedWorld(stored, Game.NONE)) {
            SteppedPlayer a = world.join(ClientOptions.of("a"));
            world.change("a", new ActorChange.Teleport(CellPos.ORIGIN));
            world.settle();
            int step = a.client().commands().step(Direction.W, StopRule.NONE);
            world.settle();

            assertThat(a.outcomeOf(step)).isEqualTo("blocked");
            assertThatThrownBy(() -> world.edit(Fields.mark(-1, 0))).hasMessageContaining("chunk -1 0 0 is damaged");
        }
        try (WorldStore store = stored.openToRead()) {
            assertThat(store.chunk("main", west).body()).containsExactly(3);
        }
    }

    @Test
    void aPortalTakesAPlayerToAnotherMapWhereItIsSaved() {
        MemoryMap cave = Fields.map("cave", 1, 2);
        try (SteppedWorld world = new SteppedWorld(Fields.folder(folder, Fields.map("main", 1, 1), cave), Game.NONE)) {
            CellPos target = new CellPos(-5, 7, 0);
            world.edit(new Edit.PutObject(
                    MapObject.inCell(1, new CellPos(17, 16, 0), 0, null, new Role.Portal("cave", target))));
            SteppedPlayer a = world.join(ClientOptions.of("a"));
            SteppedPlayer stays = world.join(ClientOptions.of("b"));
            a.client().commands().step(Direction.E, StopRule.NONE);
            world.settle();

            assertThat(a.client().map().name()).isEqualTo("cave");
            assertThat(Heard.chunk(a, target.chunk())).isEqualTo(cave.chunk(target.chunk()));
            assertThat(a.client().actors().all()).hasSize(1);
            assertThat(stays.client().actors().named("a")).isNull();
            world.restart();
            SteppedPlayer back = world.join(ClientOptions.of("a"));
            assertThat(back.client().map().name() + " " + back.self().position())
                    .isEqualTo("cave -5 7 0");
        }
    }

    @Test
    void anActionThatWasAimedOnOneMapHitsNothingOnTheNext() {
        WorldFolder stored = Fields.folder(folder, Fields.map("main", 1, 1), Fields.map("cave", 1, 2));
        try (SteppedWorld world = new SteppedWorld(stored, Game.NONE)) {
            GameWorld game = world.server().world();
            MapObject thing = MapObject.inCell(1, new CellPos(17, 16, 0), 0, Tile.of("grass1"), new Role.Scenery());
            game.maps().forEach(map -> map.edit(new Edit.PutObject(thing)));
            SteppedPlayer a = world.join(ClientOptions.of("a"));
            MapObject aimedAt = a.client().map().objects().all().get(0);
            game.player("a").teleport(game.map("cave"), new CellPos(16, 16, 0));
            world.settle();

            int pickUp = a.client().commands().act(ActionType.PICK_UP, aimedAt);
            world.settle();

            assertThat(a.client().map().objects().all()).hasSize(1);
            assertThat(a.outcomeOf(pickUp)).isEqualTo("not_visible");
        }
    }

    private static String onDisk(WorldFolder stored) {
        try (WorldStore store = stored.openToRead()) {
            int tiles = store.map("main")
                    .chunk(CellPos.ORIGIN.chunk())
                    .get(0, 0)
                    .tiles()
                    .size();
            return store.player("b").position() + " with " + tiles + " tiles";
        }
    }
}
