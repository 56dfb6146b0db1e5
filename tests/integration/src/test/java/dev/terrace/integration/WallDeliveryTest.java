package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameMap;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.internal.wall.WallCell;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Policy;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.map.WallSettings;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Tile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WallDeliveryTest {
    private static final int UNIT = Point.SUBUNITS_PER_UNIT;
    private static final CellPos START = new CellPos(4, 4, 0);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"OPEN, 5", "RADIUS, 1"})
    void cellsArriveNearestFirstAtTheLevelsRate(Fog fog, int perTick) {
        List<MapObject> posts = IntStream.range(0, 400)
                .mapToObj(i -> post(i + 1, i % 20 * 256 + 10, i / 20 * 256 + 10))
                .toList();
        try (SteppedWorld world = arena("a", fog, WallSettings.DEFAULT, posts)) {
            SteppedPlayer a = world.connect(ClientOptions.of("a"));
            List<Long> perTickCounts = new ArrayList<>();
            for (int tick = 0; tick < 120; tick++) {
                long before = a.client().traffic().wallCells();
                world.tick();
                perTickCounts.add(a.client().traffic().wallCells() - before);
            }

            List<Wire.Address> order = Heard.bulk(a).stream()
                    .filter(Wire.Bulk::hasWallCell)
                    .map(bulk -> bulk.getWallCell().getAt())
                    .toList();
            assertThat(order)
                    .isSortedAccordingTo(
                            Comparator.comparingDouble(at -> distanceUnits(at.getX(), at.getY(), 256, START)));
            assertThat(order)
                    .hasSize(
                            fog == Fog.OPEN
                                    ? 400
                                    : (int) IntStream.range(0, 400)
                                            .filter(i -> distanceUnits(i % 20, i / 20, 256, START) <= 1000)
                                            .count());
            // The stream is cut anywhere, so in the first ticks a cell may end in the tick after it began.
            assertThat(perTickCounts.stream().filter(count -> count > 0).skip(5).limit(10))
                    .hasSize(10)
                    .containsOnly((long) perTick);
        }
    }

    @Test
    void crowdedCellsBeyondTheViewComeSlowlyAndHoldUpNoNearOne() {
        int farUnits = 16_384;
        List<MapObject> posts = new ArrayList<>();
        for (int i = 0; i < 10 * 100; i++) {
            int cell = i / 100;
            int left = cell % 5 * 512 + (cell < 5 ? 0 : farUnits);
            posts.add(post(i + 1, left + i % 10 * 40 + 10, 512 + i / 10 % 10 * 40 + 10));
        }
        try (SteppedWorld world = arena("a", Fog.OPEN, new WallSettings(512, 2, false), posts)) {
            List<List<Integer>> counts = new ArrayList<>();
            for (String name : List.of("first", "second")) {
                SteppedPlayer player = world.connect(ClientOptions.of(name));
                world.tickUntil(() -> player.client().traffic().wallCells() >= 5);
                counts.add(IntStream.range(0, 15)
                        .mapToObj(tick -> {
                            world.tick();
                            return (int) player.client().traffic().wallCells();
                        })
                        .toList());
            }
            assertThat(counts.get(0).get(4))
                    .as("at two a tick all would have come")
                    .isLessThan(10);
            assertThat(counts.get(0)).endsWith(10);
            assertThat(counts.get(1)).as("though all have been cut by now").isEqualTo(counts.get(0));

            SteppedPlayer third = world.connect(ClientOptions.of("third"));
            world.tickUntil(() -> third.client().traffic().wallCells() > 5);
            GameMap map = world.server().world().startMap();
            map.edit(new Edit.PutObject(post(5000, 300, 300)));
            assertThat(world.tickUntil(() -> third.client().map().walls().on(0).covers(310 * UNIT, 310 * UNIT)))
                    .isLessThanOrEqualTo(3);
            assertThat(third.client().map().walls().cells(0)).hasSizeLessThan(11);

            map.edit(new Edit.RemoveObject(posts.size()));
            world.settle();
            assertThatItHolds(WallIndex.of(map.definition().level(0), map.objects()), third, Fog.OPEN);
        }
    }

    @Test
    void wallsOutsideTheScopeChangeNoByte() {
        List<List<Wire.ServerMessage>> heard = new ArrayList<>();
        for (int farWalls : List.of(0, 30)) {
            List<MapObject> walls = new ArrayList<>(IntStream.range(0, farWalls)
                    .mapToObj(i -> post(i + 1, 1290 + 100 * i, 40))
                    .toList());
            walls.add(post(farWalls + 1, 300, 300));
            try (SteppedWorld world = arena("far" + farWalls, Fog.RADIUS, WallSettings.DEFAULT, walls)) {
                SteppedPlayer a = world.join(ClientOptions.of("a"));
                world.edit(new Edit.PutObject(post(100, 2000 + farWalls, 2000)));
                world.edit(new Edit.PutObject(post(101 + farWalls, 600, 600)));
                heard.add(Heard.messages(a).stream()
                        .map(message -> message.toBuilder()
                                .clearWelcome()
                                .clearKeyRequest()
                                .build())
                        .toList());
                assertThat(a.client().traffic().wallCells()).isEqualTo(2);
            }
        }

        assertThat(heard.get(1)).isEqualTo(heard.get(0));
    }

    @Test
    void aKnownCellIsSentAgainOnlyIfItChangedAndOnlyOnceItIsInScope() {
        try (SteppedWorld world =
                arena("a", Fog.RADIUS, WallSettings.DEFAULT, List.of(post(1, 300, 300), post(2, 600, 300)))) {
            SteppedPlayer a = world.join(ClientOptions.of("a"));
            world.edit(new Edit.PutObject(post(1, 300, 300).withName("the same shape")));
            teleport(world, "a", new CellPos(120, 120, 0));
            world.edit(new Edit.RemoveObject(2));
            assertThat(a.client().map().walls().cells(0)).hasSize(2);
            assertThat(a.client().traffic().wallCells()).isEqualTo(2);

            teleport(world, "a", START);
            assertThat(a.client().map().walls().cells(0))
                    .singleElement()
                    .extracting(WallCell::x)
                    .isEqualTo(1);
            assertThat(a.client().traffic().wallCells()).isEqualTo(3);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aTeamSharesItsScopeIfTheLevelSaysSo(boolean shared) {
        try (SteppedWorld world =
                arena("a", Fog.RADIUS, new WallSettings(0, 0, shared), List.of(post(1, 4000, 4000)))) {
            List<SteppedPlayer> players = Stream.of("mate", "rival", "scout")
                    .map(name -> world.join(ClientOptions.of(name)))
                    .toList();
            world.server()
                    .world()
                    .players()
                    .forEach(player -> player.setTeam(player.name().equals("rival") ? "blue" : "red"));
            teleport(world, "scout", new CellPos(120, 120, 0));

            assertThat(players)
                    .extracting(player -> player.client().map().walls().cells(0).size())
                    .containsExactly(shared ? 1 : 0, 0, 1);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void afterRandomEditsAndMovesEveryClientHasTheServersCellsForItsScope(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Fog fog = seed % 3 == 0 ? Fog.OPEN : Fog.RADIUS;
        try (SteppedWorld world = arena("a", fog, WallSettings.DEFAULT, List.of())) {
            List<SteppedPlayer> players = List.of(
                    world.join(ClientOptions.of("a")),
                    world.join(ClientOptions.of("b").withLink(2, 200)));
            GameMap map = world.server().world().startMap();
            for (int i = 0; i < 120; i++) {
                int id = 1 + random.nextInt(12);
                switch (random.nextInt(12)) {
                    case 0, 1 -> map.edit(new Edit.RemoveObject(id));
                    case 2, 3, 4 ->
                        world.server()
                                .world()
                                .player(random.nextBoolean() ? "a" : "b")
                                .teleport(new CellPos(random.nextInt(100), random.nextInt(100), 0));
                    case 5 ->
                        map.edit(new Edit.PutLevel(map.definition()
                                .level(0)
                                .withWalls(new WallSettings(256 << random.nextInt(3), 0, false))));
                    default ->
                        map.edit(new Edit.PutObject(wall(
                                id,
                                random.nextInt(3000),
                                random.nextInt(3000),
                                random.nextInt(-900, 900),
                                random.nextInt(-900, 900))));
                }
                world.tick(random.nextInt(4));
                if (i % 20 == 19) {
                    world.settle();
                    WallIndex truth = WallIndex.of(map.definition().level(0), map.objects());
                    players.forEach(player -> assertThatItHolds(truth, player, fog));
                }
            }
        }
    }

    @Test
    void aClickFindsItsWayRoundAWall() {
        try (SteppedWorld world = arena("a", Fog.OPEN, WallSettings.DEFAULT, List.of(wall(1, 256, 0, 0, 500)))) {
            SteppedPlayer a = world.join(ClientOptions.of("a"));
            assertThat(a.client().movement().walkTo(12, 4)).isTrue();
            world.settle();

            assertThat(a.self().position()).isEqualTo(new CellPos(12, 4, 0));
        }
    }

    private static void assertThatItHolds(WallIndex truth, SteppedPlayer player, Fog fog) {
        int side = truth.grid().sideUnits();
        Predicate<WallCell> inScope = cell -> fog == Fog.OPEN
                || distanceUnits(cell.x(), cell.y(), side, player.self().position()) <= Math.max(1000, 1.5 * side);
        assertThat(player.client().map().walls().cells(0).stream().filter(inScope))
                .containsExactlyInAnyOrderElementsOf(
                        truth.cells().stream().filter(inScope).toList());
    }

    private static double distanceUnits(int column, int row, int side, CellPos from) {
        double x = from.x() * 32 + 16;
        double y = from.y() * 32 + 16;
        return Math.hypot(
                x - Math.max(column * side, Math.min(x, (column + 1) * side)),
                y - Math.max(row * side, Math.min(y, (row + 1) * side)));
    }

    private static void teleport(SteppedWorld world, String name, CellPos to) {
        world.server().world().player(name).teleport(to);
        world.settle();
    }

    private static MapObject post(int id, int xUnits, int yUnits) {
        return wall(id, xUnits + 10, yUnits, 0, 20);
    }

    static MapObject wall(int id, long xUnits, long yUnits, long dxUnits, long dyUnits) {
        Shape spine = new Shape.Outline(List.of(Point.ZERO, new Point(dxUnits * UNIT, dyUnits * UNIT)), false);
        Placement placement = new Placement(0, 0, new Point(xUnits * UNIT, yUnits * UNIT), spine, 0);
        return new MapObject(id, "", "", placement, null, true, new Role.Wall(20, false), Map.of());
    }

    /** 160 cells square, with a fill tile for a floor. */
    static MemoryMap arenaMap(Fog fog, WallSettings settings, List<MapObject> walls) {
        MemoryMap map = Fields.map("main", 0, 1);
        Level level = map.definition()
                .level(0)
                .withExtent(new Extent.Bounded(new CellBox(0, 0, 159, 159)))
                .withFill(Tile.of("grass0"))
                .withPolicy(Policy.DEFAULT.withFog(fog))
                .withWalls(settings);
        map.finish(map.definition().withLevel(level).withSpawn(START), walls);
        return map;
    }

    private SteppedWorld arena(String name, Fog fog, WallSettings settings, List<MapObject> walls) {
        return new SteppedWorld(Fields.folder(folder.resolve(name), arenaMap(fog, settings, walls)), Game.NONE);
    }
}
