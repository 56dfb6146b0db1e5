package dev.terrace.play.internal.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Input.Keys;
import dev.terrace.play.internal.CountingGl;
import dev.terrace.play.internal.Viewer;
import dev.terrace.render.internal.light.LightMap;
import dev.terrace.render.internal.quad.Argb;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.testkit.internal.map.SampleWorlds;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.Policy;
import dev.terrace.world.space.Point;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArenaViewTest {
    private static final int BLACK = 0xFF000000;

    @TempDir
    Path folder;

    private final CountingGl gl = CountingGl.create();
    private Viewer viewer;

    @BeforeEach
    void join() {
        viewer = new Viewer(SampleWorlds.arena(folder), ClientOptions.of(Viewer.NAME), ViewMode.TOP, gl);
    }

    @AfterEach
    void leave() {
        viewer.close();
    }

    private int pixelOver(int x, int y) {
        SceneCamera camera = viewer.live.cameraController().camera();
        Point place = Point.centreOf(x, y);
        int row = (int) camera.screenY(place, 0);
        return viewer.pixels()[row * Viewer.WIDTH_PX + (int) camera.screenX(place)];
    }

    @Test
    void aWallIsDrawnWhereItIsAndFreedWhenItGoes() {
        assertThat(pixelOver(3, 1)).isNotEqualTo(BLACK);
        assertThat(pixelOver(-3, 1)).isEqualTo(BLACK);

        viewer.world.edit(new Edit.PutObject(SampleWorlds.wallAt(-3)));
        viewer.settle();
        assertThat(pixelOver(3, 1)).isEqualTo(BLACK);
        assertThat(pixelOver(-3, 1)).isNotEqualTo(BLACK);

        viewer.tap(Keys.V);
        assertThat(pixelOver(-3, 1)).isNotEqualTo(BLACK);
        int buffers = gl.liveBuffers;
        int meshes = viewer.live.scene().meshCount();
        viewer.world.edit(new Edit.RemoveObject(SampleWorlds.wallAt(0).id()));
        viewer.settle();
        assertThat(viewer.live.scene().meshCount()).isZero();
        assertThat(gl.liveBuffers).isEqualTo(buffers - meshes);
    }

    @ParameterizedTest
    @CsvSource({
        "RADIUS,3,0,false",
        "RADIUS,6,0,true",
        "RADIUS,0,31,false",
        "RADIUS,0,32,true",
        "SIGHT,3,0,false",
        "SIGHT,6,0,true",
        "SIGHT,-6,0,false"
    })
    void fogDimsWhatIsBeyondTheCircleOrBehindAWall(Fog fog, int x, int y, boolean dimmed) {
        Level level = viewer.client.map().definitions().level(0);
        viewer.world.edit(new Edit.PutLevel(level.withPolicy(Policy.DEFAULT.withFog(fog))));
        viewer.settle();

        LightMap light = viewer.live.scene().light(0);
        assertThat(light.texel(x - light.minX(), y - light.minY()) != Argb.WHITE)
                .isEqualTo(dimmed);
    }

    @Test
    void aHeldKeySteersTheCameraUpToTheWall() {
        viewer.controls.keyDown(Keys.RIGHT);
        viewer.tick(40);

        // The wall's face is at 3, and a body's radius is 12 units of 32.
        assertThat(viewer.live.cameraController().x()).isCloseTo(3 - 12 / 32.0, within(0.01));
        assertThat(viewer.live.cameraController().y()).isEqualTo(0.5);
    }
}
