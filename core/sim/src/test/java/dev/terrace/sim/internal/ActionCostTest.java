package dev.terrace.sim.internal;

import static dev.terrace.sim.internal.Stage.A;
import static dev.terrace.sim.internal.Stage.B;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.Interaction;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.internal.command.Subject;
import dev.terrace.world.space.Direction;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every action costs the ticks of a step, and nothing but time pays them. */
class ActionCostTest {
    private static final int STEP_TICKS = 30;

    private final Stage stage =
            new Stage(new Plan().level(0, "....").level(1, "____"), SimSettings.DEFAULT.withStepTicks(STEP_TICKS));

    static Stream<Command> actions() {
        return Stream.of(
                new Command.Step(Direction.E, StopRule.NONE),
                new Command.Ascend(),
                new Command.Descend(),
                new Command.Interact(Interaction.STRIKE, new Subject.Actor(B)));
    }

    @ParameterizedTest
    @MethodSource("actions")
    void anActionTakesTheTicksOfAStep(Command action) {
        stage.joinFlying(A, 1, 0, 0).join(B, 0, 0, 0).tick(new SimInput.Act(A, 1, action));
        long actedTick = stage.now;

        assertThat(tickOfNextAction()).isEqualTo(actedTick + STEP_TICKS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"main", "another map"})
    void theCostOutlastsALoginAndAChangeOfMap(String savedOn) {
        stage.join(A, 0, 0, 0).tick(new SimInput.Act(A, 1, new Command.Step(Direction.E, StopRule.NONE)));
        long actedTick = stage.now;
        ActorState saved = stage.sim.save(stage.actor(A));
        stage.run(new SimInput.Leave(A)).join(A, saved.movedTo(savedOn, saved.position()));

        assertThat(tickOfNextAction()).isEqualTo(actedTick + STEP_TICKS);
    }

    @Test
    void aPlayerSavedUnderALaterClockWaitsNoLongerThanOneAction() {
        Stage later = new Stage(stage.plan);
        later.now = 1_000_000;
        later.join(A, 0, 0, 0).step(A, Direction.E);
        stage.join(A, later.sim.save(later.actor(A)));

        assertThat(tickOfNextAction()).isEqualTo(1 + STEP_TICKS);
    }

    private long tickOfNextAction() {
        List<SimEvent> events = stage.tick(new SimInput.Act(A, 2, new Command.Step(Direction.E, StopRule.NONE)));
        while (Stage.only(SimEvent.Acted.class, events).isEmpty()) {
            events = stage.tick();
        }
        return stage.now;
    }
}
