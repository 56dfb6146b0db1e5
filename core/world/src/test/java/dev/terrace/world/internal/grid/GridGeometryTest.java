package dev.terrace.world.internal.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layout;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class GridGeometryTest {
    static Stream<Layout> layouts() {
        return Stream.of(
                Layout.ORTHOGONAL,
                new Layout.Isometric(),
                new Layout.Oblique(5, -3),
                new Layout.Staggered(Layout.Axis.X, true),
                new Layout.Staggered(Layout.Axis.Y, false),
                new Layout.Hexagonal(Layout.Axis.X, false, 10),
                new Layout.Hexagonal(Layout.Axis.Y, true, 7));
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void aPlaceGoesToPixelsAndBack(Layout layout) {
        GridGeometry lattice = GridGeometry.of(Grid.of(31, 20).withLayout(layout));
        Random random = new Random(1);
        for (int round = 0; round < 1000; round++) {
            double x = random.nextDouble(-50, 50);
            double y = random.nextDouble(-50, 50);
            assertThat(lattice.cellX(lattice.xPx(x, y), lattice.yPx(x, y))).isCloseTo(x, within(1e-9));
            assertThat(lattice.cellY(lattice.xPx(x, y), lattice.yPx(x, y))).isCloseTo(y, within(1e-9));

            double middleXPx = lattice.xPx(Math.floor(x) + 0.5, Math.floor(y) + 0.5);
            double middleYPx = lattice.yPx(Math.floor(x) + 0.5, Math.floor(y) + 0.5);
            assertThat(lattice.columnAt(middleXPx, middleYPx)).isEqualTo((long) Math.floor(x));
            assertThat(lattice.rowAt(middleXPx, middleYPx)).isEqualTo((long) Math.floor(y));
        }
    }

    @Test
    void rowMinusOneIsOdd() {
        GridGeometry lattice =
                GridGeometry.of(Grid.of(32, 28).withLayout(new Layout.Hexagonal(Layout.Axis.Y, false, 12)));
        assertThat(List.of(lattice.pictureLeftPx(2, -1), lattice.pictureBottomPx(2, -1)))
                .containsExactly(2 * 32 + 16.0, -20 + 28.0);
    }

    @ParameterizedTest
    @CsvSource({"32, 1, 0, 0", "32, 31, 0, 0", "2, 16, 0, 0", "10, 4, -1, -1", "54, 28, 0, 1"})
    void aPixelBelongsToTheDiamondAroundIt(int xPx, int yPx, long column, long row) {
        GridGeometry lattice = GridGeometry.of(Grid.of(64, 32).withLayout(new Layout.Staggered(Layout.Axis.Y, false)));
        assertThat(List.of(lattice.columnAt(xPx, yPx), lattice.rowAt(xPx, yPx))).containsExactly(column, row);
    }

    @Test
    void aSkewThatFlattensTheCellsIsRefused() {
        assertThatThrownBy(() -> Grid.of(8, 8).withLayout(new Layout.Oblique(16, 4)))
                .hasMessage("a skew of 16, 4 flattens the cells");
    }
}
