package dev.terrace.sim.internal;

import static dev.terrace.sim.internal.Stage.A;
import static dev.terrace.sim.internal.Stage.B;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.sim.internal.motion.BodyShape;
import dev.terrace.sim.internal.motion.Motion;
import dev.terrace.sim.internal.motion.SteeringLimits;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class WalkTest {
    @Test
    void anNpcWalksAcrossChunksThatWereNotLoaded() {
        Plan plan = new Plan().level(0, ".".repeat(100), "#".repeat(99) + ".", ".".repeat(100));
        Stage stage = new Stage(plan)
                .npc(A, 0, 0, 0, 1)
                .run(new SimInput.WalkTo(A, 0, 2))
                .pass(4 * 200 + 20);

        assertThat(stage.where(A)).isEqualTo("0 2 0 standing");
        assertThat(stage.all(SimEvent.WalkEnded.class)).containsExactly(new SimEvent.WalkEnded(A, true));
    }

    @Test
    void aGoalBeyondOneSearchIsReachedInLegs() {
        Stage stage = new Stage(new Plan().level(0, ".".repeat(300))).npc(A, 0, 0, 0, 1);

        assertThat(stage.run(new SimInput.WalkTo(A, 299, 0)).pass(4 * 300 + 20).where(A))
                .isEqualTo("299 0 0 standing");
    }

    @Test
    void itGoesRoundLedgesPortalsAndActors() {
        Plan plan = new Plan()
                .square(0, 7, '.')
                .level(1, "._.....", ".......")
                .object(1, 3, 1, 1, new Role.Portal(null, CellPos.ORIGIN));
        Stage stage = new Stage(plan)
                .npc(A, 0, 0, 1, 1)
                .join(B, 5, 0, 1)
                .run(new SimInput.WalkTo(A, 6, 0))
                .pass(60);

        assertThat(stage.where(A)).isEqualTo("6 0 1 standing");
        assertThat(stage.all(SimEvent.LeftLevel.class)).isEmpty();
    }

    @Test
    void itWaitsForSomeoneToMoveButNotForEver() {
        Stage stage = new Stage(new Plan().level(0, "....")).npc(A, 0, 0, 0, 1).join(B, 2, 0, 0);
        stage.run(new SimInput.WalkTo(A, 3, 0)).pass(200);
        stage.run(new SimInput.WalkTo(A, 3, 0))
                .pass(20)
                .run(new SimInput.Leave(B))
                .pass(20);

        assertThat(stage.all(SimEvent.WalkEnded.class))
                .extracting(SimEvent.WalkEnded::arrived)
                .containsExactly(false, true);
    }

    @Test
    void aLargeNpcTakesTheGapThatItFits() {
        Plan plan = new Plan().level(0, "......", "......", "#.##..", "......", "......");
        Stage stage = new Stage(plan)
                .npc(A, 0, 0, 0, 2)
                .run(new SimInput.WalkTo(A, 0, 3))
                .pass(60);

        assertThat(stage.where(A)).isEqualTo("0 3 0 standing");
    }

    @Test
    void aFlyingNpcCrossesWaterAndKeepsItsLevel() {
        Stage stage = new Stage(new Plan().level(0, "....").level(1, ".~__"));
        Map<String, Long> wings = Map.of("wings", ActorState.FOREVER);
        ActorState gull = new ActorState("gull", "main", new CellPos(0, 0, 1), true, wings, Set.of(), Set.of(), null);
        stage.run(new SimInput.SpawnNpc(A, gull, 1));

        assertThat(stage.run(new SimInput.WalkTo(A, 3, 0)).pass(20).where(A)).isEqualTo("3 0 1 flying");
    }

    @Test
    void allMoveThoughEachGetsAnotherGoalEveryFewTicks() {
        // No two can share a path, and each goal lies behind a long wall, so one tick has no room for all the searches.
        String[] rows = new String[120];
        Arrays.setAll(rows, y -> ".".repeat(40) + (y == 119 ? "." : "#") + ".".repeat(40));
        Stage stage = new Stage(new Plan().level(0, rows));
        IntStream.range(0, 120).forEach(id -> stage.npc(id, 39, id, 0, 1));
        Random random = new Random(1);

        for (int round = 0; round < 4; round++) {
            stage.tick(IntStream.range(0, 120)
                    .mapToObj(id -> new SimInput.WalkTo(id, 41 + random.nextInt(40), random.nextInt(100)))
                    .toArray(SimInput[]::new));
            stage.pass(4);
        }

        assertThat(IntStream.range(0, 120))
                .noneMatch(id -> stage.actor(id).position().equals(new CellPos(39, id, 0)));
    }

    @Test
    void onAFreeMapItGlidesRoundAPolygonWall() {
        Plan plan = new Plan().square(0, 16, '.').free().wall(1, 0, 8, 200, 0, 260, 380);
        Stage stage = new Stage(plan).npc(A, 1, 2, 0, 1).run(new SimInput.WalkTo(A, 14, 3));
        int topSpeed = SteeringLimits.of(SimSettings.DEFAULT.stepTicks()).topSpeed();

        for (int tick = 0; tick < 100 && stage.sim.hasOrder(A); tick++) {
            BodyShape before = new BodyShape(stage.actor(A).motion().centre(), 1);
            stage.tick();
            assertThat(before.distanceToCore(stage.actor(A).motion().centre())).isBetween(1L, topSpeed + 2L);
        }

        assertThat(stage.actor(A).motion()).isEqualTo(Motion.restingAt(Point.centreOf(14, 3)));
        assertThat(stage.all(SimEvent.WalkEnded.class)).containsExactly(new SimEvent.WalkEnded(A, true));
    }

    @ParameterizedTest
    @CsvSource({"'', '', false", "red, red, true", "red, blue, false"})
    void onlyATeamMateMakesWayInACorridorAndItGoesBack(String team, String guardsTeam, boolean passes) {
        for (Movement movement : Movement.values()) {
            Stage stage = new Stage(new Plan().level(0, "......").movement(movement))
                    .npc(A, 0, 0, 0, 1)
                    .npc(B, 2, 0, 0, 1);

            stage.run(new SimInput.SetTeam(A, team), new SimInput.SetTeam(B, guardsTeam), new SimInput.WalkTo(A, 5, 0))
                    .pass(200);

            assertThat(stage.all(SimEvent.WalkEnded.class)).containsExactly(new SimEvent.WalkEnded(A, passes));
            assertThat(stage.where(B)).isEqualTo("2 0 0 standing");
        }
    }

    @ParameterizedTest
    @EnumSource(Movement.class)
    void itFindsAnotherWayWhenItsPathIsClosedAndGivesUpWhenAllAre(Movement movement) {
        Plan plan = new Plan()
                .level(0, "............", ".##########.", "............")
                .movement(movement);
        Stage stage = new Stage(plan)
                .npc(A, 0, 0, 0, 1)
                .run(new SimInput.WalkTo(A, 11, 0))
                .pass(4);

        assertThat(stage.set(8, 0, 0, '#').pass(200).where(A)).isEqualTo("11 0 0 standing");
        stage.run(new SimInput.WalkTo(A, 0, 0)).pass(4).set(3, 2, 0, '#').pass(200);

        assertThat(stage.all(SimEvent.WalkEnded.class))
                .extracting(SimEvent.WalkEnded::arrived)
                .containsExactly(true, false);
    }
}
