package dev.terrace.render.internal.scene;

import static dev.terrace.render.internal.TestMap.BLUE;
import static dev.terrace.render.internal.TestMap.GREEN;
import static dev.terrace.render.internal.TestMap.GROUND;
import static dev.terrace.render.internal.TestMap.RED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.render.internal.TestMap;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.picture.PictureRequest;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.LayerImage;
import dev.terrace.world.map.Parallax;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LayerEffectsTest {
    private static final Layer TILES = Layer.of(GROUND, "tiles");

    private final TestMap testMap = new TestMap()
            .type("red", Traits.GROUND, 8, 8, RED)
            .type("sky", Traits.NONE, 8, 8, BLUE, GREEN, BLUE, GREEN);

    @ParameterizedTest
    @CsvSource({"NORMAL, 0xFF8040C0", "ADD, 0xFFFFC0FF", "MULTIPLY, 0xFF402060", "SCREEN, 0xFFC0A0E0"})
    void aLayerBlendsWithWhatIsUnderIt(Layer.Blend blend, long expected) {
        layers(TILES, Layer.of(1, "").withStyle(Layer.Style.PLAIN.withBlend(blend)));
        testMap.type("grey", Traits.NONE, 8, 8, 0xFF808080).type("violet", Traits.NONE, 8, 8, 0xFF8040C0);
        testMap.put(0, 0, 0, GROUND, "grey").put(0, 0, 0, 1, "violet").put(1, 0, 0, 1, "violet");
        BufferedImage image = testMap.paint(PictureRequest.of(ViewMode.TOP));

        assertThat(List.of(image.getRGB(4, 4), image.getRGB(12, 4))).containsExactly((int) expected, 0xFF8040C0);
    }

    @Test
    void aLayerAtHalfSpeedHasScrolledHalfAsFarFromItsOriginButNotInAStillPicture() {
        layers(TILES.withStyle(Layer.Style.PLAIN.withParallax(new Parallax(0.5f, 1, 80, 0))));
        testMap.put(55, 0, 0, GROUND, "red");

        // The camera is 880 pixels past the origin, so the tile has come along by 440, from 440 to 880.
        BufferedImage image = testMap.paint(testMap.scene(ViewMode.TOP, 120, 0, 200, 1));
        assertThat(List.of(image.getRGB(19, 100), image.getRGB(20, 100))).containsExactly(0, RED);
        assertThat(TestMap.pixels(testMap.paint(PictureRequest.of(ViewMode.TOP))))
                .containsOnly(RED);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1_000_000_000})
    void aRepeatingImageGoesOnForEverUnderTheNextLayer(int x) {
        layers(backdrop(new LayerImage("sky", 2, -8, 16, 16, true, false)), TILES);
        BufferedImage image = testMap.put(x, 0, 0, GROUND, "red").paint(withImages(ViewMode.TOP, x, 1));

        assertThat(IntStream.of(1, 2, 9, 10, 63).map(column -> image.getRGB(column, 30)))
                .containsExactly(GREEN, BLUE, BLUE, GREEN, GREEN);
        assertThat(List.of(image.getRGB(34, 34), image.getRGB(34, 20))).containsExactly(RED, 0);
    }

    @ParameterizedTest
    @EnumSource(ViewMode.class)
    void anImageThatRepeatsBothWaysCoversTheScreenHoweverSmallItIs(ViewMode view) {
        layers(backdrop(new LayerImage("red", 0, 0, 1, 1, true, true)));
        assertThat(TestMap.pixels(testMap.paint(withImages(view, 77, 0.25)))).containsOnly(RED);
    }

    @Test
    void imagesAreMeshedAgainOnlyAfterALongWay() {
        layers(backdrop(new LayerImage("red", 0, 0, 64, 64, true, true)));
        Scene scene = withImages(ViewMode.TOP, 0, 1);
        for (int x = 0; x < 1000; x++) {
            scene.camera().lookAt(Point.cornerOf(x, 0).x(), 0, 0);
            scene.begin(0, 0);
            scene.addImages(testMap.level(0), testMap.types(), MeshStyle.inPlay(ViewMode.TOP));
            assertThat(testMap.paint(scene).getRGB(63, 63)).isEqualTo(RED);
        }
        assertThat(scene.revision()).isLessThan(20);
    }

    @Test
    void aStillPictureHoldsItsImagesUnlessItIsOfTilesOnly() {
        layers(backdrop(new LayerImage("sky", -8, 0, 32, 8, false, false)), TILES);
        BufferedImage image = testMap.put(0, 0, 0, GROUND, "red").paint(PictureRequest.of(ViewMode.TOP));

        assertThat(IntStream.range(0, 4).map(x -> image.getRGB(8 * x, 0))).containsExactly(BLUE, RED, GREEN, GREEN);
        assertThat(TestMap.pixels(testMap.paint(PictureRequest.of(ViewMode.TOP).withOnlyTiles())))
                .containsOnly(RED);
    }

    @ParameterizedTest
    @CsvSource({"TOP, 64", "ISO, 1024"})
    void theFillLiesUnderEveryCellInsideTheLevel(ViewMode view, int pixelsPerCell) {
        testMap.level(
                        0,
                        level -> level.withFill(Tile.of("red"))
                                .withExtent(new Extent.Bounded(new CellBox(-2, -1, 33, 1))))
                .put(0, 0, 0, GROUND, "sky");
        assertThat(Arrays.stream(TestMap.pixels(testMap.paint(PictureRequest.of(view))))
                        .filter(argb -> argb == RED))
                .hasSize((36 * 3 - 1) * pixelsPerCell);
    }

    @Test
    void aPictureThatKeepsItsAspectIsCentredInItsCell() {
        testMap.type(
                TileType.of("wide", new Picture(testMap.picture(32, 16, RED).frames(), 0, 0, true, true), Traits.NONE));
        BufferedImage image = testMap.put(0, 0, 0, GROUND, "wide").paint(PictureRequest.of(ViewMode.TOP));
        assertThat(IntStream.range(0, 8).map(y -> image.getRGB(0, y))).containsExactly(0, 0, RED, RED, RED, RED, 0, 0);
    }

    private Scene withImages(ViewMode view, int x, double zoom) {
        Scene scene = testMap.scene(view, x, 0, 64, zoom);
        scene.addImages(testMap.level(0), testMap.types(), MeshStyle.inPlay(view));
        return scene;
    }

    private static Layer backdrop(LayerImage image) {
        return Layer.of(9, "backdrop").withImages(List.of(image));
    }

    private void layers(Layer... layers) {
        testMap.level(0, level -> level.withLayers(List.of(layers)));
    }
}
