package dev.terrace.play.internal.view;

import static dev.terrace.testkit.internal.media.SampleMedia.squares;
import static dev.terrace.testkit.internal.media.SampleMedia.write;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Keys;
import dev.terrace.play.internal.CountingGl;
import dev.terrace.play.internal.Viewer;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.server.game.Player;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.testkit.internal.map.SampleWorlds;
import dev.terrace.world.space.Point;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is drawn of a game's sprites, on a floor of 32 pixels a cell that has no picture. */
class GameArtTest {
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final int BLUE = 0xFF0000FF;

    @TempDir
    Path folder;

    private Viewer viewer;
    private Player robin;

    @BeforeEach
    void start() {
        WorldFolder world = SampleWorlds.arena(folder);
        write(folder, "art/small.png", squares(16, RED));
        write(folder, "art/scaled.png", squares(16, RED));
        write(folder, "art/scaled.json", "{'cell': 32}");
        write(folder, "art/wide.png", squares(48, RED));
        write(folder, "art/side.png", squares(16, RED, GREEN));
        write(folder, "art/side.json", "{'animations': {'idle_right': [0]}}");
        write(folder, "art/ship.png", squares(16, RED, GREEN));
        write(folder, "art/ship.json", "{'turn': 'velocity'}");
        write(folder, "art/flash.png", squares(8, BLUE));
        write(folder, "art/flash.json", "{'duration': 500}");
        viewer = new Viewer(world, ClientOptions.of(Viewer.NAME), ViewMode.TOP, CountingGl.create());
        robin = viewer.world.server().world().player(Viewer.NAME);
    }

    @AfterEach
    void stop() {
        viewer.close();
    }

    @Test
    void artKeepsTheMapsPixelsUnlessItWouldBeHalfItsActorsWidth() {
        Map.of("small", 32, "scaled", 16, "wide", 48).forEach((sprite, widthPx) -> {
            wear(sprite);
            assertThat(areaOf(RED).width / zoom()).as(sprite).isEqualTo((double) widthPx);
        });
    }

    @Test
    void aSideIsMirroredAndAShipTurnsTheWayThatItMoves() {
        wear("side");
        move(Keys.RIGHT);
        assertThat(areaOf(GREEN).x).isGreaterThan(areaOf(RED).x);
        move(Keys.LEFT);
        assertThat(areaOf(GREEN).x).isLessThan(areaOf(RED).x);

        wear("ship");
        move(Keys.UP);
        assertThat(areaOf(GREEN).getCenterY()).isLessThan(areaOf(RED).y);
        assertThat(Math.abs(areaOf(GREEN).x - areaOf(RED).x)).isLessThan(3);
    }

    @Test
    void anEffectShowsOnTheActorAtItsPlaceAndEnds() {
        wear("small");
        robin.map().showEffect("flash", Point.centreOf(0, 0), 0);
        viewer.tick(6);
        assertThat(areaOf(BLUE).getCenterX()).isEqualTo(areaOf(RED).getCenterX());
        assertThat(areaOf(BLUE).getCenterY()).isEqualTo(areaOf(RED).getCenterY());

        viewer.tick(12);
        assertThat(areaOf(BLUE).isEmpty()).isTrue();
    }

    @Test
    void theVolumeKeysStopAtFullVolume() {
        viewer.tap(Keys.RIGHT_BRACKET, Keys.LEFT_BRACKET, Keys.LEFT_BRACKET);

        assertThat(viewer.client.sound().volume()).isEqualTo(80);
    }

    private void wear(String sprite) {
        robin.setAppearance(sprite);
        viewer.tick(6);
    }

    private void move(int key) {
        viewer.controls.keyDown(key);
        viewer.tick(4);
        viewer.controls.keyUp(key);
        viewer.tick(20);
    }

    private double zoom() {
        return viewer.live.cameraController().camera().zoom();
    }

    /** The box around the pixels that are nearly of a colour. The player is also drawn faintly over all else. */
    private Rectangle areaOf(int argb) {
        int[] pixels = viewer.pixels();
        Rectangle area = new Rectangle(0, 0, -1, -1);
        for (int i = 0; i < pixels.length; i++) {
            if ((pixels[i] & 0x808080) == (argb & 0x808080)) {
                area.add(new Rectangle(i % Viewer.WIDTH_PX, i / Viewer.WIDTH_PX, 1, 1));
            }
        }
        return area;
    }
}
