package dev.terrace.sim.internal;

import static dev.terrace.sim.internal.Stage.A;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.world.internal.command.Command;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Role;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A wall at x = 64 units seals off the cells from x = 2 on. However an actor is displaced, it stays west of that wall. */
class SealedRoomTest {
    private static final int ROOM_WALL = 1;

    private final Plan plan = new Plan().level(0, "....").wall(ROOM_WALL, 0, 2, 64, -50, 64, 80);

    @ParameterizedTest
    @CsvSource({"GRID, 2", "GRID, 36", "FREE, 2", "FREE, 36"})
    void aNewWallOnAnActorDoesNotPushItThroughAnotherEvenWhereTheyMerge(Movement movement, int widthUnits) {
        Stage stage = new Stage(plan.movement(movement)).join(A, 1, 0, 0);

        assertThat(stage.run(wall(2, widthUnits, 48)).where(A)).isEqualTo("0 0 0 standing");
    }

    @Test
    void aWallThatGrowsOverAnActorIsLeftByTheNearerSide() {
        Stage stage = new Stage(plan).join(A, 1, 0, 0);

        assertThat(stage.run(wall(ROOM_WALL, 22, 58)).where(A)).isEqualTo("0 0 0 standing");
    }

    @Test
    void aLoginInsideAWallCrossesNoOther() {
        assertThat(new Stage(plan).run(wall(2, 2, 48)).join(A, 1, 0, 0).where(A))
                .isEqualTo("0 0 0 standing");
    }

    @Test
    void aSpawnUnderAThickWallSpreadsToItsOwnSide() {
        Stage stage = new Stage(plan.origin(-2, 0).level(0, "......").spawn(1, 0, 0)).run(wall(2, 60, 32));

        assertThat(stage.join(A, 99, 99, 0).where(A)).isEqualTo("-1 0 0 standing");
    }

    @Test
    void aBodyThatHugsAWallKeepsItsSideWhenTheMapChangesToAGrid() {
        Stage stage = new Stage(plan.free()).join(A, 0, 0, 0).run(wall(ROOM_WALL, 2, 78));
        assertThat(stage.steer(A, Command.Steer.FULL, 0, 10).where(A)).isEqualTo("2 0 0 standing");

        assertThat(stage.changeMap(map -> map.movement(Movement.GRID)).where(A)).isEqualTo("1 0 0 standing");
    }

    @Test
    void aRoundBodyIsNotPushedThroughAGapThatIsTooNarrowForIt() {
        Plan gap = new Plan().level(0, "....").wall(1, 0, 2, 64, -50, 64, 12).wall(3, 0, 2, 64, 20, 64, 80);
        Stage stage = new Stage(gap.free()).join(A, 1, 0, 0);

        assertThat(stage.run(wall(2, 2, 44)).where(A)).isEqualTo("0 0 0 standing");
    }

    /** A wall from north to south, around an x in world units. */
    private static SimInput wall(int id, int widthUnits, int x) {
        return new SimInput.ObjectPut(Plan.spine(id, 0, new Role.Wall(widthUnits, false), x, -50, x, 80));
    }
}
