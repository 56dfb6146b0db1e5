package dev.terrace.sim.internal;

import static dev.terrace.sim.internal.Stage.A;
import static dev.terrace.sim.internal.Stage.B;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.map.Movement;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Terrain;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SpeedAndPushTest {
    @ParameterizedTest
    @CsvSource({"GRID, 500", "GRID, 3000", "GRID, 13000", "FREE, 500", "FREE, 3000", "FREE, 13000"})
    void anNpcKeepsItsSpeedThoughAStepIsNoWholeNumberOfTicks(Movement movement, int speed) {
        Stage stage = new Stage(new Plan().level(0, ".".repeat(60)).movement(movement)).npc(A, 0, 0, 0, 1);

        stage.tick(new SimInput.ChangeActor(A, new ActorChange.SetSpeed(speed)), new SimInput.WalkTo(A, 59, 0));
        stage.pass(79);

        assertThat((double) stage.actor(A).x()).isCloseTo(4 * speed / 1000.0, within(1.0));
        assertThat((double) stage.actor(A).velocity().x() / Point.SUBUNITS_PER_CELL)
                .isCloseTo(speed / 1000.0, within(0.01));
    }

    @Test
    void anActorSettlesWhenItLosesTheTerrainThatItStandsOn() {
        Stage stage = new Stage(new Plan().level(0, ".~")).join(A, 0, 0, 0);

        stage.run(new SimInput.ChangeActor(A, new ActorChange.SetTerrains(Set.of(Terrain.LAND, Terrain.WATER))));
        assertThat(stage.step(A, Direction.E)).isEqualTo("ok");
        stage.run(new SimInput.ChangeActor(A, new ActorChange.SetTerrains(Set.of(Terrain.LAND))));

        assertThat(stage.where(A)).isEqualTo("0 0 0 standing");
    }

    @ParameterizedTest
    @EnumSource(Movement.class)
    void aPushStopsAtWallsAndBodiesAndMovesTheParalysedWithoutTurningThem(Movement movement) {
        Stage stage = new Stage(new Plan().level(0, "......#..").movement(movement))
                .join(A, 3, 0, 0)
                .join(B, 0, 0, 0);
        stage.status(A, Status.PARALYZED, true);

        assertThat(stage.run(push(1)).where(A)).isEqualTo("4 0 0 standing");
        assertThat(stage.run(push(16)).where(A)).isEqualTo("5 0 0 standing");
        assertThat(stage.run(push(-16)).where(A)).isEqualTo("1 0 0 standing");
        assertThat(stage.actor(A).facing()).isEqualTo(Direction.S);
        assertThat(stage.actor(A).velocity()).isEqualTo(Point.ZERO);
    }

    @ParameterizedTest
    @EnumSource(Movement.class)
    void aPushOverALedgeEndsInAFall(Movement movement) {
        Stage stage = new Stage(new Plan().level(0, "......").level(1, ".._...").movement(movement)).join(A, 0, 0, 1);

        assertThat(stage.run(push(5)).where(A)).isEqualTo("2 0 0 standing");
        assertThat(stage.fallen(A)).isEqualTo(1);
    }

    private static SimInput push(int dxCells) {
        return new SimInput.Push(A, Point.cornerOf(dxCells, 0));
    }
}
