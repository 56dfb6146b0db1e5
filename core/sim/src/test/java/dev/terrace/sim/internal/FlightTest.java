package dev.terrace.sim.internal;

import static dev.terrace.sim.internal.Stage.A;
import static dev.terrace.sim.internal.Stage.B;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FlightTest {
    @Test
    void takingOffAndLandingKeepTheLevel() {
        Stage stage = new Stage(new Plan().level(0, ".~").level(1, "__")).join(A, 0, 0, 0);
        assertThat(stage.descend(A)).isEqualTo("not_flying");

        assertThat(stage.grant(A).where(A)).isEqualTo("0 0 0 standing");
        assertThat(stage.ascend(A)).isEqualTo("ok");
        assertThat(stage.where(A)).isEqualTo("0 0 0 flying");
        assertThat(stage.step(A, Direction.E)).isEqualTo("ok");
        assertThat(stage.descend(A)).isEqualTo("terrain");
        assertThat(stage.ascend(A)).isEqualTo("ok");
        assertThat(stage.step(A, Direction.W)).isEqualTo("ok");
        assertThat(stage.descend(A)).isEqualTo("ok");
        assertThat(stage.where(A)).isEqualTo("0 0 0 flying");
        assertThat(stage.descend(A)).isEqualTo("ok");
        assertThat(stage.where(A)).isEqualTo("0 0 0 standing");
        assertThat(stage.fallen(A)).isZero();
    }

    @Test
    void refusalsOfATakeOffComeInOrder() {
        Stage stage = new Stage(new Plan().level(0, ".").noFlight(0)).join(A, 0, 0, 0);

        assertThat(stage.status(A, Status.PARALYZED, true).ascend(A)).isEqualTo("paralyzed");
        assertThat(stage.descend(A)).isEqualTo("paralyzed");
        assertThat(stage.status(A, Status.PARALYZED, false).ascend(A)).isEqualTo("cannot_fly");
        assertThat(stage.grant(A).ascend(A)).isEqualTo("policy");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, -1})
    void refusalsOfAChangeOfLevelComeInOrder(int to) {
        int upper = Math.max(0, to);
        Plan plan = new Plan().level(-1, "_.").level(0, "_.").level(1, "_.");
        plan.set(0, 0, to, '|').set(0, 0, upper, '^').admittedOnly(to).unlinked(upper);
        Stage stage = new Stage(plan).joinFlying(A, 0, 0, 0);
        Command move = to > 0 ? new Command.Ascend() : new Command.Descend();

        assertThat(stage.status(A, Status.PARALYZED, true).act(A, move)).isEqualTo("paralyzed");
        assertThat(stage.status(A, Status.PARALYZED, false).act(A, move)).isEqualTo("no_link");
        stage.changeMap(p -> p.change(upper, level -> level.withLinks(true, true)));
        assertThat(stage.act(A, move)).as("half a link").isEqualTo("no_link");
        stage.changeMap(p -> p.change(upper - 1, level -> level.withLinks(true, true)));
        assertThat(stage.act(A, move)).isEqualTo("policy");
        assertThat(stage.admit(A, to).act(A, move)).isEqualTo("boundary");
        assertThat(stage.set(0, 0, upper, '_').set(0, 0, to, '|').act(A, move)).isEqualTo("blocked");
        stage.set(0, 0, to, '_').joinFlying(B, 1, 0, 0).admit(B, to).teleport(B, 0, 0, to);
        assertThat(stage.act(A, move)).isEqualTo("occupied");
        assertThat(stage.run(new SimInput.Leave(B)).act(A, move)).isEqualTo("ok");
        assertThat(stage.where(A)).isEqualTo("0 0 " + to + " flying");
    }

    @ParameterizedTest
    @CsvSource({"., boundary", "~, boundary", "#, boundary", "%, boundary", "^, boundary", "|, blocked", "' ', blocked"
    })
    void whatIsOverheadStopsAnAscent(char above, String answer) {
        Stage stage = new Stage(new Plan().level(0, ".").level(1, String.valueOf(above))).joinFlying(A, 0, 0, 0);

        assertThat(stage.ascend(A)).isEqualTo(answer);
    }

    @Test
    void theCeilingIsTheHighestLevelOpenToFlight() {
        Stage stage = new Stage(
                new Plan().level(0, "..").level(1, "__").level(2, "_.").ceiling(1));
        stage.joinFlying(A, 0, 0, 0).join(B, 1, 0, 2).grant(B);

        assertThat(stage.ascend(A)).isEqualTo("ok");
        assertThat(stage.ascend(A)).isEqualTo("policy");
        assertThat(stage.ascend(B)).isEqualTo("policy");
        assertThat(stage.sim.mayFlyOn(stage.actor(A), 1)).isTrue();
        assertThat(stage.sim.mayFlyOn(stage.actor(A), 2)).isFalse();
    }

    @Test
    void flightLastsWhileAnySourceDoesAndEndsOnItsTick() {
        Stage stage = new Stage(new Plan().level(0, ".").level(1, "_")).joinFlying(A, 0, 0, 1);
        long end = stage.now + 10;
        stage.tick(
                new SimInput.ChangeActor(A, new ActorChange.Grant("potion", end - 5)),
                new SimInput.ChangeActor(A, new ActorChange.Grant("potion", end)));
        stage.revoke(A);

        assertThat(stage.pass((int) (end - 1 - stage.now)).where(A)).isEqualTo("0 0 1 flying");
        assertThat(stage.pass(1).where(A)).isEqualTo("0 0 0 standing");
        assertThat(stage.actor(A).canFly()).isFalse();
        assertThat(stage.fallen(A)).isEqualTo(1);
    }

    @Test
    void whatWasSavedIsCheckedAgainstTheClock() {
        Stage stage = new Stage(new Plan().level(0, ".").level(1, "_")).joinFlying(A, 0, 0, 1);
        stage.run(
                new SimInput.ChangeActor(A, new ActorChange.Grant("boots", 50)),
                new SimInput.ChangeActor(A, new ActorChange.Admit(7, true)),
                new SimInput.ChangeActor(A, new ActorChange.SetStatus(Status.LANTERN, true)));
        ActorState saved =
                stage.run(new SimInput.Leave(A)).all(SimEvent.Left.class).get(0).state();

        assertThat(stage.join(B, saved).sim.save(stage.actor(B))).isEqualTo(saved);
        assertThat(saved.flying()).isTrue();
        assertThat(saved.statuses()).containsExactly(Status.LANTERN);
        assertThat(saved.admissions()).containsExactly(new ActorState.Admission("main", 7));

        stage.run(new SimInput.Leave(B)).pass(50).join(A, saved);
        assertThat(stage.where(A)).isEqualTo("0 0 0 standing");
        assertThat(stage.fallen(A)).isEqualTo(1);
        assertThat(stage.fallen(B)).isZero();
    }

    @Test
    void admissionIsToALevelOfOneMap() {
        ActorState visitor = new ActorState(
                "p",
                "other",
                CellPos.ORIGIN,
                true,
                Map.of("boots", 99L),
                Set.of(new ActorState.Admission("other", 1)),
                Set.of(),
                null);
        Stage stage = new Stage(new Plan().level(0, ".").level(1, "_").admittedOnly(1)).join(A, visitor);

        assertThat(stage.ascend(A)).isEqualTo("policy");
        assertThat(stage.sim.save(stage.actor(A)).admissions()).isEqualTo(visitor.admissions());
    }
}
