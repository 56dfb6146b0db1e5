package dev.terrace.sim.internal;

import static dev.terrace.sim.internal.Stage.A;
import static dev.terrace.sim.internal.Stage.B;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.world.internal.EdgeFlags;
import dev.terrace.world.map.Layout;
import dev.terrace.world.map.Movement;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Edges;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** In these plans {@code ]} has a fence on its east side, and {@code >} is a ledge that leads east. */
class EdgeTest {
    @ParameterizedTest
    @CsvSource({
        "0, 1, E, ok",
        "1, 1, E, blocked",
        "2, 1, W, blocked",
        "1, 1, N, ok",
        "1, 1, NE, blocked",
        "2, 0, SW, blocked",
        "1, 0, SE, blocked",
        "1, 0, E, ok",
        "1, 1, NW, ok"
    })
    void aFenceStopsWalkersBothWaysAndRoundItsEndsButNoFlyer(int x, int y, Direction way, String answer) {
        Plan plan = new Plan().level(0, "...", ".].", "...");

        assertThat(new Stage(plan).join(A, x, y, 0).step(A, way)).isEqualTo(answer);
        assertThat(new Stage(plan).joinFlying(A, x, y, 0).step(A, way)).isEqualTo("ok");
    }

    @ParameterizedTest
    @CsvSource({"0, E, ok", "1, E, ok", "1, W, blocked", "2, W, blocked"})
    void aLedgeIsCrossedOneWay(int x, Direction way, String answer) {
        assertThat(new Stage(new Plan().level(0, ".>.")).join(A, x, 0, 0).step(A, way))
                .isEqualTo(answer);
    }

    @ParameterizedTest
    @CsvSource({"0, N", "8, N", "4, S", "2, W", "10, E"})
    void sidesAreMirroredWithTheirTile(int flips, Direction side) {
        assertThat(EdgeFlags.toEdges(EdgeFlags.of(Edges.fence(Direction.N), flips)))
                .isEqualTo(Edges.fence(side));
    }

    @ParameterizedTest
    @CsvSource({"0, N", "8, W", "4, E", "12, S", "2, S", "10, E", "6, W", "14, N"})
    void onAnIsometricGridTheyFollowThePicture(int flips, Direction side) {
        assertThat(EdgeFlags.toEdges(
                        EdgeFlags.of(Edges.fence(Direction.N), EdgeFlags.flipsOnGrid(flips, new Layout.Isometric()))))
                .isEqualTo(Edges.fence(side));
    }

    @Test
    void freeMovementSlidesAlongAFenceAndCannotClimbALedge() {
        Stage fenced = new Stage(new Plan().level(0, ".].", ".].", ".].").free()).join(A, 0, 0, 0);
        assertThat(fenced.steer(A, 127, 127, 30).where(A)).isEqualTo("1 2 0 standing");

        Stage ledge = new Stage(new Plan().level(0, ".>.").free()).join(A, 0, 0, 0);
        assertThat(ledge.steer(A, 127, 0, 20).steer(A, -127, 0, 20).where(A)).isEqualTo("2 0 0 standing");
    }

    @ParameterizedTest
    @CsvSource({"GRID, 1", "FREE, 1", "GRID, 2"})
    void anNpcGoesRoundAFence(Movement movement, int sizeCells) {
        Plan plan = new Plan()
                .level(0, "...]....", "...]....", "...]....", "........", "........")
                .movement(movement);
        Stage stage = new Stage(plan).npc(A, 0, 0, 0, sizeCells).run(new SimInput.WalkTo(A, 6, 0));
        int lowest = 0;
        for (int tick = 0; tick < 120; tick++) {
            lowest = Math.max(lowest, stage.pass(1).actor(A).position().y());
        }

        assertThat(stage.where(A)).isEqualTo("6 0 0 standing");
        assertThat(lowest).isGreaterThanOrEqualTo(3);
    }

    @ParameterizedTest
    @EnumSource(Movement.class)
    void npcsDoNotChangePlacesUpALedge(Movement movement) {
        Stage stage = new Stage(new Plan().level(0, "..>..").movement(movement))
                .npc(A, 2, 0, 0, 1)
                .npc(B, 3, 0, 0, 1)
                .run(new SimInput.WalkTo(A, 4, 0), new SimInput.WalkTo(B, 0, 0))
                .pass(200);

        assertThat(stage.actor(B).position().x()).isGreaterThan(2);
    }
}
