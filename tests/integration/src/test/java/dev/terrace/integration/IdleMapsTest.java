package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.MapCell;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.Player;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.AmbientLight;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Tile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A map that nobody uses is put away, and a game cannot tell. The cases share a world, and each has a map of its own. */
@Timeout(60)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class IdleMapsTest {
    private static final int MAPS = 8;
    private static final CellPos SPAWN = new CellPos(16, 16, 0);
    private static final List<MapObject> OBJECTS = List.of(
            MapObject.inCell(1, new CellPos(18, 16, 0), 0, null, new Role.Wall(0, false)),
            MapObject.inCell(
                            2,
                            new CellPos(3, 4, 0),
                            0,
                            Tile.of("grass1", Tile.FLIP_VERTICAL),
                            new Role.Door(false, null, true))
                    .withName("T\u00fcr")
                    .withProperties(Map.of(
                            "loot",
                            new Property.Group(
                                    "chest", Map.of("odds", new Property.Items(List.of(new Property.Real(-0.0))))))),
            MapObject.inCell(3, new CellPos(5, 5, 0), 0, null, new Role.Npc("guard", 1, 3, 5, false)));

    private WorldFolder folder;
    private SteppedWorld world;

    @BeforeAll
    void start(@TempDir Path path) throws IOException {
        folder = Fields.folder(path, Fields.map("main", 6, 1));
        for (int i = 0; i < MAPS; i++) {
            MemoryMap map = Fields.map("cave" + i, 1, 1);
            map.finish(map.definition(), OBJECTS);
            folder.putMap(map::copyTo);
        }
        Files.writeString(path.resolve("world.toml"), "chunk_memory_mib = 1");
        world = new SteppedWorld(folder, Game.NONE);
    }

    @AfterAll
    void stop() {
        world.close();
    }

    @AfterEach
    void waitUntilAllArePutAway() {
        world.tickUntil(() -> active().isEmpty());
    }

    @Test
    void aServerStartsWithOnlyTheStartMapActiveAndOneCatalogForEqualTiles() {
        world.restart();
        world.tick(20);

        assertThat(active()).extracting(RunningMap::name).containsExactly("main");
        assertThat(cave(0).definition().tiles()).isSameAs(cave(1).definition().tiles());
        assertThat(cave(0).actors()).hasSize(1);
        assertThat(cave(0).objects()).isEqualTo(OBJECTS);
    }

    @Test
    void itsEditsAreKeptAndStored() {
        MapObject added = OBJECTS.get(1).withId(cave(1).newObjectId());
        cave(1).edit(new Edit.PutObject(added));
        cave(1).edit(new Edit.RemoveObject(2));
        cave(1).edit(Fields.mark(1, 1));
        waitUntilAllArePutAway();

        assertThat(cave(1).objects()).containsExactly(OBJECTS.get(0), OBJECTS.get(2), added);
        assertThat(cave(1).objectsNear(new CellPos(3, 4, 0), 1)).containsExactly(added);
        try (WorldStore store = folder.openToRead()) {
            assertThat(store.map("cave1").objects()).isEqualTo(cave(1).objects());
            assertThat(store.map("cave1")
                            .chunk(new ChunkPos(0, 0, 0))
                            .get(0, ChunkPos.cellIndex(1, 1))
                            .tiles())
                    .hasSize(2);
        }
    }

    @Test
    void anInstanceLosesNothingEvenOfAnObjectThatCannotBePacked() {
        GameMap instance = game().openInstance(cave(2));
        MapObject odd = OBJECTS.get(0).withId(9).withName("half \ud83d");
        instance.edit(new Edit.PutObject(odd));
        instance.edit(Fields.mark(1, 1));
        waitUntilAllArePutAway();

        List<MapCell> cells = new ArrayList<>();
        instance.load(new CellPos(1, 1, 0), cells::add);
        world.tickUntil(() -> !cells.isEmpty());
        assertThat(cells.get(0).tiles().get("ground").tiles()).hasSize(2);
        assertThat(instance.object(9)).isEqualTo(odd);
    }

    @Test
    void itsTimersEndOnTimeAndItsLightFades() {
        cave(3).schedule("late", 50, null);
        world.restart();
        long due = game().clockTicks() + cave(3).ticksUntil("late").orElseThrow();
        long early = game().clockTicks() + 10;
        List<String> ended = new ArrayList<>();
        game().on(GameEvent.TimerEnded.class, timer -> ended.add(timer.name() + game().clockTicks()));
        cave(3).schedule("early", 10, null);
        cave(3).setLight(0, AmbientLight.of(0), 40);
        world.tick(60);

        assertThat(ended).containsExactly("early" + early, "late" + due);
        assertThat(world.server().maps().get("cave3").lights().fades().get(0).levelAfter(0))
                .isZero();
        assertThat(active()).extracting(RunningMap::name).doesNotContain("cave3");
    }

    @Test
    void itsSpawnerBringsBackAnNpc() {
        world.tick(30);
        ((Npc) cave(4).actors().get(0)).remove();

        assertThat(world.tickUntil(() -> !cave(4).actors().isEmpty())).isBetween(100, 110);
    }

    @Test
    void eachVisitorMeetsItAsItIsThen() {
        assertThat(cellsWalkedEastOn(cave(5))).isEqualTo(1);
        waitUntilAllArePutAway();
        cave(5).edit(new Edit.PutObject(OBJECTS.get(0).withPlacement(Placement.ofCell(SPAWN.plus(4, 0, 0), 0))));
        waitUntilAllArePutAway();

        assertThat(cellsWalkedEastOn(cave(5))).isEqualTo(3);
    }

    @Test
    void theMapsThatNeedNoChunksLeaveTheirShareToTheOthers() {
        game().maps().forEach(GameMap::objects);
        List<CellPos> cells = IntStream.range(0, 100)
                .mapToObj(i -> new CellPos(i % 10 * 32 - 160, i / 10 * 32 - 160, 0))
                .toList();
        cells.forEach(cell -> game().startMap().load(cell, loaded -> {}));
        world.tick(5);

        assertThat(world.server().maps().chunkBytes()).isGreaterThan((1L << 20) / MAPS);
        assertThat(cells).allMatch(cell -> game().startMap().cell(cell) != null);
    }

    private int cellsWalkedEastOn(GameMap map) {
        SteppedPlayer ann = world.join(ClientOptions.of("ann"));
        Player player = game().player("ann");
        player.teleport(map, SPAWN);
        world.tick(10);
        ann.client().movement().hold(Direction.E);
        world.tick(30);
        int cells = player.position().x() - SPAWN.x();
        ann.client().close();
        return cells;
    }

    private List<RunningMap> active() {
        return world.server().maps().active();
    }

    private GameMap cave(int number) {
        return game().map("cave" + number);
    }

    private GameWorld game() {
        return world.server().world();
    }
}
