package dev.terrace.sim.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.sim.internal.path.PathFinder;
import dev.terrace.sim.internal.path.PathGrid;
import dev.terrace.sim.internal.path.Route;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.space.CellPos;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Many NPCs at once. Work is counted in the cells that the rules check, so nothing here depends on the machine. */
class HordeTest {
    @Test
    void aCrowdOnOneCellTakesWorkInProportionToItsSize() {
        Plan plan = new Plan().square(0, 64, '.');
        Stage few = spawn(plan, 200, id -> new CellPos(32, 32, 0));
        Stage many = spawn(plan, 2000, id -> new CellPos(32, 32, 0));

        assertThat(many.sim.actors())
                .allMatch(npc -> npc.isPlaced() && Math.abs(npc.x() - 32) + Math.abs(npc.y() - 32) <= 32);
        assertThat(many.sim.actors().stream().map(SimActor::position)).doesNotHaveDuplicates();
        assertThat(many.sim.cellChecks()).isLessThan(20 * few.sim.cellChecks());
    }

    @Test
    void aBlockThatHasNoRoomSharesItsSearches() {
        String[] rows = new String[100];
        Arrays.setAll(rows, y -> (y == 0 ? "." : "_").repeat(100));
        Plan plan = new Plan().level(0, rows);
        Stage many = spawn(plan, 1000, id -> new CellPos(id % 50, id / 50, 0));

        assertThat(many.sim.actors()).filteredOn(SimActor::isPlaced).hasSize(100);
        assertThat(many.all(SimEvent.NoPlace.class)).hasSize(900);
        // A search of its own would have each of them read all 10,000 cells, and several times.
        assertThat(many.sim.cellChecks()).isLessThan(1000 * 3000);
    }

    @Test
    void aPlaceThatIsLeftIsGivenOutAgain() {
        Stage stage = new Stage(new Plan().square(0, 32, '.').spawn(16, 16, 0));
        IntStream.range(0, 40).forEach(id -> stage.join(id, 16, 16, 0));
        CellPos left = stage.actor(20).position();

        assertThat(stage.run(new SimInput.Leave(20))
                        .join(40, 16, 16, 0)
                        .actor(40)
                        .position())
                .isEqualTo(left);
    }

    @Test
    void thoseOnTwoSidesOfAWallShareNoSearch() {
        String[] rows = new String[80];
        Arrays.setAll(rows, y -> (y < 79 ? "_" : ".").repeat(50) + "#" + (y < 79 ? "_" : ".").repeat(50));
        Stage stage = spawn(new Plan().level(0, rows), 96, id -> new CellPos(id % 2 == 0 ? 49 : 51, id / 8, 0));

        assertThat(stage.sim.cellChecks()).isGreaterThan(SimLimits.MAX_SPAWN_CELL_CHECKS_PER_TICK);
        assertThat(stage.sim.actors()).allMatch(npc -> npc.y() == 79 && (npc.x() < 50) == (npc.id() % 2 == 0));
    }

    @Test
    void amongRocksAHordeTakesItsStepsAndReadsFewCellsForEach() {
        Random random = new Random(1);
        String[] rows = new String[96];
        Arrays.setAll(
                rows,
                y -> random.ints(96, 0, 4).mapToObj(i -> i == 0 ? "#" : ".").collect(Collectors.joining()));
        int count = 400;
        Stage stage =
                spawn(new Plan().level(0, rows), count, id -> new CellPos(random.nextInt(96), random.nextInt(96), 0));
        long readBefore = stage.sim.cellChecks();
        int ticks = 100;
        long steps = 0;
        for (int tick = 0; tick < ticks; tick++) {
            List<CellPos> before =
                    stage.sim.actors().stream().map(SimActor::position).toList();
            stage.tick(IntStream.iterate(
                            tick == 0 ? 0 : tick % 20, id -> id < count, tick == 0 ? id -> id + 1 : id -> id + 20)
                    .mapToObj(id -> new SimInput.WalkTo(id, random.nextInt(96), random.nextInt(96)))
                    .toArray(SimInput[]::new));
            List<CellPos> after =
                    stage.sim.actors().stream().map(SimActor::position).toList();
            steps += IntStream.range(0, count)
                    .filter(i -> !before.get(i).equals(after.get(i)))
                    .count();
        }

        assertThat(steps).isGreaterThan(count * ticks / SimSettings.DEFAULT.stepTicks() * 9 / 10);
        assertThat(stage.sim.cellChecks() - readBefore).isLessThan(30 * steps);
    }

    @Test
    void aFewWithNoRoomNearbyEachGetThePlaceNearestToTheirOwnCell() {
        String[] rows = new String[40];
        Arrays.setAll(rows, y -> (y < 39 ? "_" : ".").repeat(16));
        Stage stage = spawn(new Plan().level(0, rows), 4, id -> new CellPos(5 * id, 0, 0));

        assertThat(stage.sim.actors()).allMatch(npc -> npc.x() == 5 * npc.id() && npc.y() == 39);
    }

    @Test
    void anNpcThatHasTheBudgetToItselfWalksAShortestPath() {
        Random random = new Random(1);
        String[] rows = new String[24];
        Arrays.setAll(
                rows,
                y -> random.ints(24, 0, 5).mapToObj(i -> i == 0 ? "#" : ".").collect(Collectors.joining()));
        Stage stage = spawn(new Plan().level(0, rows), 1, id -> CellPos.ORIGIN);
        PathGrid grid = PathGrid.of(
                (x, y, z) -> Math.min(x, y) >= 0 && Math.max(x, y) < rows.length && rows[y].charAt(x) == '.'
                        ? CellFlags.INSIDE | CellFlags.FLOOR | CellFlags.LAND
                        : 0,
                0,
                CellFlags.LAND,
                false);
        int longerIfQuick = 0;
        for (int order = 0; order < 30; order++) {
            CellPos from = stage.actor(0).position();
            int x = random.nextInt(rows.length);
            int y = random.nextInt(rows.length);
            Route shortest = new PathFinder().find(grid, from.x(), from.y(), x, y);
            Route quick = new PathFinder().find(grid, from.x(), from.y(), x, y, 1024, PathFinder.Quality.SHORT);
            if (shortest.complete()) {
                longerIfQuick += costOf(quick) > costOf(shortest) ? 1 : 0;
                assertThat(costOfWalk(stage, x, y)).as("order %d", order).isLessThanOrEqualTo(costOf(shortest));
            }
        }
        assertThat(longerIfQuick)
                .as("the orders for which a quick search finds a longer path")
                .isPositive();
    }

    private static long costOf(Route route) {
        return route.steps().stream()
                .mapToLong(way -> PathFinder.cost(way.dx(), way.dy()))
                .sum();
    }

    private static long costOfWalk(Stage stage, int x, int y) {
        long cost = 0;
        SimInput[] inputs = {new SimInput.WalkTo(0, x, y)};
        for (boolean ended = false; !ended; inputs = new SimInput[0]) {
            CellPos before = stage.actor(0).position();
            ended = !Stage.only(SimEvent.WalkEnded.class, stage.tick(inputs)).isEmpty();
            cost += PathFinder.cost(
                    stage.actor(0).x() - before.x(), stage.actor(0).y() - before.y());
        }
        assertThat(stage.actor(0).position()).isEqualTo(new CellPos(x, y, 0));
        return cost;
    }

    @Test
    void aGoalTooNearAWallForABodyCostsNoLongSearch() {
        // The centre of cell 10, 10 is 8 units from the wall, so a body could leave it but cannot get there.
        Plan plan = new Plan().square(0, 96, '.').free().wall(1, 0, 2, 345, 320, 345, 352);
        Stage stage = spawn(plan, 1, id -> new CellPos(5, 10, 0));
        stage.run(new SimInput.WalkTo(0, 10, 10)).pass(60);

        assertThat(stage.actor(0).position()).isEqualTo(new CellPos(9, 10, 0));
        assertThat(stage.sim.cellChecks()).isLessThan(2 * 96 * 96);
    }

    private static Stage spawn(Plan plan, int count, IntFunction<CellPos> cells) {
        return new Stage(plan)
                .run(IntStream.range(0, count)
                        .mapToObj(
                                id -> new SimInput.SpawnNpc(id, ActorState.newcomer("npc", "main", cells.apply(id)), 1))
                        .toArray(SimInput[]::new));
    }
}
