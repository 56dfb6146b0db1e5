package dev.terrace.sim.internal;

import static dev.terrace.sim.internal.Stage.A;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.sim.internal.sight.PointsInSight;
import dev.terrace.sim.internal.sight.SeenCells;
import dev.terrace.world.space.Point;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Sight among random walls against the plain rule, which tries each line. {@code -Dterrace.seeds=N} runs it for longer. */
class WallSightPropertiesTest {
    private static final int SIDE_CELLS = 56;
    private static final int CELL = Point.SUBUNITS_PER_CELL;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("terrace.seeds", 3));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theCellsAndPointsInSightAreThoseWhoseLinesTouchNoWall(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Plan plan = new Plan().square(0, SIDE_CELLS, '.');
        for (int id = 1; id <= 60; id++) {
            // On a lattice, lines run along edges and through vertices.
            int step = seed % 2 == 0 ? 1 : 16;
            int x = random.nextInt(SIDE_CELLS * 32 / step) * step;
            int y = random.nextInt(SIDE_CELLS * 32 / step) * step;
            int reach = (id % 10 == 0 ? 640 : 160) / step;
            plan.wall(
                    id,
                    0,
                    32,
                    x,
                    y,
                    x + random.nextInt(-reach, reach) * step,
                    y + random.nextInt(-reach, reach) * step);
        }
        Stage stage = new Stage(plan);
        for (int id = A; id < A + 4; id++) {
            stage.join(id, random.nextInt(SIDE_CELLS), random.nextInt(SIDE_CELLS), 0);
            checkCells(stage.sim, stage.actor(id));
            checkPoints(stage.sim, stage.actor(id), random);
        }
    }

    private static void checkCells(MapSimulation sim, SimActor observer) {
        Point eye = observer.motion().centre();
        SeenCells seen = sim.seenCells(observer);
        int radius = SimSettings.DEFAULT.viewRadiusCells();
        for (int y = 0; y < SIDE_CELLS; y++) {
            for (int x = 0; x < SIDE_CELLS; x++) {
                Point corner = Point.cornerOf(x, y);
                Point nearest = new Point(
                        Math.max(corner.x(), Math.min(eye.x(), corner.x() + CELL - 1)),
                        Math.max(corner.y(), Math.min(eye.y(), corner.y() + CELL - 1)));
                int dx = x - observer.x();
                int dy = y - observer.y();
                boolean expected = dx * dx + dy * dy <= radius * radius
                        && (sim.seesPoint(observer, Point.centreOf(x, y), 0) || sim.seesPoint(observer, nearest, 0));
                assertThat(seen.seesWhole(x, y, 0)).as("cell %d, %d", x, y).isEqualTo(expected);
            }
        }
    }

    private static void checkPoints(MapSimulation sim, SimActor observer, SplittableRandom random) {
        PointsInSight points = sim.pointsInSight(observer);
        for (int i = 0; i < 2000; i++) {
            // Half of the points lie by a corner of a cell, where the answers for several squares depend on them.
            int spread = i % 2 == 0 ? CELL : PointsInSight.NEAR_SUBUNITS;
            Point corner = Point.cornerOf(random.nextInt(1, SIDE_CELLS), random.nextInt(1, SIDE_CELLS));
            Point point = corner.plus(new Point(random.nextInt(-spread, spread), random.nextInt(-spread, spread)));
            boolean expected = sim.seesPoint(observer, point, 0);

            assertThat(points.include(point.x(), point.y())).isEqualTo(expected);
            if (expected && spread < CELL) {
                assertThat(points.mayLieNear(corner.x(), corner.y(), CELL)).isTrue();
                assertThat(points.mayLieNear(corner.x() - CELL, corner.y() - CELL, CELL))
                        .isTrue();
            }
        }
    }
}
