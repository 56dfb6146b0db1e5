package dev.terrace.sim.internal;

import static dev.terrace.sim.internal.Stage.A;
import static dev.terrace.sim.internal.Stage.B;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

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
}
