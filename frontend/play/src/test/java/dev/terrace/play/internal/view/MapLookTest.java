package dev.terrace.play.internal.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Keys;
import dev.terrace.play.internal.CountingGl;
import dev.terrace.play.internal.Viewer;
import dev.terrace.render.internal.quad.PixelBox;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.testkit.internal.map.SampleWorlds;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.AmbientLight;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.LevelLook;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapLookTest {
    @TempDir
    Path folder;

    @Test
    void anImportedTilesetIsShownFromAboveWithLargerPeopleUntilTheMapSaysOtherwise() {
        try (Viewer viewer = visit(SampleWorlds.noise(folder, 0))) {
            setLook(viewer, LevelLook.DEFAULT.withActorScale(1));
            viewer.tap(Keys.V);
            assertThat(viewer.live.style().view()).isEqualTo(ViewMode.TOP);
            double plainPx = ownHeightPx(viewer);

            setLook(viewer, LevelLook.DEFAULT);
            assertThat(ownHeightPx(viewer)).isEqualTo(1.5 * plainPx);
            setLook(viewer, LevelLook.DEFAULT.withActorScale(2));
            assertThat(ownHeightPx(viewer)).isEqualTo(2 * plainPx);

            setLook(viewer, LevelLook.DEFAULT.withIsometricView(true));
            assertThat(viewer.live.style().view())
                    .as("the view that the player had")
                    .isEqualTo(ViewMode.ISO);
        }
    }

    @Test
    void theSceneIsLitAsTheGameHasFadedIt() {
        try (Viewer viewer = visit(SampleWorlds.arena(folder))) {
            viewer.world.server().world().startMap().setLight(0, new AmbientLight(255, 0xFF0000), 20);
            viewer.tick(10);
            assertThat(viewer.live.scene().light(0).texel(0, 0) & 0xFF).isBetween(1, 254);

            viewer.tick(20);
            assertThat(viewer.live.scene().light(0).texel(0, 0)).isEqualTo(0xFFFF0000);
        }
    }

    @Test
    void aCameraThatIsHeldFarFromThePlayerGetsTheTerrainThereAndLeavesItTheKeys() {
        try (Viewer viewer = visit(SampleWorlds.arena(folder))) {
            viewer.live.cameraController().holdAt(Point.centreOf(120, 0));
            viewer.controls.keyDown(Keys.W);
            viewer.tick(10);
            viewer.controls.keyUp(Keys.W);
            viewer.settle();

            assertThat(viewer.client.map().chunks().content(ChunkPos.keyContaining(120, 0, 0)))
                    .isNotNull();
            assertThat(viewer.live.cameraController().cellX()).isEqualTo(120);
            assertThat(viewer.position().y()).isNegative();
        }
    }

    private static Viewer visit(WorldFolder world) {
        return new Viewer(world, ClientOptions.of(Viewer.NAME), ViewMode.ISO, CountingGl.create());
    }

    private static void setLook(Viewer viewer, LevelLook look) {
        Level level = viewer.world.server().world().startMap().definition().level(0);
        viewer.world.edit(new Edit.PutLevel(level.withLook(look)));
        viewer.settle();
    }

    private static double ownHeightPx(Viewer viewer) {
        PixelBox bounds = viewer.live.scene().actors().get(0).bounds();
        return bounds.bottom() - bounds.top();
    }
}
