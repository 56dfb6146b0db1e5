package dev.terrace.world.internal.wall;

import static dev.terrace.world.internal.wall.Walls.box;
import static dev.terrace.world.internal.wall.Walls.index;
import static dev.terrace.world.internal.wall.Walls.outlinedUnits;
import static dev.terrace.world.internal.wall.Walls.polygon;
import static dev.terrace.world.internal.wall.Walls.polygons;
import static dev.terrace.world.internal.wall.Walls.spine;
import static dev.terrace.world.internal.wall.Walls.wall;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.terrace.world.TerraceException;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.map.WallSettings;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.Point;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class WallIndexTest {
    static Stream<Arguments> shapes() {
        return Stream.of(
                Arguments.of("flat ends", spine(1, 50, -100, 10, 500, 10), 30_000, 1300),
                Arguments.of("an edge on a border", spine(1, 50, 0, 25, 512, 25), 25_600, 1124),
                Arguments.of("a right mitre", spine(1, 20, 0, 0, 100, 0, 100, 0, 100, 100), 4000, 440),
                Arguments.of("a left mitre", spine(1, 20, 0, 0, 100, 0, 100, -100), 4000, 440),
                Arguments.of("a reversal", spine(1, 20, 0, 0, 100, 0, 50, 0), 2200, 260),
                Arguments.of("a loop", spine(1, 20, 50, 50, 150, 50, 150, 150, 50, 150, 50, 50), 8000, 800),
                Arguments.of("no length", spine(1, 20, 5, 5, 5, 5), 10, 41),
                Arguments.of("no width", spine(1, 0, 0, 0, 10, 0), 10, 22),
                Arguments.of("either winding", polygon(1, 0, 0, 0, 300, 400, 0), 60_000, 1200),
                Arguments.of("a bow tie", polygon(1, 0, 0, 80, 60, 80, 0, 0, 60), 2400, 320),
                Arguments.of("a spike", polygon(1, 0, 0, 10, 0, 90, 0, 10, 0, 10, 10, 0, 10), 100, 40),
                Arguments.of("no area", polygon(1, 0, 0, 10, 10, 20, 20), 0, 0),
                Arguments.of("no points", spine(1, 10), 0, 0));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("shapes")
    void aShapeHasItsAreaAndOutline(String name, MapObject wall, double area, double outline) {
        for (int side : new int[] {32, 100, 256}) {
            assertThat(index(side, wall).areaSquareUnits()).isCloseTo(area, within(1.0));
            assertThat(outlinedUnits(index(side, wall))).isCloseTo(outline, within(0.01));
        }
    }

    @Test
    void aSharpBendIsCutSquareHalfAWidthFromItsVertex() {
        WallIndex sharp = index(256, spine(1, 20, -100, -49, 0, 0, -100, 49));
        WallIndex mitred = index(256, spine(1, 20, -100, -50, 0, 0, -100, 50));

        assertThat(sharp.covers(10 * 256 - 1, 0)).isTrue();
        assertThat(sharp.covers(10 * 256 + 1, 0)).isFalse();
        assertThat(mitred.covers(22 * 256, 0)).isTrue();
    }

    @Test
    void aShapeTurnsAboutItsAnchorAndAnEllipseIsFilled() {
        Placement turned =
                new Placement(0, 0, new Point(2560, 0), new Shape.Ellipse(Point.ZERO, new Point(25_600, 5120)), 90);
        WallIndex index = index(64, new MapObject(1, "", "", turned, null, true, new Role.Wall(0, false), Map.of()));

        assertThat(index.areaSquareUnits()).isCloseTo(Math.PI * 50 * 10, withinPercentage(1));
        assertThat(index.covers(0, 99 * 256)).isTrue();
    }

    @Test
    void onlyTheExposedPartOfABorderIsOutlined() {
        WallIndex index =
                index(256, box(1, WallKind.SOLID, 200, 0, 256, 100), box(2, WallKind.SOLID, 256, 40, 300, 60));

        assertThat(index.cell(0).polygons())
                .singleElement()
                .hasToString("SOLID(51200,0 = 65536,0 = 65536,10240 . 65536,15360 = 65536,25600 = 51200,25600 = )");
    }

    @Test
    void theEarlierKindHoldsWhereTwoOverlapAndHasTheOutline() {
        WallIndex index = index(256, box(1, WallKind.BARRIER, 0, 0, 20, 10), box(2, WallKind.SOLID, 10, 0, 30, 10));

        assertThat(polygons(index))
                .map(WallPolygon::toString)
                .containsExactly(
                        "BARRIER(0,0 = 2560,0 . 2560,2560 = 0,2560 = )",
                        "SOLID(2560,0 = 7680,0 = 7680,2560 = 2560,2560 = )");
        assertThat(index.meets(1000, -500, 1000, 5000, false)).isTrue();
        assertThat(index.meets(1000, -500, 1000, 5000, true)).isFalse();
    }

    @Test
    void anEditNamesOnlyTheCellsThatItTouchesAndKeepsEqualOnes() {
        WallIndex index = index(256, spine(1, 50, 10, 100, 1000, 100));
        WallCell before = index.cell(WallGrid.key(1, 0));

        assertThat(index.put(box(2, WallKind.SOLID, 300, 75, 400, 110)).toLongArray())
                .containsExactly(WallGrid.key(1, 0));
        assertThat(index.cell(WallGrid.key(1, 0))).isSameAs(before);
        assertThat(index.put(box(2, WallKind.SOLID, -100, -100, -90, -90)).toLongArray())
                .containsExactly(WallGrid.key(1, 0), WallGrid.key(-1, -1));
        assertThat(index.remove(1).toLongArray()).hasSize(4);
        assertThat(index.cells()).extracting(WallCell::key).containsExactly(WallGrid.key(-1, -1));
    }

    @ParameterizedTest
    @CsvSource({"0, 100, 100, 256", "0, 512, 256, 256", "-1, 512, 256, 512", "0, 1000, 1000, 1024", "0, 100000, 1, 2048"
    })
    void theCellSizeKeepsTheGridWithin2048Cells(int corner, int width, int height, int sideUnits) {
        Level level = Level.of(0, Grid.of(32, 32), List.of());
        Level bounded = level.withExtent(new Extent.Bounded(new CellBox(corner, 0, corner + width - 1, height - 1)));

        assertThat(WallGrid.of(bounded).sideUnits()).isEqualTo(sideUnits);
        assertThat(WallGrid.of(bounded.withWalls(new WallSettings(100, 0, false)))
                        .sideUnits())
                .isEqualTo(100);
        assertThat(WallGrid.of(level).sideUnits()).isEqualTo(1024);
    }

    static Stream<Arguments> absurdWalls() {
        SplittableRandom random = new SplittableRandom(1);
        return Stream.of(
                Arguments.of(spine(1, 10, 0, 0, 1e15, 0), "reaches more than"),
                Arguments.of(box(1, WallKind.SOLID, -1e7, -1e7, 1e7, 1e7), "more than 131072 wall cells"),
                Arguments.of(spine(1, 10, new double[20_000]), "the number of its points"),
                Arguments.of(polygon(1, random.doubles(4000, 0, 1000).toArray()), "more than 65536 edges"),
                Arguments.of(
                        wall(1, new Point(Long.MAX_VALUE, 0), new Shape.Spot(), 1, WallKind.SOLID),
                        "a cell coordinate"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("absurdWalls")
    void anAbsurdWallIsRefusedAndChangesNothing(MapObject wall, String message) {
        WallIndex index = index(256, box(1, WallKind.SOLID, 0, 0, 10, 10));

        assertThatThrownBy(() -> index.put(wall))
                .isInstanceOf(TerraceException.class)
                .hasMessageContaining(message);
        assertThat(index.areaSquareUnits()).isEqualTo(100);
    }

    @Test
    void aCellWithTooManyCrossingsIsWallAllOver() {
        WallIndex index = index(2048);
        for (int i = 0; i < 400; i++) {
            index.put(spine(i, 1, 10, 10 + 4 * i, 2000, 10 + 4 * i));
            index.put(spine(400 + i, 1, 10 + 4 * i, 10, 10 + 4 * i, 2000));
        }

        assertThat(index.isOverfull(index.cell(0))).isTrue();
        assertThat(index.areaSquareUnits()).isEqualTo(2048 * 2048);
    }
}
