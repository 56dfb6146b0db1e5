package dev.terrace.render.internal.scene;

import static dev.terrace.render.internal.TestMap.BLUE;
import static dev.terrace.render.internal.TestMap.GREEN;
import static dev.terrace.render.internal.TestMap.GROUND;
import static dev.terrace.render.internal.TestMap.RED;
import static dev.terrace.render.internal.TestMap.THINGS;
import static dev.terrace.render.internal.TestMap.YELLOW;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.render.internal.TestMap;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.render.internal.view.Projection;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Sprite;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SceneTest {
    private static final int BILLION = 1_000_000_000;

    @ParameterizedTest
    @CsvSource({"TOP, 1, 0", "TOP, 2.7, 0", "TOP, 3, 13", "ISO, 1, 0", "ISO, 0.6, 0", "ISO, 1, 13"})
    void aBillionCellsOutGivesTheSamePixels(ViewMode view, double zoom, int offChunkCorner) {
        int[] atZero = village(view, 0, 0, zoom);

        assertThat(Arrays.stream(atZero).distinct().count()).isGreaterThan(8);
        assertThat(village(view, BILLION + offChunkCorner, -BILLION - offChunkCorner, zoom))
                .isEqualTo(atZero);
    }

    @ParameterizedTest
    @EnumSource(ViewMode.class)
    void noZoomShowsASeamOrBleeds(ViewMode view) {
        TestMap testMap = new TestMap()
                .type("grass", Traits.GROUND, 8, 8, 0x8000FF00)
                .fill(new CellBox(-16, -16, 15, 15), 0, GROUND, "grass");
        for (double zoom = 0.25; zoom < 8; zoom *= 1.17) {
            // Half transparent, so that a pixel that is painted twice shows too.
            assertThat(TestMap.pixels(testMap.paint(testMap.scene(view, 0, 0, 60, zoom))))
                    .as("at zoom %s", zoom)
                    .containsOnly(0x8000FF00);
        }
    }

    @Test
    void aTreeAnchoredInAChunkOffTheScreenStillShows() {
        TestMap testMap = new TestMap().type("tree", Traits.NONE, 24, 24, GREEN).put(31, 32, 0, THINGS, "tree");

        // Cells 32 and 33 of rows 30 and 31: all in the chunk to the north-east.
        assertThat(TestMap.pixels(testMap.paint(testMap.scene(ViewMode.TOP, 33, 31, 16, 1))))
                .containsOnly(GREEN);
    }

    @ParameterizedTest
    @CsvSource({"TOP, 32, 31, false", "TOP, 32, 33, true", "ISO, 31, 31, false", "ISO, 33, 33, true"})
    void anActorWalksBehindAndInFrontOfATreeInAnotherChunk(ViewMode view, int x, int y, boolean inFront) {
        TestMap testMap = new TestMap().type("tree", Traits.NONE, 24, 24, GREEN).put(31, 32, 0, THINGS, "tree");
        Sprite sprite = testMap.sprite(8, 16, RED);
        Scene scene = testMap.scene(view, 32, 32, 256, 1);
        SceneActor figure = TestMap.place(scene, x, y, 0);
        scene.actors().add(figure, sprite);

        BufferedImage image = testMap.paint(scene);

        int head = image.getRGB(
                (int) figure.bounds().left() + 4, (int) figure.bounds().top() + 4);
        assertThat(head).isEqualTo(inFront ? RED : GREEN);
    }

    @ParameterizedTest
    @EnumSource(Grid.DrawOrder.class)
    void largeTilesOverlapAcrossChunksAsTheyDoWithinOne(Grid.DrawOrder order) {
        assertThat(thicket(order, 0)).isEqualTo(thicket(order, 16));
    }

    @ParameterizedTest
    @CsvSource({"RIGHT_DOWN, 3", "LEFT_DOWN, 2", "RIGHT_UP, 1", "LEFT_UP, 0"})
    void theGridsOrderSaysWhichTileIsOnTop(Grid.DrawOrder order, int last) {
        int[] colours = {RED, GREEN, BLUE, YELLOW};
        TestMap testMap = withOrder(order);
        for (int i = 0; i < 4; i++) {
            testMap.type("t" + i, Traits.NONE, 16, 16, colours[i]).put(i % 2 - 1, i / 2 - 1, 0, GROUND, "t" + i);
        }

        assertThat(testMap.paint(testMap.scene(ViewMode.TOP, 0, 0, 8, 1)).getRGB(6, 2))
                .isEqualTo(colours[last]);
    }

    @Test
    void flatLayersCostOneSpanAChunkAndPassAndAreNotSortedAgainWhileScrolling() {
        TestMap testMap = new TestMap()
                .type("grass", Traits.GROUND, 8, 8, GREEN)
                .fill(new CellBox(-32, -32, 31, 31), 0, GROUND, "grass");
        List<Mesh> meshes = testMap.meshes(ViewMode.TOP);
        Scene scene = testMap.scene(ViewMode.TOP, 0, 0, 64, 1);
        for (int frame = 0; frame < 5; frame++) {
            scene.camera().lookAt(-1000L * frame, 0, 0);
            scene.begin(0, frame);
            meshes.forEach(scene::add);
            scene.end();
        }

        assertThat(scene.drawList().size()).isEqualTo(4);
        assertThat(scene.revision()).isEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource(ViewMode.class)
    void anActorIsDrawnOnItsCellAndPickedThere(ViewMode view) {
        TestMap testMap = new TestMap().level(1, level -> level);
        Sprite sprite = testMap.sprite(8, 8, RED);
        Scene scene = testMap.scene(view, -31, -33, 300, 1);
        SceneActor figure = TestMap.place(scene, -33, -32, 1);
        scene.actors().add(figure, sprite);
        int x = (int) scene.camera().screenX(Point.centreOf(-33, -32));
        int y = (int) scene.camera().screenY(Point.centreOf(-33, -32), 1);

        assertThat(testMap.paint(scene).getRGB(x, y)).isEqualTo(RED);
        assertThat(scene.actors().pick(x, y)).isSameAs(figure);
        assertThat(scene.actors().pick(x + 40, y)).isNull();
    }

    @Test
    void theMousePicksTheFigureThatWasPaintedLast() {
        TestMap testMap = new TestMap();
        Sprite tall = testMap.sprite(8, 24, RED);
        Scene scene = testMap.scene(ViewMode.TOP, 0, 0, 64, 1);
        SceneActor above = TestMap.place(scene, 0, -1, 1);
        scene.actors().add(above, testMap.sprite(8, 8, BLUE));
        SceneActor front = TestMap.place(scene, 0, 1, 0);
        scene.actors().add(front, tall);
        SceneActor behind = TestMap.place(scene, 0, 0, 0);
        scene.actors().add(behind, tall);

        assertThat(scene.actors().pick(36, 36)).isSameAs(front);
        assertThat(scene.actors().pick(36, 28)).isSameAs(above);
        assertThat(scene.actors().pick(36, 20)).isSameAs(behind);
    }

    @Test
    void aFlyerHoversOverItsShadow() {
        TestMap testMap = new TestMap();
        Sprite sprite = testMap.sprite(8, 8, RED);
        Scene scene = testMap.scene(ViewMode.ISO, 0, 0, 200, 1);
        SceneActor flyer = TestMap.place(scene, 0, 0, 1);
        flyer.flying = true;
        flyer.shadowZ = 0;
        scene.actors().add(flyer, sprite);

        assertThat(testMap.paint(scene).getRGB(100, 116)).isEqualTo(0x50000000);
        assertThat(flyer.bounds().bottom()).isLessThan(116 - Projection.DEFAULT_LIFT_PX);
    }

    @Test
    void anAnimationNeedsNoNewMesh() {
        TestMap testMap = new TestMap();
        List<Frame> frames = Stream.of(RED, BLUE)
                .map(colour -> testMap.picture(8, 8, colour).frames().get(0))
                .map(frame -> new Frame(frame.image(), 1, 1, 8, 8, 100))
                .toList();
        testMap.type(TileType.of("water", new Picture(frames, 0, 0, false), Traits.NONE));
        Mesh mesh = testMap.put(0, 0, 0, GROUND, "water").meshes(ViewMode.TOP).get(0);
        Scene scene = testMap.scene(ViewMode.TOP, 0, 0, 8, 1);

        assertThat(LongStream.of(0, 99, 100, 200).mapToInt(timeMs -> {
                    scene.begin(0, timeMs);
                    scene.add(mesh);
                    return testMap.paint(scene).getRGB(6, 6);
                }))
                .containsExactly(RED, RED, BLUE, RED);
    }

    private static int[] village(ViewMode view, int x, int y, double zoom) {
        TestMap testMap = TestMap.village(x, y);
        Sprite sprite = testMap.sprite(8, 12, RED);
        Scene scene = testMap.scene(view, x, y, 200, zoom);
        SceneActor figure = TestMap.place(scene, x - 1, y, 0);
        figure.x += 3001;
        scene.actors().add(figure, sprite);
        return TestMap.pixels(testMap.paint(scene));
    }

    private static int[] thicket(Grid.DrawOrder order, int middle) {
        TestMap testMap = withOrder(order)
                .type("0", Traits.NONE, 24, 24, RED, GREEN, 0x800000FF, YELLOW)
                .type("1", Traits.NONE, 8, 8, BLUE);
        Random random = new Random(2);
        for (int i = 0; i < 80; i++) {
            int x = middle + random.nextInt(-4, 4);
            int y = middle + random.nextInt(-4, 4);
            // One chunk has only small tiles, and still must be woven with the others.
            boolean small = (x >= middle && y < middle) || random.nextBoolean();
            testMap.put(x, y, 0, GROUND, small ? "1" : "0");
        }
        return TestMap.pixels(testMap.paint(testMap.scene(ViewMode.TOP, middle, middle, 96, 1)));
    }

    private static TestMap withOrder(Grid.DrawOrder order) {
        return new TestMap().level(0, level -> Level.of(0, new Grid(new PixelSize(8, 8), order), TestMap.LAYERS));
    }
}
