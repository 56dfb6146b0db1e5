package dev.terrace.play.internal.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Keys;
import dev.terrace.client.internal.terrain.ChunkPipeline;
import dev.terrace.client.internal.terrain.ChunkState;
import dev.terrace.play.internal.CountingGl;
import dev.terrace.play.internal.PlayLimits;
import dev.terrace.play.internal.Viewer;
import dev.terrace.render.internal.light.LightMap;
import dev.terrace.render.internal.scene.DrawList;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.testkit.internal.map.SampleWorlds;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileStack;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class WorldViewTest {
    @TempDir
    Path folder;

    private final CountingGl gl = CountingGl.create();
    private Viewer viewer;

    @AfterEach
    void leave() {
        viewer.close();
    }

    private void visit(ClientOptions seat, ViewMode view) {
        viewer = new Viewer(SampleWorlds.village(folder), seat, view, gl);
    }

    private Set<Integer> levelsDrawn() {
        DrawList list = viewer.live.scene().drawList();
        return IntStream.range(0, list.size())
                .mapToObj(span -> ChunkPos.zOf(list.mesh(span).chunk()))
                .collect(Collectors.toSet());
    }

    private int brightness(int x, int y, int z) {
        LightMap light = viewer.live.scene().light(z);
        return light.texel(x - light.minX(), y - light.minY()) >> 8 & 255;
    }

    @ParameterizedTest
    @EnumSource(ViewMode.class)
    void aSteadyFrameAllocatesAndUploadsNothing(ViewMode view) {
        visit(ClientOptions.of(Viewer.NAME), view);
        viewer.addPlayer("Sam", -1, 1);
        viewer.tap(Keys.TAB);
        viewer.controls.mouseMoved(100, 100);
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        int uploads = gl.staticUploads;
        long leastBytes = Long.MAX_VALUE;

        // The best of a few rounds, as the JVM itself allocates when it first links or compiles something.
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 100; frame++) {
                viewer.frame(16_000_000);
            }
            leastBytes = Math.min(leastBytes, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(viewer.view.painter().quadsDrawn()).isGreaterThan(1000);
        assertThat(leastBytes).isZero();
        assertThat(gl.staticUploads).isEqualTo(uploads);
    }

    @Test
    void buffersAreMadeWhenFirstDrawnAndFreedOnEviction() {
        visit(ClientOptions.of(Viewer.NAME).asBuilder(), ViewMode.TOP);
        ChunkPipeline chunks = viewer.client.map().chunks();
        assertThat(chunks.slot(ChunkPos.key(-1, -1, 0)).state()).isEqualTo(ChunkState.UPLOADED);
        assertThat(chunks.slot(ChunkPos.key(-2, -2, 0)).state()).isEqualTo(ChunkState.MESHED);

        viewer.tap(Keys.V, Keys.V);
        viewer.view.dispose();

        assertThat(gl.liveBuffers).isZero();
        assertThat(gl.liveTextures).isZero();
    }

    @Test
    void uploadsKeepToABudgetAndLeavingFreesThem() {
        viewer = new Viewer(SampleWorlds.noise(folder, 0), ClientOptions.of(Viewer.NAME), ViewMode.TOP, gl);
        int meshes = viewer.live.scene().meshCount();
        int otherBuffers = gl.liveBuffers - meshes;
        viewer.view.painter().reset();
        int uploads = gl.staticUploads;

        viewer.frame(0);
        assertThat(gl.staticUploads - uploads).isBetween(1, meshes - 1);
        viewer.frame(0);
        viewer.frame(0);
        assertThat(gl.staticUploads - uploads).isEqualTo(meshes);

        viewer.world.edit(new Edit.SetCells(List.of(new Edit.Cell(new CellPos(900, 0, 0), 0, TileStack.of("tile0")))));
        viewer.teleport(Viewer.NAME, 900, 0, 0);
        assertThat(gl.liveBuffers).isEqualTo(otherBuffers + 1);
    }

    @ParameterizedTest
    @CsvSource({"TOP,0,1", "ISO,5,1", "ISO,0,2"})
    void anEditMeshesOnlyTheChunksThatShowIt(ViewMode view, int x, int meshes) {
        viewer = new Viewer(SampleWorlds.noise(folder, 0), ClientOptions.of(Viewer.NAME), view, gl);
        int uploads = gl.staticUploads;

        viewer.world.edit(new Edit.SetCells(List.of(new Edit.Cell(new CellPos(x, 5, 0), 0, TileStack.EMPTY))));
        viewer.settle();

        assertThat(gl.staticUploads - uploads).isEqualTo(meshes);
    }

    @Test
    void aRoofIsCutAwayOverThePlayer() {
        visit(ClientOptions.of(Viewer.NAME), ViewMode.ISO);
        assertThat(levelsDrawn()).contains(0, 1, 2);

        viewer.teleport(Viewer.NAME, -5, -9, 0);

        assertThat(levelsDrawn()).contains(0).doesNotContain(1, 2);
    }

    @Test
    void theGroundStaysUnderAHighFlyerInBothViews() {
        visit(ClientOptions.of(Viewer.NAME), ViewMode.TOP);
        assertThat(levelsDrawn()).doesNotContain(1);
        viewer.grantFlight(Viewer.NAME);

        viewer.tap(Keys.SPACE, Keys.SPACE, Keys.SPACE, Keys.SPACE, Keys.V);

        assertThat(viewer.position().z()).isEqualTo(3);
        assertThat(levelsDrawn()).contains(0, 1, 2);
        viewer.tap(Keys.V);
        assertThat(levelsDrawn()).contains(0, 1, 2);
        assertThat(brightness(0, 0, 0)).isLessThan(brightness(0, 0, 1));
    }

    @Test
    void rememberedCellsAreDimmedButNotForTheOwnersFreeCamera() {
        visit(ClientOptions.of(Viewer.NAME).asBuilder(), ViewMode.TOP);
        viewer.teleport(Viewer.NAME, -5, -9, -1);
        int inSight = brightness(-5, -9, -1);
        assertThat(inSight).as("by the torches").isGreaterThan(brightness(-5, -25, -1));

        viewer.teleport(Viewer.NAME, -3, -2, 0);
        assertThat(brightness(-5, -9, -1)).isBetween(1, inSight * 2 / 3);

        viewer.tap(Keys.F, Keys.C);
        assertThat(viewer.live.cameraController().z()).isEqualTo(-1);
        assertThat(brightness(-5, -9, -1)).isGreaterThanOrEqualTo(inSight);
    }

    @Test
    void zoomingOutAsksForMoreTerrain() {
        viewer = new Viewer(SampleWorlds.noise(folder, 0), ClientOptions.of(Viewer.NAME), ViewMode.TOP, gl);
        long far = ChunkPos.key(2, 0, 0);
        assertThat(viewer.client.map().chunks().slot(far)).isNull();

        viewer.controls.scrolled(0, 100);
        viewer.settle();

        assertThat(viewer.live.cameraController().zoom().factor() * 16).isEqualTo(PlayLimits.MIN_CELL_PX);
        assertThat(viewer.client.map().chunks().slot(far)).isNotNull();
    }
}
