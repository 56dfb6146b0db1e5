package dev.terrace.render.internal.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.render.internal.TestMap;
import dev.terrace.render.internal.picture.PictureRequest;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.render.internal.scene.Scene;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.map.WallSettings;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Sprite;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class WallsTest {
    private static final int BILLION = 1_000_000_000;

    @ParameterizedTest
    @EnumSource(ViewMode.class)
    void noCutShowsInsideAWallAtAnyZoom(ViewMode view) {
        TestMap testMap =
                arena(32).object(wall(1, 0, new Shape.Ellipse(Point.cornerOf(-21, -20), Point.cornerOf(20, 19))));
        List<Mesh> meshes = meshes(testMap, view);
        for (double zoom = 0.4; zoom < 8; zoom *= 1.23) {
            assertThat(Arrays.stream(TestMap.pixels(paint(testMap, meshes, view, 0, 60, zoom)))
                            .distinct())
                    .as("at zoom %s", zoom)
                    .hasSize(1)
                    .allMatch(argb -> argb >>> 24 == 255);
        }
    }

    @ParameterizedTest
    @EnumSource(ViewMode.class)
    void theSizeOfWallCellsAndABillionCellsChangeNoPixel(ViewMode view) {
        int[] whole = corner(view, 4096, 16);

        assertThat(Arrays.stream(whole).distinct().count()).isGreaterThanOrEqualTo(4);
        assertThat(corner(view, 32, 0)).isEqualTo(whole);
        assertThat(corner(view, 64, BILLION)).isEqualTo(whole);
    }

    @Test
    void anEdgeOnACellBorderHasItsRimOnBothSidesAndAHiddenWallIsNotDrawn() {
        Shape box = new Shape.Box(Point.ZERO, Point.cornerOf(2, 2));
        MapObject other = wall(2, 4, box);
        TestMap testMap = arena(32)
                .object(wall(1, 0, box))
                .object(new MapObject(2, "", "", other.placement(), null, false, other.role(), Map.of()));
        BufferedImage image = testMap.paint(PictureRequest.of(ViewMode.TOP)
                .withRegion(new CellBox(-1, -1, 6, 6))
                .withScale(4));

        assertThat(image.getRGB(31, 48)).isEqualTo(image.getRGB(32, 48)).isNotIn(0, image.getRGB(48, 48));
        assertThat(image.getRGB(64, 48)).isEqualTo(image.getRGB(48, 48));
        assertThat(image.getRGB(6 * 32, 6 * 32)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"-3, -1, false", "0, -1, false", "0, 1, true", "3, 1, true", "-3, 1, true"})
    void aRampartHidesAnActorBehindItButNotOneInFront(int x, int y, boolean seen) {
        TestMap testMap = arena(256).object(wall(1, 0, new Shape.Box(Point.cornerOf(-9, 0), Point.cornerOf(9, 1))));
        Sprite sprite = testMap.sprite(8, 6, TestMap.RED);
        Scene scene = testMap.scene(ViewMode.ISO, x, y, 200, 1);
        meshes(testMap, ViewMode.ISO).forEach(scene::add);
        scene.actors().add(TestMap.place(scene, x, y, 0), sprite);

        assertThat(Arrays.stream(TestMap.pixels(testMap.paint(scene))).filter(argb -> argb == TestMap.RED))
                .hasSize(seen ? 32 * 24 : 0);
    }

    private static int[] corner(ViewMode view, int cellUnits, int at) {
        List<Point> spine = List.of(Point.cornerOf(-3, -2), Point.cornerOf(2, -2), Point.cornerOf(2, 3));
        TestMap testMap = arena(cellUnits).object(wall(1, at, new Shape.Outline(spine, false)));
        return TestMap.pixels(paint(testMap, meshes(testMap, view), view, at, 300, view == ViewMode.TOP ? 4 : 1));
    }

    private static BufferedImage paint(
            TestMap testMap, List<Mesh> meshes, ViewMode view, int at, int sidePx, double zoom) {
        Scene scene = testMap.scene(view, at, at, sidePx, zoom);
        meshes.stream().filter(scene::isInView).forEach(scene::add);
        return testMap.paint(scene);
    }

    private static List<Mesh> meshes(TestMap testMap, ViewMode view) {
        Mesher mesher = new Mesher();
        return WallIndex.of(testMap.level(0), testMap.map().objects()).cells().stream()
                .map(cell -> mesher.meshWalls(cell, testMap.level(0), MeshStyle.inPlay(view)))
                .toList();
    }

    private static TestMap arena(int cellUnits) {
        return new TestMap().level(0, level -> level.withWalls(new WallSettings(cellUnits, 0, false)));
    }

    private static MapObject wall(int id, int at, Shape shape) {
        Placement placement = new Placement(0, TestMap.GROUND, Point.cornerOf(at, at), shape, 0);
        return new MapObject(id, "", "", placement, null, true, new Role.Wall(32, false), Map.of());
    }
}
