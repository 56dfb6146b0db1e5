package dev.terrace.render.internal.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.render.internal.TestMap;
import dev.terrace.render.internal.scene.Scene;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layout;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Sprite;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import it.unimi.dsi.fastutil.ints.IntList;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LayoutPictureTest {
    private static final PictureRequest ONLY_TILES =
            PictureRequest.of(ViewMode.TOP).withOnlyTiles();

    static Stream<Layout> layouts() {
        return Stream.of(
                new Layout.Isometric(),
                new Layout.Oblique(4, -2),
                new Layout.Staggered(Layout.Axis.X, true),
                new Layout.Staggered(Layout.Axis.Y, false),
                new Layout.Hexagonal(Layout.Axis.X, false, 6),
                new Layout.Hexagonal(Layout.Axis.Y, true, 4));
    }

    static Stream<Arguments> corners() {
        return Stream.of(
                Arguments.of(new Layout.Isometric(), List.of(0, 0, 8, 4, -8, 4)),
                Arguments.of(new Layout.Oblique(4, -2), List.of(0, 0, 16, -2, 4, 8)),
                Arguments.of(new Layout.Staggered(Layout.Axis.Y, false), List.of(0, 0, 16, 0, 8, 4)),
                Arguments.of(new Layout.Staggered(Layout.Axis.X, true), List.of(0, 0, 8, -4, 0, 8)),
                Arguments.of(new Layout.Hexagonal(Layout.Axis.Y, true, 4), List.of(0, 0, 16, 0, -8, 6)),
                Arguments.of(new Layout.Hexagonal(Layout.Axis.X, false, 6), List.of(0, 0, 11, 4, 0, 8)),
                Arguments.of(new Layout.Hexagonal(Layout.Axis.X, false, 5), List.of(0, 0, 10, 4, 0, 8)),
                Arguments.of(new Layout.Hexagonal(Layout.Axis.X, true, 5), List.of(0, 0, 11, -4, 0, 8)));
    }

    @ParameterizedTest
    @MethodSource("corners")
    void theNextCellsInXAndYAreWhereTiledPutsThem(Layout layout, List<Integer> expected) {
        int[] colours = {TestMap.RED, TestMap.GREEN, TestMap.BLUE};
        TestMap testMap = testMap(layout);
        for (int i = 0; i < colours.length; i++) {
            testMap.type("t" + i, Traits.NONE, 1, 1, colours[i]).put(i % 2, i / 2, 0, TestMap.GROUND, "t" + i);
        }
        BufferedImage image = testMap.paint(ONLY_TILES);
        IntList pixels = IntList.of(TestMap.pixels(image));
        int first = pixels.indexOf(TestMap.RED);
        int width = image.getWidth();

        assertThat(Arrays.stream(colours)
                        .map(pixels::indexOf)
                        .flatMap(at -> IntStream.of(at % width - first % width, at / width - first / width)))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void tilesOverlapAcrossChunksAndFarOutAsTheyDoWithinOne(Layout layout) {
        assertThat(thicket(layout, 0)).isEqualTo(thicket(layout, 16)).isEqualTo(thicket(layout, -1_000_000_000));
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void anActorStandsOnItsCellBetweenTheTilesBehindAndInFront(Layout layout) {
        for (ViewMode view : ViewMode.values()) {
            for (int dy : new int[] {-1, 1}) {
                TestMap testMap = testMap(layout);
                Picture screen =
                        new Picture(testMap.picture(64, 64, TestMap.GREEN).frames(), -24, 16, false);
                testMap.type(TileType.of("screen", screen, Traits.NONE))
                        .put(-33, -32 + dy, 0, TestMap.THINGS, "screen");
                Sprite sprite = testMap.sprite(8, 8, TestMap.RED);
                Scene scene = testMap.scene(view, -33, -32, 128, 1);
                scene.actors().add(TestMap.place(scene, -33, -32, 0), sprite);
                SceneCamera camera = scene.camera();
                int x = (int) camera.screenX(Point.centreOf(-33, -32));
                int y = (int) camera.screenY(Point.centreOf(-33, -32), 0);

                assertThat(testMap.paint(scene).getRGB(x, y)).isEqualTo(dy < 0 ? TestMap.RED : TestMap.GREEN);
                assertThat(List.of(camera.cellXAt(x, y, 0), camera.cellYAt(x, y, 0)))
                        .containsExactly(-33L, -32L);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 0xFFFF0000", "3, 0xFFFFFF00", "11, 0xFF0000FF", "1, 0xFF0000FF", "9, 0xFFFFFF00"})
    void aHexagonIsFlippedAndThenTurned(int flips, long colourUpLeftOfTheMiddle) {
        BufferedImage image = testMap(new Layout.Hexagonal(Layout.Axis.X, false, 6))
                .type("four", Traits.NONE, 40, 40, TestMap.RED, TestMap.GREEN, TestMap.BLUE, TestMap.YELLOW)
                .put(0, 0, 0, TestMap.GROUND, Tile.of("four", flips))
                .paint(PictureRequest.of(ViewMode.TOP));
        assertThat(image.getRGB(image.getWidth() / 2 - 2, image.getHeight() / 2 - 10))
                .isEqualTo((int) colourUpLeftOfTheMiddle);
    }

    private static int[] thicket(Layout layout, int middle) {
        TestMap testMap = testMap(layout)
                .type("0", Traits.NONE, 24, 24, TestMap.RED, TestMap.GREEN, 0x800000FF, TestMap.YELLOW)
                .type("1", Traits.NONE, 16, 8, TestMap.BLUE, TestMap.RED);
        Random random = new Random(2);
        for (int i = 0; i < 80; i++) {
            testMap.put(middle + random.nextInt(-4, 4), middle + random.nextInt(-4, 4), 0, TestMap.GROUND, "" + i % 2);
        }
        return TestMap.pixels(testMap.paint(PictureRequest.of(ViewMode.TOP)));
    }

    private static TestMap testMap(Layout layout) {
        return new TestMap().level(0, level -> Level.of(0, Grid.of(16, 8).withLayout(layout), TestMap.LAYERS));
    }
}
