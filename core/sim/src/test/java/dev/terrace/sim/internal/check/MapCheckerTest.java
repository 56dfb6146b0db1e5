package dev.terrace.sim.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.sim.internal.Plan;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapCheckerTest {
    @Test
    void aSoundWorldHasNoFindings() {
        Plan town = new Plan()
                .level(-1, "..#")
                .level(0, "..~")
                .level(1, "___")
                .noFlight(-1)
                .ceiling(1)
                .object(1, 1, 0, 0, new Role.Portal("cave", CellPos.ORIGIN))
                .object(2, 1, 0, -1, new Role.Portal(null, new CellPos(0, 0, 1)))
                .object(3, 0, 0, 0, new Role.Spawn());

        assertThat(check(town, new Plan("cave").level(0, "._#~").noFlight(0))).isEmpty();
    }

    @Test
    void linksMustBeReciprocalAndJoinEqualGrids() {
        Plan plan = new Plan().level(0, ".").level(1, ".").level(2, ".");
        plan.change(0, level -> level.withLinks(false, true));
        plan.change(2, level -> Level.of(2, Grid.of(32, 16), level.layers()).withLinks(false, true));

        assertThat(check(plan.ceiling(3)))
                .containsExactly(
                        "map main, level 0: it links to level -1, which does not exist",
                        "map main, level 1: it links to level 0, which does not link back",
                        "map main, level 1: its cells are 16 x 16 pixels, but those of linked level 2 are 32 x 16 pixels",
                        "map main, level 3: the flight ceiling is here, outside the map");
    }

    @Test
    void openColumnsAreFoundFromAboveFromBelowAndAtEdges() {
        Plan plan =
                new Plan().origin(-3, 0).level(-1, ".......").level(0, "_.^.__").level(1, "..._%");

        assertThat(check(plan.noFlight(-1).admittedOnly(1)))
                .containsExactly(
                        "map main, cell -3 0 0: an open column leads into no-flight level -1",
                        "map main, cell 1 0 0: an open column leads into no-flight level -1, with 2 more beside it",
                        "map main, cell 0 0 1: an open column leads into private level 1");
    }

    @Test
    void aLevelThatJutsOutIntoAChunkOfItsOwnIsFound() {
        Plan plan =
                new Plan().level(-1, ".".repeat(33)).level(0, ".".repeat(32)).admittedOnly(-1);

        assertThat(check(plan)).containsExactly("map main, cell 32 0 0: an open column leads into private level -1");
    }

    @Test
    void aSieveIsCountedInsteadOfListed() {
        Plan plan = new Plan()
                .level(-1, "..".repeat(130))
                .level(0, "._".repeat(130))
                .noFlight(-1);

        assertThat(check(plan)).hasSize(101).endsWith("map main, level 0: open areas that are not listed: 30");
    }

    @Test
    void portalsMustLeadSomewhere() {
        Plan plan = new Plan()
                .level(0, ".#")
                .object(1, 0, 0, 0, new Role.Portal("moon", CellPos.ORIGIN))
                .object(2, 0, 0, 0, new Role.Portal(null, new CellPos(0, 0, 4)))
                .object(3, 0, 0, 0, new Role.Portal(null, new CellPos(1, 0, 0)));

        assertThat(check(plan))
                .containsExactly(
                        "map main, object 1 at 0 0 0: the portal leads to cell 0 0 0 of map moon, but there is no such map",
                        "map main, object 2 at 0 0 0: the portal leads to cell 0 0 4 of map main, but there is no level 4",
                        "map main, object 3 at 0 0 0: the portal leads to cell 1 0 0 of map main, but it is solid");
    }

    @ParameterizedTest
    @CsvSource({"#, it is solid", "~, its floor is not land", "_, it has no floor", "' ', it is outside the level"})
    void spawnsMustBeStandable(char cell, String why) {
        assertThat(check(new Plan().level(0, cell + ".").object(7, 0, 0, 0, new Role.Spawn())))
                .containsExactly(
                        "map main, cell 0 0 0: nobody can stand on the spawn: " + why,
                        "map main, object 7 at 0 0 0: nobody can stand on this spawn: " + why);
    }

    @Test
    void aSpawnInAClosedDoorIsFound() {
        assertThat(check(new Plan().level(0, ".").object(1, 0, 0, 0, new Role.Door(false, null))))
                .containsExactly("map main, cell 0 0 0: nobody can stand on the spawn: it is in a closed door");
    }

    private static List<String> check(Plan... plans) {
        return MapChecker.check(Stream.of(plans).map(Plan::source).toList()).stream()
                .map(Finding::describe)
                .toList();
    }

    @Test
    void wallsThatCoverTheSpawnOrPassALimitAreFound() {
        Plan plan = new Plan().level(0, "..").wall(1, 0, 10, 0, 16, 30, 16).wall(2, 0, 10, 0, 0, 1 << 25, 0);

        assertThat(check(plan))
                .containsExactly(
                        "map main, cell 0 0 0: nobody can stand on the spawn: it is in a wall",
                        "map main, object 2 at 0 0 0: the wall is left out: it reaches more than 16777216 units from its anchor");
    }

    @Test
    void aLevelWithOnlyAFillIsOpenToTheSky() {
        Plan plan = new Plan().level(0).level(1).noFlight(0);
        plan.change(0, level -> level.withFill(Tile.of(".")).withExtent(new Extent.Bounded(new CellBox(0, 0, 1, 1))));

        assertThat(check(plan))
                .containsExactly(
                        "map main, cell 0 0 1: an open column leads into no-flight level 0, with 3 more beside it");
    }

    @Test
    void aDoorNeedsAGapWithAFloorAndAWayOnTwoSides() {
        Plan plan =
                new Plan().level(0, "...........", "###_#.#.#.#", ".....#._.._").wall(9, 0, 8, 304, 32, 304, 64);
        IntStream.of(1, 3, 5, 7, 9).forEach(x -> plan.object(x + 10, x, 1, 0, new Role.Door(false, null)));

        assertThat(check(plan))
                .containsExactly(
                        "map main, object 11 at 1 1 0: nobody can walk through the door, even when it is open: there is a wall",
                        "map main, object 13 at 3 1 0: nobody can walk through the door, even when it is open: there is no floor",
                        "map main, object 15 at 5 1 0: the door leads nowhere: to the east there is a wall, to the south there is a wall, to the west there is a wall",
                        "map main, object 17 at 7 1 0: the door leads nowhere: to the east there is a wall, to the south there is no floor, to the west there is a wall",
                        "map main, object 19 at 9 1 0: nobody can walk through the door, even when it is open: there is a wall");
    }

    @Test
    void trapdoorsAndDoorsToWaterOrTheLevelsEdgeAreSound() {
        Plan plan = new Plan().level(-1, ".......", ".......").level(0, ".......", "#_#.#.#", "###~#");
        IntStream.of(3, 5).forEach(x -> plan.object(x, x, 1, 0, new Role.Door(false, null)));
        plan.set(1, 2, 0, '.').object(1, 1, 1, 0, new Role.Door(false, null));

        assertThat(check(plan)).isEmpty();
    }

    @Test
    void stairsNeedRoomAndALanding() {
        Plan plan = new Plan()
                .level(0, "..#.")
                .level(1, "._..")
                .object(1, 2, 0, 0, new Role.Portal(null, new CellPos(0, 0, 1)))
                .object(2, 3, 0, 0, new Role.Portal(null, new CellPos(1, 0, 1)))
                .object(3, 3, 0, 1, new Role.Portal(null, new CellPos(0, 0, 0)));

        assertThat(check(plan))
                .containsExactly(
                        "map main, object 1 at 2 0 0: nobody can step onto the stairs: they are in a wall",
                        "map main, object 2 at 3 0 0: the stairs lead to cell 1 0 1, which has no floor, so whoever climbs them falls back down");
    }
}
