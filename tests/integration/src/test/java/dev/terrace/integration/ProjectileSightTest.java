package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.shot.RemoteProjectile;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.scenario.internal.ScenarioWorld;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.world.game.Ray;
import dev.terrace.world.game.Shot;
import dev.terrace.world.map.Movement;
import dev.terrace.world.space.Point;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What clients are told of projectiles, and what they show. */
class ProjectileSightTest {
    private static final String FIELD = "level 0\n" + TwinWorlds.rows('.', 30, 3);

    /** From 12, 3 the corridor is seen only through the gap. */
    private static final String CORRIDOR = """
            level 0 sight
              ........................
              ############.###########
              ........................
              ........................
            """;

    private final Archery game = new Archery();

    @TempDir
    Path folder;

    @Test
    void aClientIsSentOneStartAndOneEnd() {
        try (ScenarioWorld stage = game.in(folder, FIELD, Movement.GRID)) {
            stage.play("join o 5 2 0\njoin a 0 0 0\njoin b 10 0 0\na aim shoot 3 0 0 -> ok\nwait 40");

            assertThat(starts(stage)).singleElement().satisfies(start -> {
                assertThat(new Point(start.getX(), start.getY())).isEqualTo(Point.centreOf(0, 0));
                assertThat(start.getSequence()).isZero();
            });
            assertThat(ends(stage)).singleElement().matches(Wire.ProjectileEnd::getStruck);
            assertThat(game.hits).extracting(hit -> hit.hit().actor().name()).containsExactly("b");
            assertThat(stage.client("o").projectiles().all()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {20, 5000})
    void shotsFromTwoHiddenPlacesOnOneLineLookTheSame(double cellsPerSecond) {
        TwinWorlds.assertSameBytes(folder, path -> game.in(path, CORRIDOR, Movement.GRID), (stage, far) -> {
            stage.play("join o 12 3 0");
            Point from = Point.centreOf(far ? 1 : 5, 0).plus(new Point(far ? 1000 : 0, 0));
            TwinWorlds.game(stage)
                    .startMap()
                    .launch(Shot.of(Ray.of(from, Point.centreOf(23, 0), 0), cellsPerSecond), null);
            stage.world().tick(30);

            assertThat(starts(stage)).singleElement().matches(start -> Point.cellOf(start.getX()) >= 11);
            assertThat(ends(stage)).singleElement().matches(end -> Point.cellOf(end.getX()) <= 13 && !end.getStruck());
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {1, -1})
    void whereAShotRunsOutOfItsDefaultRangeDoesNotTellWhereItBegan(int way) {
        String field = "level 0\n" + TwinWorlds.rows('.', 64, 3);
        TwinWorlds.assertSameBytes(folder, path -> game.in(path, field, Movement.GRID), (stage, far) -> {
            stage.play("join o " + (32 + 4 * way) + " 2 0");
            Point from = Point.centreOf(32 - (far ? 31 : 27) * way, 0);
            TwinWorlds.game(stage)
                    .startMap()
                    .launch(Shot.of(Ray.of(from, Point.centreOf(32 - 20 * way, 0), 0), 5000), null);
            stage.world().tick(5);

            assertThat(ends(stage))
                    .singleElement()
                    .matches(end -> end.getX() == Point.cornerOf(32, 0).x() && !end.getStruck());
        });
    }

    @Test
    void anInvisibleArcherAndOneOnAPrivateLevelChangeNoByte() {
        String drawing = FIELD + "level 1 private\n" + TwinWorlds.rows('_', 30, 3);
        TwinWorlds.assertSameBytes(folder, path -> game.in(path, drawing, Movement.GRID), (stage, withSecret) -> {
            stage.play("join o 5 2 0");
            if (withSecret) {
                stage.play("""
                        status a invisible on
                        join a 0 0 0
                        a aim shoot 9 0 0 -> ok
                        wait 60
                        admit a 1
                        grant a wings
                        a ascend -> ok
                        a ascend -> ok
                        status a invisible off
                        a aim shoot 9 0 1 -> ok
                        """);
            }
            stage.play("wait 60\no aim shoot 9 2 0 -> ok\nwait 60");
        });
        assertThat(game.hits).hasSize(4);
    }

    @Test
    void aFlyerAboveIsHitAndSeesTheArrowComeUp() {
        try (ScenarioWorld stage = game.in(folder, FIELD + "level 1\n" + TwinWorlds.rows('_', 30, 3), Movement.GRID)) {
            stage.play(
                    "join o 6 0 0\ngrant o wings\no ascend -> ok\no ascend -> ok\njoin a 0 0 0\na aim shoot 6 0 1 -> ok\nwait 20");

            assertThat(game.hits).extracting(hit -> hit.hit().actor().name()).containsExactly("o");
            assertThat(starts(stage)).extracting(Wire.ProjectileStart::getZ).containsExactly(0, 1);
        }
    }

    @ParameterizedTest
    @EnumSource(Movement.class)
    void underLagTheShooterSeesItsOneShotAtOnceAndNeverBeyondItsTarget(Movement movement) {
        try (ScenarioWorld stage = game.in(folder, FIELD, movement)) {
            stage.play("join target 8 0 0\nspawn 0 0 0");
            GameClient archer = stage.world()
                    .join(ClientOptions.of("a").withLink(3, Integer.MAX_VALUE))
                    .client();
            // The first shot shows the client what the action launches.
            archer.actions().aim(Archery.BOW, Point.centreOf(20, 0), 0);
            stage.world().tick(60);
            for (int shot = 1; shot < 3; shot++) {
                archer.actions().aim(Archery.BOW, Point.centreOf(20, 0), 0);
                List<Long> xs = new ArrayList<>();
                while (!archer.projectiles().all().isEmpty()) {
                    assertThat(archer.projectiles().all()).hasSize(1);
                    xs.add(archer.projectiles().all().get(0).position().x());
                    stage.world().tick();
                }

                assertThat(xs)
                        .hasSizeGreaterThan(15)
                        .allMatch(x -> x < Point.centreOf(8, 0).x());
                assertThat(xs.get(1)).isGreaterThan(xs.get(0));
                assertThat(game.hits).hasSize(shot + 1);
                assertThat(xs).isSorted();
            }
        }
    }

    @Test
    void evenTheFirstShotIsPredictedIfTheActionGivesItsSpeed() {
        game.offered = Archery.BOW.withShotSpeedCells(Archery.CELLS_PER_SECOND);
        try (ScenarioWorld stage = game.in(folder, FIELD, Movement.GRID)) {
            stage.play("join a 0 0 0");
            GameClient archer = stage.client("a");
            assertThat(archer.actions().all()).containsExactly(game.offered);

            archer.actions().aim(archer.actions().all().get(0), Point.centreOf(9, 0), 0);
            RemoteProjectile predicted = archer.projectiles().all().get(0);
            stage.world().tick(4);

            assertThat(archer.projectiles().all()).containsExactly(predicted);
        }
    }

    @Test
    void aShotIsPredictedOnlyIfTheActionLaunchedOneLastTime() {
        try (ScenarioWorld stage = game.in(folder, FIELD, Movement.GRID)) {
            stage.play("join a 0 0 0");
            List<Integer> predicted = new ArrayList<>();
            for (boolean hasArrows : List.of(false, true, true, false, false, true, true)) {
                game.hasArrows = hasArrows;
                stage.client("a").actions().aim(Archery.BOW, Point.centreOf(9, 0), 0);
                predicted.add(stage.client("a").projectiles().all().size());
                stage.world().tick();
                assertThat(stage.client("a").projectiles().all()).hasSize(hasArrows ? 1 : 0);
                stage.world().tick(60);
            }

            assertThat(predicted).containsExactly(0, 0, 1, 1, 0, 0, 1);
        }
    }

    @Test
    void anArrowOutlastsItsArcher() {
        try (ScenarioWorld stage = game.in(folder, FIELD, Movement.GRID)) {
            stage.play("join o 12 0 0\njoin a 0 0 0\na aim shoot 3 0 0 -> ok\nleave a\nwait 30");

            assertThat(game.hits)
                    .singleElement()
                    .matches(hit -> hit.projectile().owner().isGone());
            assertThat(ends(stage)).singleElement().matches(Wire.ProjectileEnd::getStruck);
        }
    }

    private static List<Wire.ProjectileStart> starts(ScenarioWorld stage) {
        return Heard.messages(stage.online("o")).stream()
                .flatMap(message -> message.getProjectileStartsList().stream())
                .toList();
    }

    private static List<Wire.ProjectileEnd> ends(ScenarioWorld stage) {
        return Heard.messages(stage.online("o")).stream()
                .flatMap(message -> message.getProjectileEndsList().stream())
                .toList();
    }
}
