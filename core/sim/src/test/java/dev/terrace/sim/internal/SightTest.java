package dev.terrace.sim.internal;

import static dev.terrace.sim.internal.Stage.A;
import static dev.terrace.sim.internal.Stage.B;
import static dev.terrace.sim.internal.Stage.C;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.sim.internal.sight.SeenCells;
import dev.terrace.world.actor.Status;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SightTest {
    @ParameterizedTest
    @CsvSource({"24, 0, true", "25, 0, false", "24, 1, false", "16, 17, true", "17, 17, false"})
    void theViewIsACircle(int x, int y, boolean seen) {
        Stage stage = new Stage(new Plan().square(0, 30, '.')).join(A, 0, 0, 0).join(B, x, y, 0);

        assertThat(stage.sees(A, B)).isEqualTo(seen);
    }

    @ParameterizedTest
    @CsvSource({"#, false", "%, false", "=, true", "|, true", "~, true", "^, true", "' ', true"})
    void onlyOpaqueCellsBlockALine(char between, boolean seen) {
        Stage stage = new Stage(new Plan().level(0, "." + between + "."))
                .join(A, 0, 0, 0)
                .join(B, 2, 0, 0);

        assertThat(stage.sees(A, B)).isEqualTo(seen);
    }

    @Test
    void anActorInAnOpaqueCellSeesOnlyItself() {
        Stage stage = new Stage(new Plan().level(0, ".%")).join(A, 0, 0, 0).joinFlying(B, 1, 0, 0);

        assertThat(List.of(stage.sees(A, B), stage.sees(B, A), stage.sees(B, B)))
                .containsExactly(false, false, true);
    }

    @Test
    void sightGoesTwoLevelsThroughOpenColumnsAndNotFromUnderARoof() {
        Plan plan = new Plan()
                .level(0, "....#.")
                .level(1, "._____")
                .level(2, "______")
                .level(3, "______");
        Stage stage = new Stage(plan).join(A, 1, 0, 0).join(C, 0, 0, 0).joinFlying(B, 2, 0, 2);

        assertThat(stage.sees(A, B) && stage.sees(B, A)).isTrue();
        assertThat(stage.sees(C, B) || stage.sees(B, C)).as("under a roof").isFalse();
        assertThat(stage.teleport(B, 2, 0, 3).sees(A, B) || stage.sees(B, A))
                .as("too deep")
                .isFalse();
        assertThat(stage.teleport(B, 4, 0, 2).sees(A, B)).as("over a wall").isFalse();
        assertThat(stage.teleport(B, 5, 0, 2).sees(A, B)).as("behind a wall").isFalse();
        assertThat(stage.sees(B, A)).isTrue();
    }

    @Test
    void aRoofCutsAwayOnlyTheLevelsFromItUp() {
        Stage stage = new Stage(new Plan().level(0, "...").level(1, "___").level(2, ".__"));
        stage.join(A, 0, 0, 0).joinFlying(B, 1, 0, 1).joinFlying(C, 2, 0, 2);

        assertThat(stage.sees(A, B)).isTrue();
        assertThat(stage.sees(A, C)).isFalse();
    }

    @Test
    void someoneOnAFloorSeesDownButIsNotSeenFromBelow() {
        Stage stage = new Stage(new Plan().level(0, "..").level(1, "_."))
                .join(A, 0, 0, 0)
                .join(B, 1, 0, 1);

        assertThat(stage.sees(B, A)).isTrue();
        assertThat(stage.sees(A, B)).isFalse();
        assertThat(stage.changeMap(plan -> plan.unlinked(1)).sees(B, A)).isFalse();
    }

    @Test
    void aPrivateLevelHidesWhatLiesBeyondIt() {
        Stage stage = new Stage(
                new Plan().level(0, "..").level(1, "__").level(2, "__").admittedOnly(1));
        stage.join(A, 0, 0, 0).joinFlying(B, 1, 0, 2);

        assertThat(stage.sees(A, B) || stage.sim.mayKnowLevel(stage.actor(A), 2))
                .isFalse();
        assertThat(stage.admit(A, 1).sees(A, B) && stage.sim.mayKnowLevel(stage.actor(A), 2))
                .isTrue();
        assertThat(stage.sees(B, A) || stage.sim.mayKnowLevel(stage.actor(A), 3))
                .isFalse();
    }

    @Test
    void aLargeActorIsSeenByAnyOfItsCells() {
        Stage stage =
                new Stage(new Plan().square(0, 40, '.')).npc(B, 0, 0, 0, 4).join(A, 27, 3, 0);

        assertThat(stage.sees(A, B)).isTrue();

        assertThat(stage.teleport(A, 28, 3, 0).sees(A, B)).isFalse();
    }

    @Test
    void hiddenObjectsSpawnsAndTriggersAreNeverSeen() {
        Plan plan = new Plan()
                .level(0, "....")
                .object(1, 3, 0, 0, new Role.Scenery())
                .object(2, 1, 0, 0, new Role.Spawn())
                .object(3, 1, 0, 0, new Role.Trigger())
                .object(hidden(4, new CellPos(1, 0, 0), new Role.Door(false, null)));
        Stage stage = new Stage(plan).join(A, 0, 0, 0);

        assertThat(IntStream.rangeClosed(1, 4).filter(id -> stage.seesObject(A, id)))
                .containsExactly(1);
        assertThat(stage.step(A, Direction.E)).isEqualTo("blocked");
    }

    @Test
    void seenCellsFollowTheRulesOfActors() {
        Plan plan = new Plan()
                .level(-1, "......")
                .level(0, "._.#..")
                .level(1, "_._...")
                .level(2, "__.___");
        Stage stage = new Stage(plan).join(A, 0, 0, 0);
        SeenCells seen = stage.sim.seenCells(stage.actor(A));

        assertThat(IntStream.rangeClosed(-2, 3).map(z -> seen.wholeIn(0, 0, z).row(0)))
                .containsExactly(0, 0b10, 0b1111, 0b101, 0b1, 0);
        assertThat(IntStream.rangeClosed(-2, 3)
                        .map(z -> seen.floorOnlyIn(0, 0, z).row(0)))
                .containsExactly(0, 0, 0, 0b10, 0b100, 0);
        assertThat(seen.wholeIn(-1, 0, 0).row(0)).isEqualTo(-1 << 8);

        SeenCells underRoof = stage.set(0, 0, 1, '.').sim.seenCells(stage.actor(A));
        assertThat(underRoof.wholeIn(0, 0, 1).row(0)
                        | underRoof.floorOnlyIn(0, 0, 1).row(0))
                .isZero();
    }

    @Test
    void whatIsSeenIsKeptUntilSomethingNearChanges() {
        Stage stage =
                new Stage(new Plan().level(0, ".".repeat(200))).join(A, 0, 0, 0).join(B, 190, 0, 0);
        SeenCells seen = stage.sim.seenCells(stage.actor(A));
        long version = stage.sim.sightVersion(stage.actor(A));

        stage.set(195, 0, 0, '#').set(5, 0, 0, '~').step(B, Direction.W);
        assertThat(stage.sim.seenCells(stage.actor(A))).isSameAs(seen);
        assertThat(stage.sim.sightVersion(stage.actor(A))).isEqualTo(version);

        stage.set(5, 0, 0, '#');
        assertThat(stage.sim.seenCells(stage.actor(A))).isNotSameAs(seen);
        assertThat(stage.sim.sightVersion(stage.actor(A))).isNotEqualTo(version);
    }

    static MapObject hidden(int id, CellPos cell, Role role) {
        return new MapObject(id, "", "", Placement.ofCell(cell, 0), null, false, role, Map.of());
    }

    @Test
    void thePlaceOfAnObjectIsSeenAfterItHasMovedOrGone() {
        Stage stage = new Stage(new Plan().level(0, "..#.").object(1, 1, 0, 0, new Role.Scenery())).join(A, 0, 0, 0);
        MapObject near = stage.sim.object(1);
        MapObject behindTheWall = MapObject.inCell(1, new CellPos(3, 0, 0), 0, null, new Role.Scenery());

        assertThat(stage.sim.canSee(stage.actor(A), behindTheWall)).isFalse();
        assertThat(stage.run(new SimInput.ObjectPut(behindTheWall)).sim.canSee(stage.actor(A), near))
                .isTrue();
        assertThat(stage.run(new SimInput.ObjectRemoved(1)).sim.canSee(stage.actor(A), near))
                .isTrue();
    }

    @Test
    void theFirstRuleThatFailsIsNamed() {
        Stage stage = new Stage(new Plan().level(0, "..#.").level(1, "._._").dark(1))
                .join(A, 0, 0, 0)
                .joinFlying(B, 3, 0, 1);
        Supplier<String> why = () -> stage.sim.whyHidden(stage.actor(A), stage.actor(B));
        stage.status(B, Status.INVISIBLE, true);

        assertThat(why.get()).contains("line of sight");
        stage.teleport(B, 0, 0, 1);
        assertThat(why.get()).contains("A floor");
        stage.teleport(B, 1, 0, 1);
        assertThat(why.get()).contains("under a roof");
        stage.set(0, 0, 1, '_');
        assertThat(why.get()).contains("not lit");
        stage.status(A, Status.DARK_SIGHT, true);
        assertThat(why.get()).contains("invisible");
        stage.status(B, Status.INVISIBLE, false);
        assertThat(why.get()).isNull();
    }
}
