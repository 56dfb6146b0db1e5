package dev.terrace.sim.internal;

import static dev.terrace.sim.internal.Stage.A;
import static dev.terrace.sim.internal.Stage.B;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PursuitTest {
    private static final SimEvent.WalkEnded GAVE_UP = new SimEvent.WalkEnded(A, false);

    @ParameterizedTest
    @EnumSource(Movement.class)
    void itGoesRoundAWallStaysBesideItsTargetAndGoesOnWhenThatMoves(Movement movement) {
        Stage stage = new Stage(
                new Plan().level(0, "..#.......", "..#.......", "..........").movement(movement));
        stage.npc(A, 1, 0, 0, 1).join(B, 3, 0, 0).run(follow(A, 2, false)).pass(60);

        assertThat(stage.actor(A).y()).as("it is not content behind the wall").isPositive();
        stage.run(follow(A, 1, false)).teleport(B, 9, 1, 0).pass(200);

        assertThat(stage.actor(A).x()).isEqualTo(8);
        assertThat(stage.actor(A).velocity()).isEqualTo(Point.ZERO);
        assertThat(stage.all(SimEvent.WalkEnded.class)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Movement.class)
    void aPackSurroundsItsTargetAndNoneGivesUp(Movement movement) {
        Stage stage = new Stage(new Plan().square(0, 24, '.').movement(movement)).join(B, 16, 12, 0);
        List<Integer> pack = IntStream.range(10, 30).boxed().toList();
        pack.forEach(id -> stage.npc(id, id % 2, id / 2, 0, 1).run(follow(id, 1, false)));

        stage.pass(400);

        assertThat(pack.stream()
                        .map(id -> Math.max(
                                Math.abs(stage.actor(id).x() - 16),
                                Math.abs(stage.actor(id).y() - 12))))
                .allMatch(distance -> distance <= 5)
                .filteredOn(distance -> distance == 1)
                .hasSizeGreaterThanOrEqualTo(movement == Movement.GRID ? 8 : 4);
        assertThat(stage.all(SimEvent.WalkEnded.class)).isEmpty();
    }

    @Test
    void itGivesUpWhenItsTargetLeavesTheMapOrTheLevel() {
        for (SimInput going : List.of(
                new SimInput.Leave(B), new SimInput.ChangeActor(B, new ActorChange.Teleport(new CellPos(4, 0, 1))))) {
            Stage stage = new Stage(new Plan().level(0, ".....").level(1, "....."));
            stage.npc(A, 0, 0, 0, 1)
                    .join(B, 4, 0, 0)
                    .run(follow(A, 1, false))
                    .pass(20)
                    .run(going)
                    .pass(5);

            assertThat(stage.all(SimEvent.WalkEnded.class)).containsExactly(GAVE_UP);
        }
    }

    @ParameterizedTest
    @EnumSource(Movement.class)
    void itGivesUpOnATargetThatItCannotReachWithoutHavingChunksLoaded(Movement movement) {
        Plan plan = new Plan()
                .level(0, ".".repeat(200), "#".repeat(199) + ".", ".".repeat(200))
                .movement(movement);
        Stage stage = new Stage(plan).npc(A, 0, 0, 0, 1).join(B, 3, 2, 0);
        Set<ChunkPos> loaded = Set.copyOf(stage.needed);

        stage.run(follow(A, 1, true)).pass(SimLimits.MAX_HOPELESS_PURSUIT_TICKS + 40);

        assertThat(stage.all(SimEvent.WalkEnded.class)).containsExactly(GAVE_UP);
        assertThat(stage.needed).isEqualTo(loaded);
    }

    @ParameterizedTest
    @EnumSource(Movement.class)
    void itTakesStairsThroughALevelBetweenButNotIntoAPrivateOne(Movement movement) {
        for (boolean closed : List.of(false, true)) {
            Plan plan = new Plan()
                    .square(0, 8, '.')
                    .square(1, 8, '.')
                    .square(2, 8, '.')
                    .movement(movement)
                    .object(1, 6, 6, 0, new Role.Portal(null, new CellPos(6, 6, 1)))
                    .object(2, 6, 6, 1, new Role.Portal(null, new CellPos(6, 6, 0)))
                    .object(3, 1, 6, 1, new Role.Portal(null, new CellPos(1, 5, 2)));
            Stage stage = new Stage(closed ? plan.admittedOnly(1) : plan)
                    .npc(A, 0, 0, 0, 1)
                    .join(B, 7, 0, 2);

            stage.run(follow(A, 1, true)).pass(200);

            assertThat(stage.actor(A).z()).isEqualTo(closed ? 0 : 2);
            assertThat(stage.actor(A).x()).isEqualTo(closed ? 0 : 6);
            assertThat(stage.all(SimEvent.WalkEnded.class)).isEqualTo(closed ? List.of(GAVE_UP) : List.of());
        }
    }

    @ParameterizedTest
    @EnumSource(Movement.class)
    void itFliesThroughAnOpeningUpAndDownAgain(Movement movement) {
        Stage stage =
                new Stage(new Plan().level(0, "........").level(1, "......._").movement(movement));
        stage.npc(A, 0, 0, 0, 1)
                .grant(A)
                .join(B, 0, 0, 1)
                .run(follow(A, 1, true))
                .pass(120);

        assertThat(stage.where(A)).isEqualTo("1 0 1 flying");
        assertThat(stage.teleport(B, 2, 0, 0).pass(120).where(A)).isEqualTo("3 0 0 flying");
    }

    @Test
    void stoppingRaisesNoEvent() {
        Stage stage = new Stage(new Plan().level(0, ".".repeat(20)))
                .npc(A, 0, 0, 0, 1)
                .join(B, 19, 0, 0);
        String stoppedAt = stage.run(follow(A, 1, false))
                .pass(20)
                .run(new SimInput.Stop(A))
                .where(A);

        assertThat(stage.pass(20).where(A)).isEqualTo(stoppedAt).isNotEqualTo("0 0 0 standing");
        assertThat(stage.all(SimEvent.WalkEnded.class)).isEmpty();
    }

    private static SimInput follow(int id, int distanceCells, boolean acrossLevels) {
        return new SimInput.Follow(id, B, (long) distanceCells * Point.SUBUNITS_PER_CELL, acrossLevels);
    }
}
