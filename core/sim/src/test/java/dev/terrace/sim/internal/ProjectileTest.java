package dev.terrace.sim.internal;

import static dev.terrace.sim.internal.Stage.A;
import static dev.terrace.sim.internal.Stage.B;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.sim.internal.model.Impact;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.world.game.Ray;
import dev.terrace.world.game.Shot;
import dev.terrace.world.internal.command.Subject;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectileTest {
    private static final Ray EAST = Ray.of(Point.centreOf(0, 0), Point.centreOf(3, 0), 0);

    @Test
    void itGrazesTheCornerOfOneSolidCellButDoesNotSlipBetweenTwo() {
        Ray diagonal = Ray.of(Point.centreOf(0, 0), Point.centreOf(1, 1), 0);
        Stage stage = new Stage(new Plan().level(0, ".#", "..")).join(A, 0, 0, 0);
        assertThat(stage.sim.raycast(diagonal, null, true)).isNull();

        assertThat(fly(stage.set(0, 1, 0, '#'), Shot.of(diagonal, 3)).point().cell(0))
                .isEqualTo(CellPos.ORIGIN);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
    void anActorDoesNotStepOverASlowOne(int waitTicks) {
        Stage stage = new Stage(new Plan().level(0, "......")).join(A, 0, 0, 0).join(B, 3, 0, 0);
        stage.tick(new SimInput.Launch(1, Shot.of(Ray.of(Point.centreOf(2, 0), Point.centreOf(3, 0), 0), 1), A));
        stage.pass(4 + waitTicks).step(B, Direction.W);

        assertThat(stage.all(SimEvent.ProjectileEnded.class))
                .extracting(ended -> ended.impact().subject())
                .containsExactly(new Subject.Actor(B));
    }

    @Test
    void aWideOneDoesNotReachAnActorThroughAThinWall() {
        Plan plan = new Plan().level(0, "......", "......").wall(1, 0, 1, -10, 32, 200, 32);
        Stage stage = new Stage(plan).join(A, 0, 0, 0).join(B, 2, 1, 0);
        Shot wide = Shot.of(EAST.withRadiusCells(1), 20);
        assertThat(fly(stage, wide).subject()).isNull();

        assertThat(fly(stage.run(new SimInput.ObjectRemoved(1)), wide).subject())
                .isEqualTo(new Subject.Actor(B));
    }

    @Test
    void itStaysOnItsLevelUnlessItIsAimedAtAnother() {
        Stage stage = underTheSky(new Plan().level(0, ".....").level(1, "_____"));

        assertThat(fly(stage, Shot.of(EAST, 20)).subject()).isNull();
        assertThat(fly(stage, Shot.of(EAST.withToZ(1), 20)))
                .isEqualTo(new Impact(EAST.to(), 1, true, new Subject.Actor(B)));
    }

    @Test
    void aRoofASealOrAMissingLinkStopsIt() {
        for (Plan plan : List.of(
                new Plan().level(0, ".....").level(1, "___._"),
                new Plan().level(0, ".....").level(1, "___^_"),
                new Plan().level(0, ".....").level(1, "_____").unlinked(1))) {
            Stage stage = underTheSky(plan);
            Impact atTheBoundary = new Impact(EAST.to(), 0, true, null);

            assertThat(fly(stage, Shot.of(EAST.withToZ(1), 20))).isEqualTo(atTheBoundary);
            assertThat(stage.sim.raycast(EAST.withToZ(1), stage.actor(A), true)).isEqualTo(atTheBoundary);
        }
    }

    @Test
    void itEntersAPrivateLevelOnlyForAnOwnerWhoIsAdmitted() {
        Stage stage = new Stage(new Plan().level(0, ".....").level(1, "_____").admittedOnly(1)).join(A, 0, 0, 0);
        Ray up = EAST.withToZ(1);
        assertThat(fly(stage, Shot.of(up, 20)).z()).isZero();

        assertThat(fly(stage.admit(A, 1), Shot.of(up, 20)).z()).isEqualTo(1);
        assertThat(stage.sim.raycast(up, stage.actor(A), true)).isNull();
        assertThat(stage.sim.raycast(up, null, true)).isEqualTo(new Impact(up.to(), 0, true, null));
    }

    @Test
    void itEndsWhereTheMapIsNotLoaded() {
        Stage stage = new Stage(new Plan().level(0, ".".repeat(200))).join(A, 0, 0, 0);

        Impact end = fly(stage, Shot.of(EAST, 1e9).withRangeCells(150));

        assertThat(end.point().cell(0)).isEqualTo(new CellPos(31, 0, 0));
    }

    @Test
    void oneThatIsAimedAtItsOwnStartEndsThere() {
        Stage stage = new Stage(new Plan().level(0, "..")).join(A, 0, 0, 0);

        assertThat(fly(stage, Shot.of(Ray.of(EAST.from(), EAST.from(), 0), 20)))
                .isEqualTo(new Impact(EAST.from(), 0, false, null));
    }

    @Test
    void aLobbedOneFliesOverAllAndStrikesOnlyWhereItComesDown() {
        Stage stage = new Stage(new Plan().level(0, ".#....")).join(A, 0, 0, 0).join(B, 3, 0, 0);
        Ray beyond = Ray.of(EAST.from(), Point.centreOf(5, 0), 0);

        assertThat(fly(stage, Shot.of(EAST, 3).withLobbed(true)))
                .isEqualTo(new Impact(EAST.to(), 0, true, new Subject.Actor(B)));
        assertThat(fly(stage, Shot.of(beyond, 3).withLobbed(true))).isEqualTo(new Impact(beyond.to(), 0, false, null));
        assertThat(fly(stage, Shot.of(beyond, 3).withLobbed(true).withRangeCells(3))
                        .subject())
                .isEqualTo(new Subject.Actor(B));
    }

    @Test
    void aLobbedOneChangesLevelsOnlyThroughAnOpening() {
        Shot up = Shot.of(EAST.withToZ(1), 20).withLobbed(true);

        assertThat(fly(underTheSky(new Plan().level(0, ".#...").level(1, "_____")), up)
                        .subject())
                .isEqualTo(new Subject.Actor(B));
        assertThat(fly(underTheSky(new Plan().level(0, ".#...").level(1, "___._")), up)
                        .subject())
                .isNull();
    }

    private static Stage underTheSky(Plan plan) {
        return new Stage(plan).join(A, 0, 0, 0).joinFlying(B, 3, 0, 1);
    }

    private static Impact fly(Stage stage, Shot shot) {
        stage.events.clear();
        stage.tick(new SimInput.Launch(1, shot, A));
        List<SimEvent.ProjectileEnded> ends = stage.pass(40).all(SimEvent.ProjectileEnded.class);
        assertThat(ends).hasSize(1);
        return ends.get(0).impact();
    }
}
