package dev.terrace.sim.internal;

import static dev.terrace.sim.internal.Stage.A;
import static dev.terrace.sim.internal.Stage.B;
import static dev.terrace.sim.internal.Stage.C;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.WallSettings;
import dev.terrace.world.space.Direction;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Polygon walls on a map with grid steps. A cell is 32 units, so the centres are at 16, 48, 80 and so on. */
class WallsTest {
    private static final Role.Wall THIN = new Role.Wall(2, false);

    @Test
    void aWallBlocksAStepThatCrossesItOrEndsInIt() {
        Plan plan = new Plan().square(0, 3, '.').wall(1, 0, 2, 64, 0, 64, 50).wall(2, 0, 10, 10, 48, 20, 48);
        Stage stage = new Stage(plan).joinFlying(A, 1, 1, 0);

        assertThat(Stream.of(Direction.E, Direction.NE, Direction.W).map(way -> stage.step(A, way)))
                .containsOnly("blocked");
        assertThat(stage.step(A, Direction.SE)).isEqualTo("ok");
    }

    @Test
    void aWallOnAnotherLevelBlocksFlightAndFallsIntoIt() {
        Plan plan = new Plan().level(0, "...").level(1, "._.").wall(1, 0, 10, 40, 16, 60, 16);
        Stage stage = new Stage(plan).join(A, 0, 0, 1);

        assertThat(stage.step(A, Direction.E)).isEqualTo("no_floor");
        assertThat(stage.joinFlying(B, 1, 0, 1).descend(B)).isEqualTo("blocked");
    }

    @Test
    void onlyAnOpaqueWallBlocksSightAndAChangeShowsAtOnce() {
        Plan plan = new Plan().level(0, "....").wall(1, 0, 2, 70, 0, 70, 32).object(2, 3, 0, 0, new Role.Scenery());
        Stage stage = new Stage(plan).join(A, 0, 0, 0).join(B, 2, 0, 0);
        long version = stage.sim.sightVersion(stage.actor(A));

        assertThat(stage.sees(A, B) || stage.sees(B, A) || stage.seesObject(A, 2) || stage.seesObject(A, 1))
                .isFalse();
        assertThat(stage.sim.seenCells(stage.actor(A)).wholeIn(0, 0, 0).row(0) & 0xF)
                .as("up to the wall's face")
                .isEqualTo(0b0111);

        stage.run(new SimInput.ObjectPut(Plan.spine(1, 0, new Role.Wall(2, true), 70, 0, 70, 32)));
        assertThat(stage.sees(A, B) && stage.seesObject(A, 2)).isTrue();
        assertThat(stage.sim.sightVersion(stage.actor(A))).isNotEqualTo(version);
        assertThat(stage.sim.seenCells(stage.actor(A)).wholeIn(0, 0, 0).row(0) & 0xF)
                .isEqualTo(0b1111);
    }

    @Test
    void lightStopsAtAWall() {
        Plan plan = new Plan().level(0, "*...").dark(0).wall(1, 0, 2, 32, 0, 32, 32);
        Stage stage = new Stage(plan).join(A, 3, 0, 0).join(B, 1, 0, 0);

        assertThat(stage.sees(A, B)).isFalse();
        assertThat(stage.run(new SimInput.ObjectRemoved(1)).sees(A, B)).isTrue();
    }

    @Test
    void settlingLeavesAWallThatComesButCrossesNone() {
        Stage stage =
                new Stage(new Plan().level(0, "...~~.").spawn(0, 0, 0).wall(1, 0, 2, 96, 0, 96, 32)).join(A, 1, 0, 0);

        assertThat(stage.join(B, 3, 0, 0).where(B)).isEqualTo("5 0 0 standing");
        stage.tick(new SimInput.ObjectPut(Plan.spine(2, 0, THIN, 48, 0, 48, 32)));
        assertThat(stage.where(A)).isEqualTo("2 0 0 standing");
    }

    @Test
    void aCrowdedSpawnFillsItsOwnSideFirst() {
        Stage stage = new Stage(new Plan().level(0, "....").spawn(2, 0, 0).wall(1, 0, 2, 96, 0, 96, 32));
        stage.join(A, 99, 99, 0).join(B, 99, 99, 0).join(C, 99, 99, 0).join(4, 99, 99, 0);

        assertThat(stage.sim.actors()).extracting(SimActor::x).containsExactly(2, 1, 0, 3);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anNpcWalksRoundAWall(boolean free) {
        Plan plan = new Plan().square(0, 6, '.').wall(1, 0, 2, 96, 0, 96, 140);
        Stage stage = new Stage(free ? plan.free() : plan).npc(A, 0, 0, 0, 1);

        stage.run(new SimInput.WalkTo(A, 5, 0)).pass(60);
        assertThat(stage.all(SimEvent.WalkEnded.class)).containsExactly(new SimEvent.WalkEnded(A, true));
    }

    @Test
    void theHostLearnsWhichCellsChanged() {
        Stage stage = new Stage(new Plan().level(0, ".").wall(1, 0, 2, 100, 100, 200, 100));
        assertThat(stage.tick()).isEmpty();

        assertThat(stage.tick(new SimInput.ObjectPut(Plan.spine(1, 0, THIN, 2100, 100, 2200, 100))))
                .containsExactly(new SimEvent.WallsChanged(0, LongSet.of(WallGrid.key(0, 0), WallGrid.key(2, 0))));
        assertThat(stage.sim.walls(0).cell(WallGrid.key(0, 0)).isEmpty()).isTrue();

        stage.changeMap(plan -> plan.change(0, level -> level.withWalls(new WallSettings(256, 0, false))));
        assertThat(stage.all(SimEvent.WallsChanged.class))
                .endsWith(new SimEvent.WallsChanged(0, LongSet.of(WallGrid.key(8, 0))));
        assertThat(stage.sim.walls(0).areaSquareUnits()).isEqualTo(200);
    }

    @Test
    void aWallPastALimitDoesNotStopATick() {
        Stage stage = new Stage(new Plan().level(0, ".")).join(A, 0, 0, 0);

        assertThat(stage.tick(new SimInput.ObjectPut(Plan.spine(1, 0, THIN, 0, 16, 1 << 30, 16))))
                .isEmpty();
    }
}
