package dev.terrace.sim.internal;

import static dev.terrace.sim.internal.Stage.A;
import static dev.terrace.sim.internal.Stage.B;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.actor.Refusal;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoadingTest {
    private static final Command EAST = new Command.Step(Direction.E, StopRule.NONE);

    @Test
    void aJoinWaitsForAllLinkedLevelsAndIsSavedMeanwhile() {
        Plan plan = new Plan().level(0, ".");
        IntStream.rangeClosed(1, 5).forEach(z -> plan.level(z, "_"));
        Stage stage = new Stage(plan);
        stage.withheld = pos -> pos.z() == 0;
        stage.join(A, 0, 0, 5).pass(3);

        assertThat(stage.where(A)).isEqualTo("unplaced");
        assertThat(stage.actor(A).isIdle()).isFalse();
        assertThat(stage.sim.save(stage.actor(A))).isEqualTo(Stage.newcomer(A, 0, 0, 5));

        stage.withheld = pos -> false;
        assertThat(stage.tick())
                .containsExactly(new SimEvent.EnteredLevel(A, 0), new SimEvent.Fell(A, 5), new SimEvent.Placed(A));
    }

    @Test
    void aStepIntoAMissingChunkWaitsAndSightStopsThere() {
        Stage stage = new Stage(new Plan().level(0, ".".repeat(40)).object(1, 33, 0, 0, new Role.Scenery()));
        stage.withheld = pos -> pos.x() == 1;
        stage.join(A, 20, 0, 0);
        while (stage.actor(A).x() < 31) {
            stage.step(A, Direction.E);
        }
        stage.pass(3).events.clear();
        stage.run(new SimInput.Act(A, 99, EAST)).pass(10);

        assertThat(stage.all(SimEvent.Acted.class)).isEmpty();
        assertThat(stage.actor(A).isIdle()).isFalse();
        assertThat(stage.seesObject(A, 1)).isFalse();
        assertThat(stage.sim.seenCells(stage.actor(A)).wholeIn(1, 0, 0).row(0)).isZero();

        stage.withheld = pos -> false;
        assertThat(stage.tick()).contains(new SimEvent.Acted(A, 99, null));
        assertThat(stage.seesObject(A, 1)).isTrue();
    }

    @Test
    void policyIsCheckedBeforeTheOtherLevelIsLoaded() {
        Stage stage = new Stage(new Plan().level(0, ".")).joinFlying(A, 0, 0, 0);
        stage.withheld = pos -> pos.z() == 1;
        stage.changeMap(plan -> plan.level(1, "_").admittedOnly(1));

        assertThat(stage.ascend(A)).isEqualTo("policy");
    }

    @Test
    void aCommandThatStillWaitsIsAnsweredBeforeItsActorLeaves() {
        Stage stage = new Stage(new Plan().level(0, ".."));
        List<SimEvent> events = stage.tick(
                new SimInput.Join(A, Stage.newcomer(A, 0, 0, 0), "player"),
                new SimInput.Act(A, 1, EAST),
                new SimInput.Leave(A));

        assertThat(events)
                .endsWith(new SimEvent.Acted(A, 1, Refusal.BLOCKED), new SimEvent.Left(A, Stage.newcomer(A, 0, 0, 0)));
    }

    @Test
    void chunksAreReleasedBehindAWalkerAndAfterTheLastActor() {
        Stage stage = new Stage(new Plan().level(0, ".".repeat(400))).join(A, 0, 0, 0);
        for (int i = 0; i < 399; i++) {
            stage.step(A, Direction.E);
            assertThat(stage.needed).hasSizeLessThanOrEqualTo(12);
        }
        assertThat(stage.run(new SimInput.Leave(A)).pass(101).needed).isEmpty();
    }

    @Test
    void pacingDoesNotLoadAChunkTwice() {
        Stage stage = new Stage(new Plan().level(0, ".".repeat(40))).join(A, 3, 0, 0);
        for (int i = 0; i < 100; i++) {
            stage.step(A, i % 2 == 0 ? Direction.E : Direction.W);
        }
        assertThat(stage.all(SimEvent.ChunkReleased.class)).isEmpty();
    }

    @Test
    void inputsForUnknownActorsAndUnneededChunksAreIgnored() {
        Stage stage = new Stage(new Plan().level(0, "."));

        assertThat(stage.tick(new SimInput.Act(A, 1, EAST), new SimInput.Leave(A), stage.edit(0, 0, 0, '.')))
                .isEmpty();
        stage.tick(new SimInput.Join(A, Stage.newcomer(A, 0, 0, 0), "player"));
        assertThat(stage.needed).contains(new ChunkPos(0, 0, 0));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, -1})
    void theEdgeOfTheCoordinateRangeIsAWall(int sign) {
        int edge = sign * WorldLimits.MAX_COORDINATE_CELLS;
        int z = sign * WorldLimits.MAX_LEVEL;
        int corner = sign > 0 ? edge - 2 : edge;
        Plan plan = new Plan().origin(corner, corner).square(z, 3, '.').dark(z).spawn(edge, edge, z);
        plan.change(z, level -> level.withExtent(new Extent.Unbounded()).withLinks(true, true));
        Placement jutting = new Placement(
                z, 0, Point.centreOf(edge, edge), new Shape.Box(Point.cornerOf(-5, -5), Point.cornerOf(5, 5)), 0);
        plan.object(new MapObject(1, "", "", jutting, null, true, new Role.Light(5), Map.of()));
        Stage stage = new Stage(plan).joinFlying(A, edge, edge, z).npc(B, edge, edge, z, 2);
        stage.run(new SimInput.WalkTo(B, sign * Integer.MAX_VALUE, Integer.MIN_VALUE))
                .pass(100);

        assertThat(stage.step(A, Direction.ofStep(sign, 0))).isEqualTo("blocked");
        assertThat(stage.step(A, Direction.ofStep(0, sign))).isEqualTo("blocked");
        assertThat(sign > 0 ? stage.ascend(A) : stage.set(edge, edge, z, '_').descend(A))
                .isEqualTo("no_link");
        assertThat(stage.sees(A, B)).isTrue();
        assertThat(stage.sim
                        .seenCells(stage.actor(A))
                        .wholeIn(edge >> 5, edge >> 5, z)
                        .row(edge & 31))
                .isNotZero();
        assertThat(stage.all(SimEvent.WalkEnded.class)).containsExactly(new SimEvent.WalkEnded(B, false));
    }

    @Test
    void whatComesForAnActorAfterItLeftChangesNothingAndItsIdCanBeUsedAgain() {
        Stage stage = new Stage(new Plan().level(0, "..#..")).join(A, 0, 0, 0).join(B, 4, 0, 0);
        SimActor departed = stage.actor(A);

        List<SimEvent> events = stage.tick(
                new SimInput.Leave(A),
                new SimInput.Act(A, 1, EAST),
                new SimInput.ChangeActor(A, new ActorChange.Teleport(CellPos.ORIGIN)),
                new SimInput.ChangeActor(A, new ActorChange.Grant("boots", 5)),
                new SimInput.ChangeActor(A, new ActorChange.Admit(0, true)),
                new SimInput.Leave(A));
        assertThat(events).hasExactlyElementsOfTypes(SimEvent.LeftLevel.class, SimEvent.Left.class);
        assertThat(stage.sim.seenCells(departed).wholeIn(0, 0, 0).row(0)).isZero();

        assertThat(stage.join(A, 3, 0, 0).pass(10).sees(A, B)).isTrue();
        assertThat(stage.sim.canSee(departed, stage.actor(A))).isFalse();
    }
}
