package dev.terrace.sim.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.sim.internal.path.PathGrid;
import dev.terrace.world.map.Movement;
import dev.terrace.world.space.CellPos;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Sends crowds of NPCs about, on both kinds of map, with seeded sizes, obstacles and orders. */
class CrowdTest {
    /** A seed takes seconds, so this test has a property of its own. */
    private static final int SEEDS = Integer.getInteger("terrace.crowdSeeds", 1);

    static Stream<Arguments> cases() {
        return IntStream.range(0, SEEDS + 1)
                .boxed()
                .flatMap(seed -> Stream.of(Movement.values()).map(movement -> Arguments.of(movement, seed)));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void aFormationArrivesWhole(Movement movement, int seed) {
        NpcCrowd crowd = new NpcCrowd(movement, seed, field(seed));
        List<Integer> units = crowd.block(2, 10, crowd.varied(10, 3), crowd.varied(10, 3));
        List<CellPos> goals = new ArrayList<>(
                units.stream().map(id -> crowd.at(id).plus(40, 0, 0)).toList());
        if (seed % 3 == 2) {
            Collections.shuffle(goals, new Random(seed));
        }

        crowd.send(
                units,
                id -> new SimInput.WalkTo(
                        id,
                        goals.get(units.indexOf(id)).x(),
                        goals.get(units.indexOf(id)).y()));

        crowd.runUntilAllHaveArrived(1200);
        assertThat(units.stream().map(crowd::at)).containsExactlyElementsOf(goals);
    }

    @ParameterizedTest
    @MethodSource("cases")
    void aGroupPacksRoundItsGoal(Movement movement, int seed) {
        NpcCrowd crowd = new NpcCrowd(movement, seed, field(seed));
        List<Integer> units = crowd.block(2, 10, crowd.varied(10, 3), crowd.varied(10, 3));

        crowd.moveGroup(units, 50, 15);

        crowd.runUntilAllHaveArrived(1200);
        assertPacked(crowd, units, 50, 15);
    }

    @ParameterizedTest
    @MethodSource("cases")
    void thoseSentToOneCellOneByOnePackRoundItToo(Movement movement, int seed) {
        NpcCrowd crowd = new NpcCrowd(movement, seed, field(seed));
        List<Integer> units = crowd.block(2, 10, crowd.varied(10, 3), crowd.varied(10, 3));

        crowd.send(units, id -> new SimInput.WalkTo(id, 50, 15));

        crowd.runUntilAllHaveArrived(1200);
        assertPacked(crowd, units, 50, 15);
    }

    @ParameterizedTest
    @MethodSource("cases")
    void twoGroupsPassEachOtherInACorridor(Movement movement, int seed) {
        int width = seed % 4 == 3 ? 1 : 3;
        NpcCrowd crowd = new NpcCrowd(movement, seed, (x, y) -> x >= 20 && x < 44 && (y < 14 || y >= 14 + width));
        List<Integer> west = crowd.block(4, 11, crowd.varied(7, 3), crowd.varied(7, 3));
        List<Integer> east = crowd.block(50, 11, crowd.varied(7, 3), crowd.varied(7, 3));

        if (seed % 2 == 0) {
            crowd.moveGroup(west, 54, 15);
            crowd.moveGroup(east, 9, 15);
        } else {
            crowd.send(
                    west,
                    id -> new SimInput.WalkTo(
                            id, crowd.at(id).x() + 46, crowd.at(id).y()));
            crowd.send(
                    east,
                    id -> new SimInput.WalkTo(
                            id, crowd.at(id).x() - 46, crowd.at(id).y()));
        }

        crowd.runUntilAllHaveArrived(3000);
        assertThat(west).allMatch(id -> crowd.at(id).x() >= 44);
        assertThat(east).allMatch(id -> crowd.at(id).x() < 20);
    }

    @ParameterizedTest
    @MethodSource("cases")
    void unitsOfMixedSizesAndSpeedsPassEachOther(Movement movement, int seed) {
        NpcCrowd crowd = new NpcCrowd(movement, seed, (x, y) -> x >= 20 && x < 44 && (y < 14 || y >= 17));
        List<Integer> west = crowd.mixed(2, 8, 16);
        List<Integer> east = crowd.mixed(48, 8, 16);

        crowd.moveGroup(west, 54, 15);
        crowd.moveGroup(east, 9, 15);

        crowd.runUntilAllHaveArrived(3000);
    }

    @ParameterizedTest
    @EnumSource(Movement.class)
    void aGroupGathersAtAGoalInsideABuilding(Movement movement) {
        NpcCrowd crowd = new NpcCrowd(movement, 0, (x, y) -> Math.abs(x - 30) <= 2 && Math.abs(y - 15) <= 2);
        List<Integer> units = crowd.block(2, 10, 5, 5);

        crowd.moveGroup(units, 30, 15);

        crowd.runUntilAllHaveArrived(600);
        assertThat(units)
                .allMatch(id -> Math.abs(crowd.at(id).x() - 30) <= 8
                        && Math.abs(crowd.at(id).y() - 15) <= 8);
    }

    private static void assertPacked(NpcCrowd crowd, List<Integer> units, int x, int y) {
        double radius = Math.sqrt(units.size() / Math.PI) + 1.5;
        assertThat(units)
                .allMatch(id -> Math.hypot(crowd.at(id).x() - x, crowd.at(id).y() - y) <= radius);
    }

    /** Seed 0 is an empty field. The others have rocks between start and goal, and some a wall with one gap. */
    private static PathGrid.Spots field(int seed) {
        Random random = new Random(seed);
        int gap = 3 + random.nextInt(24);
        int gapWidth = 1 + random.nextInt(3);
        return (x, y) -> seed > 0
                && ((x > 16 && x < 40 && Math.abs(x - 28) > 1 && random.nextInt(10) == 0)
                        || (seed % 2 == 1 && x == 28 && (y < gap || y >= gap + gapWidth)));
    }
}
