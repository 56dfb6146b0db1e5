package dev.terrace.sim.internal;

import static dev.terrace.sim.internal.Stage.A;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.Direction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** No wall may pass between the cells of a large actor. A cell is 32 units, so the centres are at 16, 48, 80 and so on. */
class LargeActorWallsTest {
    private static final Role.Wall THIN = new Role.Wall(2, false);

    @ParameterizedTest
    @EnumSource(Movement.class)
    void itIsNeitherSpawnedNorLeftAcrossAThinWall(Movement movement) {
        Plan plan = new Plan().level(0, "......", "......").wall(1, 0, 2, 64, 0, 64, 64);
        Stage stage = new Stage(plan.movement(movement)).npc(A, 1, 0, 0, 2);
        assertThat(stage.where(A)).isEqualTo("2 0 0 standing");

        stage.run(new SimInput.ObjectPut(Plan.spine(2, 0, THIN, 96, 0, 96, 64)));
        assertThat(stage.where(A)).isEqualTo("3 0 0 standing");
    }

    @Test
    void itDoesNotWalkAlongAWallWithACellOnEachSide() {
        Plan plan = new Plan().level(0, "......", "......").wall(1, 0, 2, 70, 32, 200, 32);
        Stage stage = new Stage(plan).npc(A, 0, 0, 0, 2);

        assertThat(stage.step(A, Direction.E)).isEqualTo("blocked");
        assertThat(stage.run(new SimInput.WalkTo(A, 4, 0)).pass(40).where(A)).isEqualTo("0 0 0 standing");
    }

    @ParameterizedTest
    @CsvSource({"64, 32, E, blocked", "54, 40, SE, blocked", "74, 22, SE, ok"})
    void aPostBetweenTheLinesOfItsCellsStopsIt(int x, int y, Direction way, String answer) {
        Stage stage = new Stage(new Plan().square(0, 4, '.').wall(1, 0, 2, x, y, x + 1, y)).npc(A, 0, 0, 0, 2);

        assertThat(stage.step(A, way)).isEqualTo(answer);
    }
}
