package dev.terrace.sim.internal;

import static dev.terrace.sim.internal.Stage.A;
import static dev.terrace.sim.internal.Stage.B;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.world.actor.Refusal;
import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.internal.actor.Locomotion;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Terrain;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class StepTest {
    @ParameterizedTest
    @CsvSource({
        "., ok, ok",
        "~, terrain, ok",
        "#, blocked, blocked",
        "=, blocked, blocked",
        "|, blocked, blocked",
        "_, no_floor, ok",
        "%, no_floor, ok",
        "^, no_floor, ok",
        "' ', blocked, blocked"
    })
    void theCellSteppedIntoDecides(char cell, String walking, String flying) {
        assertThat(new Stage(new Plan().level(0, "." + cell)).join(A, 0, 0, 0).step(A, Direction.E))
                .isEqualTo(walking);
        assertThat(new Stage(new Plan().level(0, "." + cell))
                        .joinFlying(A, 0, 0, 0)
                        .step(A, Direction.E))
                .isEqualTo(flying);
    }

    @ParameterizedTest
    @EnumSource(Direction.class)
    void aStepGoesOneCellAndTurnsTheActor(Direction way) {
        Stage stage = new Stage(new Plan().origin(-1, -1).square(0, 3, '.')).join(A, 0, 0, 0);

        assertThat(stage.step(A, way)).isEqualTo("ok");
        assertThat(stage.actor(A).position()).isEqualTo(CellPos.ORIGIN.step(way));
        assertThat(stage.actor(A).facing()).isEqualTo(way);
    }

    @ParameterizedTest
    @CsvSource({"#, blocked", "=, blocked", "|, blocked", "' ', ok", "~, ok", "_, ok", "%, ok"})
    void oneSolidCornerStopsADiagonal(char corner, String answer) {
        for (Plan plan : List.of(new Plan().level(0, "." + corner, ".."), new Plan().level(0, "..", corner + "."))) {
            assertThat(new Stage(plan).join(A, 0, 0, 0).step(A, Direction.SE)).isEqualTo(answer);
        }
    }

    @Test
    void anActorIsNoCorner() {
        Stage stage = new Stage(new Plan().square(0, 2, '.')).join(A, 0, 0, 0).join(B, 1, 0, 0);

        assertThat(stage.step(A, Direction.SE)).isEqualTo("ok");
    }

    @Test
    void refusalsComeInOrder() {
        Stage stage = new Stage(new Plan().level(0, ".#", ".~"))
                .join(A, 0, 0, 0)
                .joinFlying(B, 1, 1, 0)
                .status(A, Status.PARALYZED, true);

        assertThat(stage.step(A, Direction.SE)).isEqualTo("paralyzed");
        assertThat(stage.status(A, Status.PARALYZED, false).step(A, Direction.SE))
                .isEqualTo("blocked");
        assertThat(stage.set(1, 0, 0, '.').step(A, Direction.SE)).isEqualTo("occupied");
        assertThat(stage.run(new SimInput.Leave(B)).step(A, Direction.SE)).isEqualTo("terrain");
    }

    @Test
    void aWalkerFallsOffALedgeAsOneOperation() {
        Stage stage = new Stage(new Plan().level(0, "..").level(1, "__").level(2, "._")).join(A, 0, 0, 2);

        assertThat(stage.tick(new SimInput.Act(A, 7, new Command.Step(Direction.E, StopRule.NONE))))
                .containsExactly(
                        new SimEvent.LeftLevel(A, 2),
                        new SimEvent.EnteredLevel(A, 0),
                        new SimEvent.Fell(A, 2),
                        new SimEvent.Acted(A, 7, null));
        assertThat(stage.where(A)).isEqualTo("1 0 0 standing");
    }

    @ParameterizedTest
    @ValueSource(chars = {'~', '#', '|', '_', '%', ' '})
    void aFallThatEndsBadlyIsRefusedAsNoFloor(char below) {
        Stage stage = new Stage(new Plan().level(0, "." + below).level(1, "._")).join(A, 0, 0, 1);

        assertThat(stage.step(A, Direction.E)).isEqualTo("no_floor");
    }

    @Test
    void aFallNeedsALinkAdmissionAndRoom() {
        Stage stage = new Stage(new Plan().level(0, "..").level(1, "._").spawn(0, 0, 1));
        stage.join(A, 0, 0, 1).join(B, 1, 0, 0);
        assertThat(stage.step(A, Direction.E)).isEqualTo("no_floor");

        stage.run(new SimInput.Leave(B)).changeMap(plan -> plan.admittedOnly(0));
        assertThat(stage.step(A, Direction.E)).isEqualTo("no_floor");
        assertThat(stage.admit(A, 0).step(A, Direction.E)).isEqualTo("ok");

        stage.teleport(A, 0, 0, 1).changeMap(plan -> plan.unlinked(1));
        assertThat(stage.step(A, Direction.E)).isEqualTo("no_floor");
    }

    @Test
    void aCarefulStepStopsAtALedge() {
        Stage stage = new Stage(new Plan().level(0, "..").level(1, "._")).join(A, 0, 0, 1);

        assertThat(stage.act(A, new Command.Step(Direction.E, StopRule.PATH))).isEqualTo("no_floor");
    }

    @Test
    void aHeldKeyGivesAStepEveryFourTicks() {
        Stage stage = new Stage(new Plan().level(0, ".".repeat(100))).join(A, 0, 0, 0);
        for (int tick = 0; tick < 320; tick++) {
            assertThat(stage.actor(A).isIdle()).isEqualTo(tick % 4 == 0);
            if (stage.actor(A).isIdle()) {
                stage.tick(new SimInput.Act(A, tick, new Command.Step(Direction.E, StopRule.PATH)));
            } else {
                stage.tick();
            }
        }
        assertThat(stage.actor(A).x()).isEqualTo(80);
    }

    @Test
    void aFloodOfCommandsGivesNoFreeMove() {
        Stage stage = new Stage(new Plan().level(0, ".....")).join(A, 0, 0, 0);
        Command east = new Command.Step(Direction.E, StopRule.NONE);

        assertThat(stage.tick(new SimInput.Act(A, 1, east), new SimInput.Act(A, 2, east), new SimInput.Act(A, 3, east)))
                .containsExactly(new SimEvent.Acted(A, 1, null), new SimEvent.Acted(A, 3, Refusal.TOO_FAST));
        assertThat(stage.pass(3).actor(A).x()).isEqualTo(1);
        assertThat(stage.tick()).containsExactly(new SimEvent.Acted(A, 2, null));
    }

    @Test
    void aLargeActorNeedsItsWholeFootprint() {
        Stage stage = new Stage(new Plan().level(0, "...~", "....", "..._", ".#..")).npc(A, 0, 0, 0, 2);

        assertThat(stage.step(A, Direction.E)).isEqualTo("ok");
        assertThat(stage.step(A, Direction.E)).isEqualTo("terrain");
        assertThat(stage.step(A, Direction.S)).isEqualTo("ok");
        assertThat(stage.step(A, Direction.E)).isEqualTo("no_floor");
        assertThat(stage.step(A, Direction.S)).isEqualTo("blocked");
        assertThat(stage.join(B, 0, 2, 0).step(A, Direction.W)).isEqualTo("occupied");
        assertThat(stage.step(B, Direction.E)).isEqualTo("occupied");
    }

    @Test
    void anNpcWalksOnItsOwnTerrains() {
        Stage stage = new Stage(new Plan().level(0, "~~."));
        Locomotion swims = Locomotion.DEFAULT.withTerrains(Set.of(Terrain.WATER));
        stage.run(new SimInput.SpawnNpc(
                A, ActorState.newcomer("fish", "main", CellPos.ORIGIN).withLocomotion(swims), 1));

        assertThat(stage.step(A, Direction.E)).isEqualTo("ok");
        assertThat(stage.step(A, Direction.E)).isEqualTo("terrain");
    }

    @Test
    void aDiagonalPassesOneCornerOfTheOutsideButNotTwo() {
        Stage stage = new Stage(new Plan().level(0, "..", ". .")).join(A, 0, 1, 0);

        assertThat(stage.step(A, Direction.NE)).isEqualTo("ok");
        assertThat(stage.step(A, Direction.SE)).isEqualTo("blocked");
    }
}
