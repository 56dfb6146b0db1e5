package dev.terrace.render.internal.picture;

import static dev.terrace.render.internal.TestMap.BLUE;
import static dev.terrace.render.internal.TestMap.GREEN;
import static dev.terrace.render.internal.TestMap.GROUND;
import static dev.terrace.render.internal.TestMap.RED;
import static dev.terrace.render.internal.TestMap.THINGS;
import static dev.terrace.render.internal.TestMap.YELLOW;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.render.internal.TestMap;
import dev.terrace.render.internal.paint.PngDecoder;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Policy;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapPictureTest {
    private static final PictureRequest IN_PLAY = PictureRequest.of(ViewMode.TOP);
    private static final PictureRequest ONLY_TILES = IN_PLAY.withOnlyTiles();
    private static final Map<Integer, String> LETTERS = Map.of(RED, "R", GREEN, "G", BLUE, "B", YELLOW, "Y", 0, ".");

    private final TestMap testMap = new TestMap()
            .type("red", Traits.GROUND, 8, 8, RED)
            .type("blue", Traits.GROUND, 8, 8, BLUE)
            .type("four", Traits.GROUND, 8, 8, RED, GREEN, BLUE, YELLOW);

    @ParameterizedTest
    @CsvSource({"0, RG/BY", "8, GR/YB", "4, BY/RG", "12, YB/GR", "2, RB/GY", "10, BR/YG", "6, GY/RB", "14, YG/BR"})
    void flipsApplyDiagonalFirst(int flips, String expected) {
        assertThat(letters(testMap.put(0, 0, 0, GROUND, Tile.of("four", flips)).paint(ONLY_TILES), 4))
                .isEqualTo(expected);
    }

    @Test
    void aLargeTileOverhangsUpAndRightAndStaysAnchoredWhenTurned() {
        testMap.type("tall", Traits.NONE, 8, 16, GREEN)
                .put(0, 1, 0, GROUND, "tall")
                .put(2, 1, 0, GROUND, Tile.of("tall", Tile.FLIP_DIAGONAL));

        assertThat(letters(testMap.paint(IN_PLAY), 8)).isEqualTo("G.../G.GG");
    }

    @Test
    void onlyTilesCutsOverhangAtTheMapsEdgeWhichLayerOffsetsMoveOut() {
        testMap.type("big", Traits.NONE, 24, 24, GREEN)
                .put(1, 0, 0, GROUND, "big")
                .level(0, level -> level.withExtent(new Extent.Bounded(new CellBox(0, 0, 1, 1))));
        assertThat(letters(testMap.paint(ONLY_TILES), 8)).isEqualTo(".G/..");
        assertThat(letters(testMap.paint(IN_PLAY), 8)).isEqualTo(".GGG/.GGG/.GGG/....");

        layers(Layer.of(GROUND, ""), Layer.of(5, "").withStyle(new Layer.Style(8, -8, -1, null)));
        assertThat(letters(testMap.paint(ONLY_TILES), 8)).isEqualTo(".GG/.GG/...");
    }

    @Test
    void solidLayersShowOnlyAsAuthoredAndHiddenOnesNever() {
        layers(Layer.of(0, ""), Layer.of(1, "").withSolid(true), Layer.of(2, "").withVisible(false));
        testMap.put(0, 0, 0, 0, "red").put(0, 0, 0, 1, "blue").put(0, 0, 0, 2, "four");

        assertThat(letters(testMap.paint(ONLY_TILES), 8)).isEqualTo("B");
        assertThat(letters(testMap.paint(IN_PLAY), 8)).isEqualTo("R");
    }

    @Test
    void depthOverridesTheOrderOfLayersInPlayOnly() {
        layers(Layer.of(0, "").withDepth(Layer.Depth.ABOVE_ACTORS), Layer.of(1, ""));
        testMap.put(0, 0, 0, 0, "red").put(0, 0, 0, 1, "blue");

        assertThat(letters(testMap.paint(ONLY_TILES), 8)).isEqualTo("B");
        assertThat(letters(testMap.paint(IN_PLAY), 8)).isEqualTo("R");
    }

    @Test
    void aStackBlendsByItsAlphaAndTheLayersTint() {
        layers(Layer.of(0, "").withStyle(new Layer.Style(0, 0, 0xFF80FFFF, null)));
        testMap.put(0, 0, 0, 0, Tile.of("red"), new Tile("blue", 0, 4, 0, 128));

        BufferedImage image = testMap.paint(IN_PLAY);

        assertThat(List.of(image.getRGB(1, 1), image.getRGB(5, 1), image.getRGB(9, 1)))
                .containsExactly(0xFF800000, 0xFF400080, 0x800000FF);
    }

    @Test
    void aFinerPictureGridFillsACellThatIsNotSquare() {
        Layer fine = Layer.of(0, "").withStyle(new Layer.Style(0, 0, -1, new PixelSize(8, 8)));
        testMap.level(0, level -> Level.of(0, Grid.of(24, 16), List.of(fine)))
                .put(-1, -1, 0, 0, Tile.of("red"), new Tile("blue", 0, 16, 8, 255));

        assertThat(letters(testMap.paint(ONLY_TILES), 8)).isEqualTo("R../..B");
    }

    @Test
    void aPictureThatFitsTheGridIsStretchedToIt() {
        Picture large = testMap.picture(32, 16, RED, GREEN, BLUE, YELLOW);
        testMap.type(TileType.of("fit", new Picture(large.frames(), 0, 0, true), Traits.NONE));

        assertThat(letters(testMap.put(0, 0, 0, GROUND, "fit").paint(IN_PLAY), 4))
                .isEqualTo("RG/BY");
    }

    @Test
    void aTileObjectIsStretchedOverItsBoxAndTurnedAboutItsAnchor() {
        Shape box = new Shape.Box(Point.cornerOf(0, -2), Point.cornerOf(2, 0));
        Placement placement = new Placement(0, THINGS, Point.cornerOf(1, 0), box, 90);
        testMap.put(0, 0, 0, GROUND, "red")
                .object(new MapObject(1, "", "", placement, Tile.of("four"), true, new Role.Scenery(), Map.of()));

        assertThat(letters(testMap.paint(IN_PLAY), 8)).isEqualTo("RBR/.YG");
        assertThat(letters(testMap.paint(ONLY_TILES), 8)).isEqualTo("R");
    }

    @Test
    void aLowerLevelShowsDimlyThroughAnOpening() {
        testMap.level(1, level -> level).fill(new CellBox(0, 0, 1, 0), 0, GROUND, "red");
        BufferedImage image = testMap.put(0, 0, 1, GROUND, "blue").paint(IN_PLAY.withLevel(1));

        assertThat(image.getRGB(4, 4)).isEqualTo(BLUE);
        assertThat(image.getRGB(12, 4)).isBetween(0xFF800000, 0xFFE00000);
    }

    @Test
    void aLampLightsADarkLevelButNotBehindAWall() {
        testMap.level(0, level -> level.withPolicy(Policy.DEFAULT.withAmbientLight(0)))
                .type("torch", Traits.GROUND.withLight(6), 8, 8, RED)
                .type("wall", Traits.WALL, 8, 8, RED)
                .fill(new CellBox(-10, 0, 10, 0), 0, GROUND, "red")
                .put(0, 0, 0, GROUND, "torch")
                .fill(new CellBox(2, -6, 2, 6), 0, GROUND, "wall");
        BufferedImage image = testMap.paint(IN_PLAY.withRegion(new CellBox(-10, 0, 10, 0)));
        IntFunction<Integer> redAt = x -> image.getRGB((x + 10) * 8 + 4, 4) >> 16 & 255;

        assertThat(redAt.apply(0)).isGreaterThan(240);
        assertThat(redAt.apply(-4)).isBetween(100, 200);
        assertThat(redAt.apply(4)).isEqualTo(redAt.apply(-9)).isLessThan(40);
    }

    @Test
    void aRegionShowsWhatOverhangsIntoItAndAScaleAverages() {
        testMap.type("big", Traits.NONE, 16, 16, GREEN)
                .put(-1, 0, 0, GROUND, "big")
                .put(1, -1, 0, GROUND, "four");
        PictureRequest request = IN_PLAY.withRegion(new CellBox(0, -1, 2, -1));

        assertThat(letters(testMap.paint(request.withScale(2)), 8)).isEqualTo("GGRG../GGBY..");
        assertThat(TestMap.pixels(testMap.paint(request.withScale(0.125)))).containsExactly(GREEN, 0xFF7F7F3F, 0);
    }

    @Test
    void aPictureOfManyPatchesHasNoSeam() {
        testMap.fill(new CellBox(-300, 0, 300, 0), 0, GROUND, "red");

        assertThat(TestMap.pixels(testMap.paint(IN_PLAY.withScale(1.5))))
                .hasSize(601 * 12 * 12)
                .containsOnly(RED);
    }

    @Test
    void aVastPictureIsRefusedWithAWayOut() {
        testMap.put(0, 0, 0, GROUND, "red").put(1_000_000, 1_000_000, 0, GROUND, "blue");

        assertThatThrownBy(() -> testMap.paint(ONLY_TILES))
                .isInstanceOf(TerraceException.class)
                .hasMessageContainingAll("8000008 x 8000008", "--region", "--scale");
        assertThat(letters(
                        testMap.paint(ONLY_TILES.withRegion(new CellBox(999_999, 1_000_000, 1_000_000, 1_000_000))), 8))
                .isEqualTo(".B");
    }

    @Test
    void anEmptyLevelIsOneClearPixelAndAMissingOneIsNamed() {
        assertThat(TestMap.pixels(testMap.paint(IN_PLAY))).containsExactly(0);
        assertThatThrownBy(() -> testMap.paint(IN_PLAY.withLevel(4))).hasMessage("map main has no level 4, only [0]");
    }

    @Test
    void aGreyImageKeepsItsGreysAndADamagedOneIsNamed() {
        BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setSample(0, 0, 0, 100);
        byte[] png = TestMap.png(grey);
        ContentHash hash = ContentHash.of(png);

        assertThat(PngDecoder.decode(hash, png).pixel(new Frame(hash, 0, 0, 1, 1, 0), 0, 0))
                .isEqualTo(0xFF646464);
        assertThatThrownBy(() -> PngDecoder.decode(hash, Arrays.copyOf(png, 40)))
                .isInstanceOf(TerraceException.class)
                .hasMessageContaining(hash.toString());
    }

    private void layers(Layer... layers) {
        testMap.level(0, level -> level.withLayers(List.of(layers)));
    }

    /** The colour in the middle of each square of a side, row by row. */
    private static String letters(BufferedImage image, int sidePx) {
        StringJoiner rows = new StringJoiner("/");
        for (int y = sidePx / 2; y < image.getHeight(); y += sidePx) {
            StringBuilder row = new StringBuilder();
            for (int x = sidePx / 2; x < image.getWidth(); x += sidePx) {
                row.append(LETTERS.getOrDefault(image.getRGB(x, y), "?"));
            }
            rows.add(row);
        }
        return rows.toString();
    }
}
