package dev.terrace.render.internal.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.world.map.Grid;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SceneCameraTest {
    @ParameterizedTest
    @EnumSource(ViewMode.class)
    void aCellGoesToTheScreenAndBack(ViewMode view) {
        Random random = new Random(1);
        int[] bases = {0, -33, 31, 1_000_000_000, -1_000_000_000};
        for (int round = 0; round < 5000; round++) {
            Projection projection = Projection.of(view, Grid.of(1 + random.nextInt(70), 1 + random.nextInt(70)));
            SceneCamera camera = new SceneCamera(projection);
            camera.setViewport(projection, 801, 600, 0.25 + random.nextDouble() * 8);
            int x = bases[random.nextInt(bases.length)] + random.nextInt(-50, 50);
            int y = bases[random.nextInt(bases.length)] + random.nextInt(-50, 50);
            int z = random.nextInt(-3, 3);
            Point eye = Point.cornerOf(x, y).plus(new Point(random.nextInt(-999_999, 999_999), random.nextInt(99_999)));
            camera.lookAt(eye.x(), eye.y(), z + random.nextDouble(-2, 2));
            int last = Point.SUBUNITS_PER_CELL - 1;
            Point inside =
                    Point.cornerOf(x, y).plus(new Point(random.nextBoolean() ? 1 : last, random.nextInt(1, last)));

            double screenX = camera.screenX(inside);
            double screenY = camera.screenY(inside, z);

            assertThat(camera.cellXAt(screenX, screenY, z)).isEqualTo(x);
            assertThat(camera.cellYAt(screenX, screenY, z)).isEqualTo(y);
        }
    }

    @Test
    void eachLevelIsLiftedInTheIsometricViewOnly() {
        SceneCamera isometric = new SceneCamera(Projection.of(ViewMode.ISO, Grid.of(16, 16)));
        SceneCamera above = new SceneCamera(Projection.of(ViewMode.TOP, Grid.of(16, 16)));

        assertThat(isometric.screenY(Point.ZERO, 2)).isEqualTo(-92);
        assertThat(above.screenY(Point.ZERO, 2)).isZero();
    }

    @ParameterizedTest
    @EnumSource(ViewMode.class)
    void aStepPointsOnTheScreenWhereItWasAskedTo(ViewMode view) {
        Projection projection = Projection.of(view, Grid.of(16, 16));
        for (Direction asked : Direction.ALL) {
            Direction step = projection.inWorld(asked);

            assertThat((int) Math.signum(projection.xPx(step.dx(), step.dy()))).isEqualTo(asked.dx());
            assertThat((int) Math.signum(projection.yPx(step.dx(), step.dy()))).isEqualTo(asked.dy());
            assertThat(projection.onScreen(step)).isEqualTo(asked);
        }
    }
}
