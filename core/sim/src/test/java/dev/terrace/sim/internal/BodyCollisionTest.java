package dev.terrace.sim.internal;

import static dev.terrace.sim.internal.Stage.A;
import static dev.terrace.sim.internal.Stage.B;
import static dev.terrace.sim.internal.Stage.C;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.sim.internal.motion.Motion;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.map.Movement;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Actors block each other unless their map says otherwise. A round body's radius is 12 units, and a cell is 32. */
class BodyCollisionTest {
    private static final int FULL = Command.Steer.FULL;

    @ParameterizedTest
    @CsvSource({"1, 1", "4, 1", "1, 2", "4, 2"})
    void aBodyStopsAgainstAnotherAtAnySpeedAndDoesNotPushIt(int stepTicks, int otherSizeCells) {
        Stage stage = new Stage(new Plan().square(0, 12, '.').free(), SimSettings.DEFAULT.withStepTicks(stepTicks));
        stage.join(A, 0, 0, 0).npc(B, 8, 0, 0, otherSizeCells).steer(A, FULL, 0, 40);

        assertThat(stage.actor(A).motion().x() / 256.0).isCloseTo(8 * 32 + 16 - 24, within(0.1));
        assertThat(stage.actor(B).motion()).isEqualTo(Motion.restingAt(Point.centreOf(8, 0)));
    }

    @Test
    void aBodySlidesRoundAnother() {
        Stage stage =
                new Stage(new Plan().square(0, 12, '.').free()).join(A, 0, 2, 0).join(B, 3, 2, 0);

        assertThat(stage.steer(A, 0, FULL, 1).steer(A, FULL, 0, 30).actor(A).x())
                .isGreaterThan(5);
    }

    @Test
    void aBodyThatOverhangsACellKeepsStepsArrivalsAndFlyersOutOfIt() {
        Stage stage = new Stage(new Plan().level(0, "....").level(1, "____").free())
                .join(A, 0, 0, 0)
                .join(B, 2, 0, 0);
        assertThat(stage.steer(A, FULL, 0, 2).where(A)).isEqualTo("0 0 0 standing");

        assertThat(stage.step(B, Direction.W)).isEqualTo("occupied");
        assertThat(stage.joinFlying(C, 1, 0, 1).descend(C)).isEqualTo("occupied");
        assertThat(stage.teleport(B, 1, 0, 0).where(B)).isEqualTo("2 0 0 standing");
    }

    @Test
    void anActorBehindAThinWallHasNoEffect() {
        Plan plan = new Plan().square(0, 8, '.').wall(1, 0, 1, 80, 0, 80, 256).free();
        Stage alone = new Stage(plan).join(A, 0, 0, 0);
        Stage beside = new Stage(plan).join(A, 0, 0, 0).join(B, 3, 3, 0).steer(B, -FULL, 0, 10);

        for (int tick = 0; tick < 25; tick++) {
            assertThat(beside.steer(A, FULL, 60, 1).actor(A).motion())
                    .isEqualTo(alone.steer(A, FULL, 60, 1).actor(A).motion());
        }
        assertThat(alone.actor(A).y()).isGreaterThan(3);
    }

    @ParameterizedTest
    @EnumSource(Movement.class)
    void withCollisionOffActorsShareAPlaceUntilItIsTurnedOn(Movement movement) {
        Stage stage = new Stage(new Plan().level(0, "....").movement(movement).bodyCollision(false));
        stage.join(A, 0, 0, 0).join(B, 1, 0, 0).join(C, 1, 0, 0);

        assertThat(stage.step(A, Direction.E)).isEqualTo("ok");
        assertThat(stage.sim.actors()).extracting(SimActor::x).containsExactly(1, 1, 1);
        assertThat(stage.changeMap(plan -> plan.bodyCollision(true)).sim.actors())
                .extracting(SimActor::x)
                .containsExactly(2, 0, 1);
    }

    @Test
    void withCollisionOffABodySteersThroughAnother() {
        Stage stage = new Stage(new Plan().level(0, "....").free().bodyCollision(false))
                .join(A, 0, 0, 0)
                .join(B, 1, 0, 0);

        assertThat(stage.steer(A, FULL, 0, 20).where(A)).isEqualTo("3 0 0 standing");
    }
}
