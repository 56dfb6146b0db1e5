package dev.terrace.integration;

import static dev.terrace.integration.TwinWorlds.assertSameBytes;
import static dev.terrace.integration.TwinWorlds.changeLevel;
import static dev.terrace.integration.TwinWorlds.game;
import static dev.terrace.integration.TwinWorlds.put;
import static dev.terrace.integration.TwinWorlds.rows;
import static dev.terrace.integration.TwinWorlds.wall;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.ScenarioWorld;
import dev.terrace.sim.internal.MapSimulation;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.wall.WallCell;
import dev.terrace.world.internal.wall.WallCells;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.internal.wall.WallPatches;
import dev.terrace.world.internal.wall.WallPolygon;
import dev.terrace.world.map.WallSettings;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HiddenWallsTest {
    private static final String YARD = "level 0 sight\n" + rows('.', 12, 12);

    /** A piece of wall in one patch, with the plain rule for seeing it, which tries a line to each sample of each face. */
    private record Piece(Point origin, WallPolygon polygon) {
        static List<Piece> allOf(WallIndex walls) {
            List<Piece> pieces = new ArrayList<>();
            int side = WallPatches.perSide(walls.grid());
            for (WallCell cell : walls.cells()) {
                for (int i = 0; i < side * side; i++) {
                    walls.patches(cell.key())
                            .at(i % side, i / side)
                            .forEach(polygon -> pieces.add(new Piece(cell.origin(), polygon)));
                }
            }
            return pieces;
        }

        boolean isSeenBy(SimActor observer, MapSimulation simulation) {
            return IntStream.range(0, polygon.size())
                    .boxed()
                    .flatMap(face -> samplesOf(face, observer.motion().centre()))
                    .anyMatch(sample -> simulation.seesPoint(observer, sample, 0));
        }

        private Stream<Point> samplesOf(int face, Point eye) {
            Point start = origin.plus(new Point(polygon.x(face), polygon.y(face)));
            double dx = polygon.x(polygon.next(face)) - polygon.x(face);
            double dy = polygon.y(polygon.next(face)) - polygon.y(face);
            double eyeX = (double) (eye.x() - start.x());
            double eyeY = (double) (eye.y() - start.y());
            double nearest = Math.max(0, Math.min(1, (eyeX * dx + eyeY * dy) / (dx * dx + dy * dy)));
            double off = 4 / Math.hypot(dx, dy);
            return eyeX * dy <= eyeY * dx
                    ? Stream.empty()
                    : Stream.of(nearest, 0.05, 0.5, 0.95)
                            .map(along -> start.plus(
                                    new Point(Math.round(along * dx + off * dy), Math.round(along * dy - off * dx))));
        }
    }

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {32, 100, 256, 1024})
    void wallsInARoomOfPolygonWallsChangeNoByte(int cellUnits) {
        assertSameBytes(folder, YARD, (stage, withSecret) -> {
            changeLevel(stage, 0, level -> level.withWalls(new WallSettings(cellUnits, 0, false)));
            put(stage, wall(1, 0, 100, 100, 230, 100, 230, 230, 100, 230, 100, 100));
            if (withSecret) {
                // It shares its tiles with the room's west wall.
                put(stage, wall(2, 0, 110, 120, 110, 200));
            }
            stage.play("join o 1 1 0\nteleport o 2 5 0\no step e -> blocked\nteleport o 9 9 0");
            if (withSecret) {
                put(stage, wall(2, 0, 120, 150, 220, 180));
            }
            stage.play("teleport o 5 1 0");
            assertThat(stage.client("o").map().walls().on(0).covers(99 * 256, 170 * 256))
                    .isTrue();
        });
    }

    @Test
    void wallsInARoomOfTilesOrInACoveredCellarChangeNoByte() {
        String house = "level -1 sight\n" + rows('.', 6, 3) + "level 0 sight\n ..###.\n ..#.#.\n ..###.\n";
        assertSameBytes(folder, house + "spawn 0 0 0", (stage, withSecret) -> {
            stage.play("join o 0 0 0");
            if (withSecret) {
                put(stage, wall(1, 0, 80, 48, 120, 48));
                put(stage, wall(2, -1, 0, 20, 150, 20));
                stage.world().edit(new Edit.RemoveObject(1));
            }
            stage.play("o step se -> ok");
        });
    }

    @Test
    void aGateStaysAsItWasSeenUntilItsPlaceIsSeenAgain() {
        try (ScenarioWorld stage =
                Scenario.parse("gate", "level 0 sight\n ./....\njoin o 0 0 0").stageIn(folder)) {
            put(stage, wall(1, 0, 128, 0, 128, 32));
            WallCells known = stage.client("o").map().walls().on(0);
            stage.play("set 1 0 0 +");
            stage.world().edit(new Edit.RemoveObject(1));
            assertThat(known.covers(127 * 256, 16 * 256)).isTrue();

            stage.play("set 1 0 0 /");
            assertThat(stage.client("o").map().walls().cells(0)).isEmpty();
        }
    }

    @Test
    void aPlayerWhoArrivesInsideARememberedWallLearnsThatItIsGone() {
        try (ScenarioWorld stage =
                Scenario.parse("gate", "level 0 sight\n ./....\njoin o 0 0 0").stageIn(folder)) {
            put(stage, wall(1, 0, 144, 8, 144, 24));
            stage.play("set 1 0 0 +");
            stage.world().edit(new Edit.RemoveObject(1));
            assertThat(stage.client("o").map().walls().on(0).covers(143 * 256, 17 * 256))
                    .isTrue();

            stage.play("teleport o 4 0 0");

            assertThat(stage.client("o").map().walls().cells(0)).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aPlayerHasEveryWallThatStopsItsNextStep(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        try (ScenarioWorld stage =
                Scenario.parse("maze", YARD + "set 5 5 0 %\nset 6 5 0 %").stageIn(folder)) {
            for (int id = 1; id <= 10; id++) {
                put(stage, wall(id, 0, random.ints(4, 40, 384).toArray()));
            }
            stage.play("join o 0 0 0");
            WallIndex truth = stage.world().server().maps().start().simulation().walls(0);
            int blockedSteps = 0;
            for (int i = 0; i < 30; i++) {
                stage.play("teleport o " + random.nextInt(1, 11) + " " + random.nextInt(1, 11) + " 0");
                RemoteActor self = stage.online("o").self();
                WallCells known = stage.client("o").map().walls().on(0);
                for (Direction way : Direction.ALL) {
                    Point from = self.centre();
                    Point to = Point.centreOf(self.x() + way.dx(), self.y() + way.dy());
                    boolean blocked = truth.meets(from.x(), from.y(), to.x(), to.y(), false);
                    blockedSteps += blocked ? 1 : 0;
                    assertThat(known.meets(from.x(), from.y(), to.x(), to.y(), false))
                            .as("from %s %s", self.position(), way)
                            .isEqualTo(blocked);
                }
            }
            assertThat(blockedSteps).isPositive();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 512})
    void aPlayerHasJustThePiecesThatThePlainRuleShows(int cellUnits) {
        SplittableRandom random = new SplittableRandom(cellUnits);
        try (ScenarioWorld stage =
                Scenario.parse("town", "level 0 sight\n" + rows('.', 32, 32)).stageIn(folder)) {
            changeLevel(stage, 0, level -> level.withWalls(new WallSettings(cellUnits, 0, false)));
            for (int id = 1; id <= 16; id++) {
                int x = random.nextInt(200, 900);
                int y = random.nextInt(200, 900);
                put(stage, wall(id, 0, x, y, x + random.nextInt(-128, 128), y + random.nextInt(-128, 128)));
            }
            stage.play("join o 0 0 0");
            MapSimulation simulation = stage.world().server().maps().start().simulation();
            SimActor observer = simulation.actors().iterator().next();
            Set<Piece> expected = new HashSet<>();
            for (int i = 0; i < 6; i++) {
                Piece.allOf(simulation.walls(0)).stream()
                        .filter(piece -> piece.isSeenBy(observer, simulation))
                        .forEach(expected::add);
                assertThat(stage.client("o").map().walls().cells(0).stream()
                                .flatMap(cell -> cell.polygons().stream().map(part -> new Piece(cell.origin(), part)))
                                .collect(Collectors.toSet()))
                        .isNotEmpty()
                        .isEqualTo(expected);
                stage.play("teleport o " + random.nextInt(32) + " " + random.nextInt(32) + " 0");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"teleport mate 70 0 1", "status mate invisible on\nteleport mate 70 0 0"})
    void sharedScopeDoesNotFollowATeammateIntoHiding(String hiding) {
        String field = "level 0 radius\n" + rows('.', 80, 2) + "level 1 private\n" + rows('.', 80, 2);
        assertSameBytes(folder, field, (stage, withSecret) -> {
            changeLevel(stage, 0, level -> level.withWalls(new WallSettings(256, 0, true)));
            put(stage, wall(1, 0, 2400, 0, 2400, 64));
            stage.play("join o 0 0 0\nadmit mate 1\njoin mate 0 0 1");
            game(stage).players().forEach(player -> player.setTeam("red"));
            stage.play(withSecret ? hiding : "wait 1");
        });
    }
}
