package dev.terrace.sim.internal;

import static dev.terrace.sim.internal.Stage.A;
import static dev.terrace.sim.internal.Stage.B;
import static dev.terrace.sim.internal.Stage.C;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.space.Direction;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettlingTest {
    @Test
    void anActorSettlesInTheTickInWhichItsFloorGoes() {
        Stage stage = new Stage(new Plan().level(0, ".").level(1, ".")).join(A, 0, 0, 1);

        assertThat(stage.tick(stage.edit(0, 0, 1, '_'))).contains(new SimEvent.Fell(A, 1));
        assertThat(stage.where(A)).isEqualTo("0 0 0 standing");
    }

    @Test
    void changesThatComeTogetherApplyTogether() {
        Stage stage = new Stage(new Plan().level(0, "~.").level(1, ".#")).join(A, 0, 0, 1);
        stage.tick(stage.edit(0, 0, 1, '_'), stage.edit(0, 0, 0, '.'));

        assertThat(stage.where(A)).isEqualTo("0 0 0 standing");
    }

    @Test
    void tiesGoNorthEastSouthWest() {
        Stage stage = new Stage(new Plan().square(0, 3, '.').set(1, 1, 0, '#'));
        List<String> places = IntStream.rangeClosed(1, 4)
                .mapToObj(id -> stage.join(id, 1, 1, 0).actor(id).position().toString())
                .toList();

        assertThat(places).containsExactly("1 0 0", "2 1 0", "1 2 0", "0 1 0");
    }

    @Test
    void aStepMayStartFromAnyHeightOfTheFall() {
        Stage stage = new Stage(new Plan().level(0, ".~~~").level(1, "___.").level(2, "____"));
        stage.joinFlying(A, 2, 0, 2).set(3, 0, 2, '|').revoke(A);

        assertThat(stage.where(A)).isEqualTo("3 0 1 standing");
        assertThat(stage.fallen(A)).isEqualTo(1);
    }

    @Test
    void theLevelsFallenAfterAStepCount() {
        Stage stage = new Stage(new Plan().level(0, "#.").level(1, "~_").level(2, "_|")).join(A, 0, 0, 2);

        assertThat(stage.where(A)).isEqualTo("1 0 0 standing");
        assertThat(stage.fallen(A)).isEqualTo(2);
    }

    @Test
    void itNeverPassesAWallOrAnActorAndNeverRises() {
        Stage stage =
                new Stage(new Plan().level(0, ".#~~.~.").level(1, "_..__#.").spawn(6, 0, 1));
        stage.joinFlying(B, 3, 0, 0).join(A, 2, 0, 0);
        assertThat(stage.where(A)).isEqualTo("6 0 1 standing");

        stage.run(new SimInput.Leave(B)).teleport(A, 2, 0, 0);
        assertThat(stage.where(A)).isEqualTo("4 0 0 standing");
    }

    @ParameterizedTest
    @CsvSource({"8, 0 0 0 standing, 1", "9, 20 0 0 standing, 0"})
    void itTakesAtMostEightSteps(int x, String place, int fallen) {
        Plan plan = new Plan()
                .level(0, "." + "~".repeat(19) + ".")
                .level(1, "_".repeat(21))
                .spawn(20, 0, 0);
        Stage stage = new Stage(plan).join(A, x, 0, 1);

        assertThat(stage.where(A)).isEqualTo(place);
        assertThat(stage.fallen(A)).isEqualTo(fallen);
    }

    @Test
    void aFallStopsOverAPrivateLevel() {
        Plan plan = new Plan().level(0, "...").level(1, "__.").admittedOnly(0).spawn(2, 0, 1);
        Stage stage = new Stage(plan).join(A, 0, 0, 1);
        assertThat(stage.where(A)).isEqualTo("2 0 1 standing");

        assertThat(stage.admit(A, 0).teleport(A, 0, 0, 1).where(A)).isEqualTo("0 0 0 standing");
        assertThat(stage.run(new SimInput.ChangeActor(A, new ActorChange.Admit(0, false)))
                        .where(A))
                .isEqualTo("2 0 1 standing");
        assertThat(stage.teleport(A, 1, 0, 0).where(A)).isEqualTo("2 0 1 standing");
    }

    @Test
    void whereItLastStoodComesBeforeTheSpawn() {
        Stage stage = new Stage(new Plan().level(0, "..#~").level(1, "____"))
                .join(A, 1, 0, 0)
                .grant(A);
        stage.ascend(A);
        stage.teleport(A, 3, 0, 0).revoke(A);
        assertThat(stage.where(A)).isEqualTo("1 0 0 standing");

        stage.grant(A).ascend(A);
        stage.teleport(A, 3, 0, 0).join(B, 1, 0, 0).revoke(A);
        assertThat(stage.where(A)).isEqualTo("0 0 0 standing");
        assertThat(stage.fallen(A)).isZero();
    }

    @Test
    void goingBackFarDoesNotWaitForChunks() {
        Plan plan = new Plan().level(0, "." + "~".repeat(199) + "." + "~".repeat(200));
        Stage stage = new Stage(plan).join(A, 200, 0, 0).grant(A).joinFlying(B, 399, 0, 0);
        stage.ascend(A);
        stage.teleport(A, 400, 0, 0).pass(200);
        stage.tick(
                new SimInput.ChangeActor(A, new ActorChange.Revoke("boots")),
                new SimInput.ChangeActor(B, new ActorChange.Revoke("boots")));

        assertThat(stage.where(A)).isEqualTo("200 0 0 standing");
        assertThat(stage.where(B)).isEqualTo("0 0 0 standing");
    }

    @Test
    void aFlyerStaysFlyingOnlyIfItsCellIsFreeAndPolicyAllows() {
        Stage stage = new Stage(new Plan().level(0, "...").level(1, "___"));
        stage.joinFlying(A, 0, 0, 1).joinFlying(B, 1, 0, 1).joinFlying(C, 2, 0, 1);

        assertThat(stage.set(0, 0, 1, '|').where(A)).isEqualTo("0 0 0 standing");
        assertThat(stage.teleport(B, 2, 0, 1).where(B)).isEqualTo("2 0 0 standing");
        assertThat(stage.where(C)).isEqualTo("2 0 1 flying");
        assertThat(stage.changeMap(plan -> plan.ceiling(0)).where(C)).isEqualTo("1 0 0 standing");
    }

    @Test
    void aLevelThatIsGoneSendsItsActorsToTheSpawn() {
        Stage stage = new Stage(new Plan().level(0, "...").level(1, "...")).join(A, 2, 0, 1);
        stage.changeMap(plan -> plan.without(1)).join(B, 2, 0, 1);

        assertThat(stage.where(A)).isEqualTo("0 0 0 standing");
        assertThat(stage.where(B)).isEqualTo("1 0 0 standing");
        assertThat(stage.needed).allMatch(pos -> pos.z() == 0);
    }

    @Test
    void aCrowdedSpawnFillsItsOwnRoomFirst() {
        Stage stage = new Stage(new Plan().level(0, ".#....").spawn(2, 0, 0));
        List<Integer> columns = IntStream.rangeClosed(1, 5)
                .mapToObj(id -> stage.join(id, 0, 0, 9).actor(id).x())
                .toList();

        assertThat(columns).containsExactly(2, 3, 4, 5, 0);
    }

    @Test
    void aCrowdOfNewNpcsSpreadsRoundItsOwnCellAndNotTheSpawn() {
        Stage stage = new Stage(new Plan().square(0, 30, '.'));
        IntStream.rangeClosed(1, 41).forEach(id -> stage.npc(id, 20, 20, 0, 1));

        assertThat(stage.sim.actors())
                .extracting(SimActor::position)
                .hasSize(41)
                .doesNotHaveDuplicates()
                .allMatch(pos -> Math.abs(pos.x() - 20) + Math.abs(pos.y() - 20) <= 4);
    }

    @Test
    void aSpawnWhoseLevelIsFullOrClosedOverflowsToTheNearestLinkedOne() {
        Plan plan = new Plan()
                .level(0, ".")
                .level(1, ".")
                .level(2, ".")
                .level(3, ".")
                .spawn(0, 0, 2);
        Stage stage = new Stage(plan.admittedOnly(1));
        List<Integer> levels = IntStream.rangeClosed(1, 3)
                .mapToObj(id -> stage.join(id, 0, 0, 9).actor(id).z())
                .toList();

        assertThat(levels).containsExactly(2, 3, 0);
        assertThat(new Stage(plan.admittedOnly(2)).join(A, 0, 0, 2).where(A)).isEqualTo("0 0 3 standing");
    }

    @Test
    void anUnstandableSpawnEndsWell() {
        Plan sea = new Plan().level(0, "#" + "~".repeat(60) + ".");
        assertThat(new Stage(sea).join(A, 0, 0, 0).where(A)).isEqualTo("61 0 0 standing");

        Plan noSuchLevel = new Plan().level(0, ".").spawn(0, 0, 5);
        assertThat(new Stage(noSuchLevel).join(A, 0, 0, 5).where(A)).isEqualTo("0 0 0 standing");
    }

    @Test
    void withNowhereToStandAnActorStaysUnplacedUntilItIsTeleported() {
        Stage stage = new Stage(new Plan().level(0, ".")).join(A, 0, 0, 0).join(B, 0, 0, 0);

        assertThat(stage.all(SimEvent.NoPlace.class)).containsExactly(new SimEvent.NoPlace(B));
        assertThat(stage.where(B)).isEqualTo("unplaced");
        assertThat(stage.sees(A, B)).isFalse();
        assertThat(stage.step(B, Direction.E)).isEqualTo("blocked");
        assertThat(stage.run(new SimInput.Leave(A)).teleport(B, 0, 0, 0).where(B))
                .isEqualTo("0 0 0 standing");
    }

    @Test
    void aThousandWhoJoinAtOnceAreAllPlacedNearTheSpawn() {
        Stage stage = new Stage(new Plan().origin(-40, -40).square(0, 81, '.'));
        stage.run(IntStream.range(0, 1000)
                .mapToObj(id -> new SimInput.Join(id, Stage.newcomer(id, 0, 0, 0), "player"))
                .toArray(SimInput[]::new));

        assertThat(stage.now).isLessThanOrEqualTo(4);
        assertThat(stage.all(SimEvent.Placed.class)).hasSize(1000);
        assertThat(stage.sim.actors())
                .extracting(SimActor::position)
                .doesNotHaveDuplicates()
                .allMatch(pos -> Math.abs(pos.x()) + Math.abs(pos.y()) <= 22);
    }
}
