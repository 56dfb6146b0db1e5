package dev.terrace.render.internal.mesh;

import static dev.terrace.render.internal.TestMap.BLUE;
import static dev.terrace.render.internal.TestMap.GREEN;
import static dev.terrace.render.internal.TestMap.GROUND;
import static dev.terrace.render.internal.TestMap.RED;
import static dev.terrace.render.internal.TestMap.THINGS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.render.internal.TestMap;
import dev.terrace.render.internal.picture.PictureRequest;
import dev.terrace.render.internal.quad.DrawBand;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.render.internal.quad.SortKey;
import dev.terrace.render.internal.scene.Scene;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IsometricTest {
    private final TestMap testMap = new TestMap()
            .level(1, level -> level)
            .type("wall", Traits.WALL, 8, 8, RED)
            .type("glass", Traits.GROUND.withSolid(true), 8, 8, 0x400000FF)
            .type("floor", Traits.GROUND, 8, 8, BLUE);

    @ParameterizedTest
    @ValueSource(ints = {5, 30, -2})
    void onlyTheOuterSidesOfBlocksAreMeshedAlsoAcrossChunks(int corner) {
        testMap.fill(new CellBox(corner, corner, corner + 3, corner + 2), 0, THINGS, "wall");

        assertThat(quadsIn(DrawBand.ACTORS)).isEqualTo(4 + 3);
        assertThat(quadsIn(DrawBand.TOPS)).isEqualTo(4 * 3);
    }

    @Test
    void aWallShowsThroughGlassButGlassDoesNotShowThroughGlass() {
        testMap.put(0, 0, 0, THINGS, "wall").fill(new CellBox(1, 0, 2, 0), 0, THINGS, "glass");

        assertThat(quadsIn(DrawBand.ACTORS)).isEqualTo(2 + 1 + 2);
    }

    @Test
    void aTopUnderAnotherLevelIsPaintedOnlyWhileThatIsCutAway() {
        testMap.put(0, 0, 0, THINGS, "wall").put(0, 0, 1, GROUND, "floor");
        List<Mesh> meshes = testMap.meshes(ViewMode.ISO);
        Scene scene = testMap.scene(ViewMode.ISO, 0, 0, 100, 1);

        assertThat(testMap.paint(scene).getRGB(50, 20)).isEqualTo(BLUE);
        assertThat(IntStream.range(0, scene.drawList().size())
                        .map(span -> SortKey.passOf(scene.drawList().key(span))))
                .noneMatch(pass -> SortKey.isIn(pass, DrawBand.TOPS) || SortKey.isIn(pass, DrawBand.COVERED_TOPS));

        scene.begin(0, 0);
        scene.add(meshes.get(0));
        assertThat(testMap.paint(scene).getRGB(50, 20)).isEqualTo(RED);
    }

    @Test
    void theSidesOfABlockAreShadedAndShowItsSidePicture() {
        testMap.type(new TileType(
                        "turf",
                        testMap.picture(8, 8, GREEN),
                        Traits.WALL,
                        TileType.Form.BLOCK,
                        testMap.picture(8, 8, RED)))
                .put(0, 0, 0, THINGS, "turf");

        BufferedImage image = testMap.paint(PictureRequest.of(ViewMode.ISO));

        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(64, 32 + 46);
        assertThat(List.of(image.getRGB(32, 16), image.getRGB(16, 48), image.getRGB(48, 48)))
                .containsExactly(GREEN, 0xFFD10000, 0xFF9E0000);
    }

    @Test
    void sceneryWithAWallsTileStandsAsAClosedDoorDoes() {
        testMap.type(TileType.of("bricks", testMap.picture(8, 8, RED), Traits.WALL))
                .put(0, 0, 0, GROUND, "floor")
                .object(MapObject.inCell(1, CellPos.ORIGIN, THINGS, Tile.of("bricks"), new Role.Scenery()));

        assertThat(TestMap.pixels(testMap.paint(PictureRequest.of(ViewMode.ISO))))
                .as("its two shaded sides")
                .contains(0xFFD10000, 0xFF9E0000);
    }

    @Test
    void aTallTreeHidesTheUpperStoreyBehindItButNotTheOneInFront() {
        testMap.type(new TileType("tree", testMap.picture(8, 40, GREEN), Traits.NONE, TileType.Form.UPRIGHT, null))
                .put(0, 0, 0, THINGS, "tree")
                .put(-1, -1, 1, THINGS, "wall");
        assertThat(testMap.paint(testMap.scene(ViewMode.ISO, 0, 0, 300, 1)).getRGB(146, 90))
                .isEqualTo(GREEN);

        testMap.put(1, 1, 1, THINGS, "wall");
        assertThat(testMap.paint(testMap.scene(ViewMode.ISO, 0, 0, 300, 1)).getRGB(146, 105))
                .isEqualTo(RED);
    }

    @Test
    void aSolidLayerRaisesTheGroundALittleAndIsNotItselfDrawn() {
        testMap.level(
                        0,
                        level -> level.withLayers(List.of(
                                Layer.of(GROUND, "ground"),
                                Layer.of(7, "collision").withSolid(true))))
                .fill(new CellBox(31, 0, 32, 0), 0, GROUND, "floor")
                .fill(new CellBox(31, 0, 32, 0), 0, 7, "wall");

        assertThat(quadsIn(DrawBand.LOW_TOPS)).isEqualTo(2);
        assertThat(quadsIn(DrawBand.LOW_SIDES)).isEqualTo(2 + 1);
        assertThat(TestMap.pixels(testMap.paint(PictureRequest.of(ViewMode.ISO))))
                .contains(BLUE)
                .doesNotContain(RED);
    }

    private long quadsIn(DrawBand band) {
        return testMap.meshes(ViewMode.ISO).stream()
                .flatMapToLong(mesh -> IntStream.range(0, mesh.size()).mapToLong(mesh::key))
                .filter(key -> SortKey.isIn(SortKey.passOf(key), band))
                .count();
    }
}
