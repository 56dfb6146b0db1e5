package dev.terrace.sim.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.terrace.sim.internal.motion.Glide;
import dev.terrace.sim.internal.motion.Motion;
import dev.terrace.sim.internal.motion.Obstacles;
import dev.terrace.sim.internal.motion.SteeringLimits;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.Point;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GlideTest {
    private static final SteeringLimits HANDLING = SteeringLimits.of(4);

    @Test
    void itSlidesAlongASlopeAcrossCellBordersWithoutSnagging() {
        Obstacles slope =
                Obstacles.of(index(Point.ZERO, Plan.spine(1, 0, new Role.Wall(2, false), -100, -100, 2000, 2000)));
        Motion motion = Motion.restingAt(new Point(0, 30 * 256));

        for (int tick = 0; tick < 150; tick++) {
            motion = Glide.advance(motion, new Command.Steer(127, 0, StopRule.NONE), HANDLING, slope);
            if (tick > 12) {
                assertThat(new int[] {motion.velocityX(), motion.velocityY()})
                        .as("tick %d", tick)
                        .satisfies(both -> {
                            assertThat(both[0]).isCloseTo(6 * 256, within(20));
                            assertThat(both[1]).isCloseTo(6 * 256, within(20));
                        });
            }
        }
    }

    @Test
    void itSlidesAlongARowOfSolidCellsAtFullSpeed() {
        Obstacles floor = new Obstacles(
                index(Point.ZERO), (x, y) -> y > 0, Obstacles.Cells.NONE, Obstacles.Flags.NONE, List.of());
        Motion motion = new Motion(0, 20 * 256 - 2, 100_000, 30_000);

        assertThat(Glide.advance(motion, floor, stride -> true).x()).isCloseTo(100_000, within(2L));
    }

    @Test
    void itBacksOutOfASharpCorner() {
        Obstacles wedge =
                Obstacles.of(index(Point.ZERO, Plan.spine(1, 0, new Role.Wall(2, false), -300, -60, 200, 0, -300, 50)));
        Motion motion = Motion.restingAt(new Point(-100 * 256, 0));

        for (int tick = 0; tick < 60; tick++) {
            motion = Glide.advance(
                    motion, new Command.Steer(tick < 30 ? 127 : -127, 20, StopRule.NONE), HANDLING, wedge);
        }
        assertThat(motion.x()).isLessThan(-100 * 256);
    }

    @ParameterizedTest
    @ValueSource(ints = {300, 3000, 30_000, 3_000_000, Integer.MAX_VALUE})
    void atAnySpeedNoStrideCrossesAWallOrEndsInOne(int speed) {
        SplittableRandom random = new SplittableRandom(speed);
        Point far = Point.cornerOf(1_000_000_000, -1_000_000_000);
        Role.Wall hair = new Role.Wall(1, false);
        WallIndex walls = index(
                far,
                Plan.spine(1, 0, hair, -300, -10, 40, -200, 500, 3, 20, 30, 90, 250, -300, -10),
                Plan.spine(2, 0, hair, -100, -60, -40, 60));
        Obstacles obstacles = Obstacles.of(walls);

        Motion[] last = {Motion.restingAt(far)};
        for (int tick = 0; tick < 60; tick++) {
            Motion thrown =
                    new Motion(last[0].x(), last[0].y(), random.nextInt(-speed, speed), random.nextInt(-speed, speed));
            Glide.advance(thrown, obstacles, stride -> {
                if (walls.meets(last[0].x(), last[0].y(), stride.x(), stride.y(), false)
                        || !obstacles.fits(stride.x(), stride.y(), Glide.RADIUS_SUBUNITS)) {
                    throw new AssertionError("from " + last[0] + " to " + stride);
                }
                last[0] = stride;
                return true;
            });
        }
        assertThat(last[0].centre()).isNotEqualTo(far);
        assertThat(Math.abs(last[0].x() - far.x())).isLessThan(500 * 256);
    }

    private static WallIndex index(Point anchor, MapObject... walls) {
        WallIndex index = new WallIndex(new WallGrid(256));
        for (MapObject wall : walls) {
            index.put(new MapObject(
                    wall.id(),
                    "",
                    "",
                    new Placement(0, 0, anchor, wall.placement().shape(), 0),
                    null,
                    true,
                    wall.role(),
                    Map.of()));
        }
        return index;
    }
}
