package dev.terrace.play.internal.hud;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.play.internal.CountingGl;
import dev.terrace.play.internal.Viewer;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.testkit.internal.map.SampleWorlds;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileStack;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MinimapImageTest {
    private final Map<List<Integer>, int[]> squares = new HashMap<>();
    private int painted;

    private int colourAt(int x, int y) {
        int side = MinimapImage.SIDE_CHUNKS;
        return squares.get(List.of(Math.floorMod(x >> 5, side), Math.floorMod(y >> 5, side)))[
                (y & 31) * 4 * MinimapImage.SQUARE_TEXELS + (x & 31) * 4];
    }

    private MinimapImage imageOf(Viewer viewer) {
        return new MinimapImage(viewer.client.map(), viewer.live, (column, row, argb) -> {
            squares.put(List.of(column, row), argb.clone());
            painted++;
        });
    }

    private static void update(MinimapImage image) {
        for (int frame = 0; frame < 12; frame++) {
            image.update();
        }
    }

    @Test
    void itFollowsTheLevelAndRepaintsOnlyWhatChanged(@TempDir Path folder) {
        try (Viewer viewer = new Viewer(
                SampleWorlds.village(folder), ClientOptions.of(Viewer.NAME), ViewMode.TOP, CountingGl.create())) {
            MinimapImage image = imageOf(viewer);
            update(image);
            int sea = colourAt(-45, -45);
            assertThat(sea & 255).as("the sea's blue").isGreaterThan(2 * (sea >> 16 & 255));

            painted = 0;
            viewer.world.edit(
                    new Edit.SetCells(List.of(new Edit.Cell(new CellPos(-45, -45, 0), 0, TileStack.of("sand")))));
            update(image);
            assertThat(painted).isEqualTo(1);
            assertThat(colourAt(-45, -45)).isNotEqualTo(sea);

            viewer.teleport(Viewer.NAME, -5, -9, -1);
            update(image);
            assertThat(colourAt(-44, -45)).isEqualTo(MinimapImage.BACKGROUND);
            assertThat(colourAt(-5, -9)).isNotEqualTo(MinimapImage.BACKGROUND);

            // The picture wraps round, so this place takes the very squares that the last one had.
            int wrapCells = MinimapImage.SIDE_CHUNKS * ChunkPos.SIDE_CELLS;
            viewer.live.cameraController().jumpTo(-5 + wrapCells, -9);
            image.update();
            assertThat(colourAt(-5 + wrapCells, -9)).isEqualTo(MinimapImage.BACKGROUND);
        }
    }

    @Test
    void itShowsWallsWhereTheyAreNow(@TempDir Path folder) {
        try (Viewer viewer = new Viewer(
                SampleWorlds.arena(folder), ClientOptions.of(Viewer.NAME), ViewMode.TOP, CountingGl.create())) {
            MinimapImage image = imageOf(viewer);
            update(image);
            assertThat(List.of(colourAt(3, -4), colourAt(3, 3))).containsOnly(MinimapWalls.DRAWN);
            assertThat(List.of(colourAt(3, -5), colourAt(2, 0), colourAt(4, 0))).containsOnly(MinimapImage.BACKGROUND);

            viewer.world.edit(new Edit.PutObject(SampleWorlds.wallAt(-3)));
            update(image);
            assertThat(colourAt(3, 0)).isEqualTo(MinimapImage.BACKGROUND);
            assertThat(colourAt(-3, 0)).isEqualTo(MinimapWalls.DRAWN);
        }
    }
}
