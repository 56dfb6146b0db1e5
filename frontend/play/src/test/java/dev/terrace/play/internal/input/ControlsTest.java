package dev.terrace.play.internal.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Input.Keys;
import dev.terrace.play.internal.CountingGl;
import dev.terrace.play.internal.PlayLimits;
import dev.terrace.play.internal.Viewer;
import dev.terrace.play.internal.keys.KeyAction;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.testkit.internal.map.SampleWorlds;
import dev.terrace.world.actor.Refusal;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ControlsTest {
    @TempDir
    Path folder;

    private Viewer viewer;
    private Controls controls;

    @BeforeEach
    void join() {
        viewer = new Viewer(
                SampleWorlds.village(folder), ClientOptions.of(Viewer.NAME), ViewMode.TOP, CountingGl.create());
        controls = viewer.controls;
    }

    @AfterEach
    void leave() {
        viewer.close();
    }

    private String refusal() {
        return controls.messages().refusal().text();
    }

    private String target() {
        return controls.targeting().target().name();
    }

    @Test
    void aTapTakesOneStepAndAHeldKeyRunsByTheScreensDirections() {
        viewer.tap(Keys.DOWN);
        assertThat(viewer.position()).isEqualTo(new CellPos(-3, -1, 0));

        controls.keyDown(Keys.A);
        viewer.tick(12);
        controls.keyUp(Keys.A);
        viewer.settle();
        assertThat(viewer.position()).isEqualTo(new CellPos(-6, -1, 0));

        viewer.tap(Keys.V, Keys.RIGHT);
        assertThat(viewer.position()).isEqualTo(new CellPos(-5, -2, 0));

        controls.keyDown(Keys.S);
        controls.keyDown(Keys.A);
        controls.keyUp(Keys.S);
        controls.keyUp(Keys.A);
        viewer.settle();
        assertThat(viewer.position()).isEqualTo(new CellPos(-5, -1, 0));
    }

    @Test
    void aClickWalksToItsCellInBothViewsAndOpensADoorWithinReach() {
        viewer.clickCell(-5, -6);
        assertThat(viewer.position()).isEqualTo(new CellPos(-5, -6, 0));
        viewer.tap(Keys.X);
        viewer.clickCell(-5, -7);
        viewer.tap(Keys.X);
        assertThat(controls.messages().notices())
                .extracting(MessageLog.Message::text)
                .containsExactly("The door is closed.", "The door is open.");

        viewer.tap(Keys.E, Keys.W);
        assertThat(refusal()).isEqualTo(Refusal.BLOCKED.message());

        viewer.tap(Keys.V);
        viewer.clickCell(-3, -3);
        assertThat(viewer.position()).isEqualTo(new CellPos(-3, -3, 0));
    }

    @Test
    void aClickOnTheFaceOfADistantDoorWalksThereAndOpensIt() {
        viewer.tap(Keys.V);
        SceneCamera camera = viewer.live.cameraController().camera();
        Point door = Point.centreOf(-5, -7);

        viewer.click(camera.screenX(door) - 16, camera.screenY(door, 0) - 20);

        assertThat(viewer.position().y()).isEqualTo(-6);
        assertThat(CellFlags.isPassable(viewer.client.map().flags(-5, -7, 0))).isTrue();
    }

    @Test
    void flightIsDisabledUntilTheServerAllowsIt() {
        assertThat(FlightStatus.of(viewer.client)).isEqualTo(FlightStatus.GROUNDED);
        assertThat(controls.stock().isEnabled(KeyAction.ASCEND)).isFalse();
        viewer.tap(Keys.SPACE);
        assertThat(refusal()).isEqualTo(Refusal.CANNOT_FLY.message());

        viewer.grantFlight(Viewer.NAME);
        assertThat(FlightStatus.of(viewer.client)).isEqualTo(FlightStatus.CAN_FLY);
        assertThat(controls.stock().isEnabled(KeyAction.ASCEND)).isTrue();
        assertThat(controls.stock().isEnabled(KeyAction.DESCEND)).isFalse();

        viewer.tap(Keys.SPACE, Keys.PAGE_UP);
        assertThat(FlightStatus.of(viewer.client)).isEqualTo(FlightStatus.FLYING);
        assertThat(controls.stock().isEnabled(KeyAction.DESCEND)).isTrue();
        assertThat(viewer.position().z()).isEqualTo(1);

        viewer.world.change(Viewer.NAME, new ActorChange.Revoke("wings"));
        viewer.settle();
        assertThat(controls.messages().notices())
                .extracting(MessageLog.Message::text)
                .containsExactly("You fell one level.");
        assertThat(controls.messages().refusal()).as("it has faded").isNull();
    }

    @Test
    void tabGoesThroughEveryDepthAndTheMousePicksWhatIsInFront() {
        viewer.addPlayer("Near", -4, -1);
        SteppedPlayer flyer = viewer.addPlayer("Flyer", -5, 0);
        viewer.grantFlight("Flyer");
        for (int i = 0; i < 2; i++) {
            flyer.client().movement().ascend();
            viewer.settle();
        }
        viewer.addPlayer("Under", -5, 0);
        List<String> order = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            viewer.tap(Keys.TAB);
            order.add(target());
        }
        assertThat(order).containsExactly("Near", "Under", "Flyer", "Near");

        controls.keyDown(Keys.SHIFT_LEFT);
        viewer.tap(Keys.TAB);
        assertThat(target()).isEqualTo("Flyer");
        viewer.tap(Keys.ESCAPE);
        assertThat(controls.targeting().target()).isNull();

        SceneCamera camera = viewer.live.cameraController().camera();
        double xPx = camera.screenX(Point.centreOf(-5, 0));
        double yPx = camera.screenY(Point.centreOf(-5, 0), 0);
        viewer.click(xPx, yPx - 8);
        assertThat(target()).isEqualTo("Flyer");
        viewer.click(xPx, yPx + 12);
        assertThat(target()).isEqualTo("Under");
        viewer.tap(Keys.T);
        assertThat(refusal()).isEqualTo(Refusal.OUT_OF_REACH.message());
    }

    @Test
    void theFreeCameraPansAlikeAtAnyFrameRateAndLeavesThePlayer() {
        viewer.tap(Keys.Q);
        assertThat(viewer.live.cameraController().x()).isEqualTo(0.5);

        double slow = pannedInASecond(10);
        assertThat(slow).isGreaterThan(10);
        assertThat(pannedInASecond(200)).isCloseTo(slow, within(1e-6));
        controls.keyDown(Keys.SHIFT_RIGHT);
        assertThat(pannedInASecond(10)).isCloseTo(4 * slow, within(1e-6));

        viewer.tap(Keys.F);
        assertThat(viewer.position()).isEqualTo(new CellPos(-3, -2, 0));
        assertThat(viewer.live.cameraController().x()).isEqualTo(-2.5);
    }

    private double pannedInASecond(int frames) {
        double start = viewer.live.cameraController().x();
        controls.keyDown(Keys.RIGHT);
        for (int i = 0; i < frames; i++) {
            viewer.frame(1_000_000_000 / frames);
        }
        controls.keyUp(Keys.RIGHT);
        return viewer.live.cameraController().x() - start;
    }

    @Test
    void aKeyIsReboundFromTheHelpAndSaved() {
        viewer.grantFlight(Viewer.NAME);
        viewer.tap(Keys.F1);
        controls.hotspots().add(0, 0, 50, 20, KeyAction.ASCEND);

        viewer.click(10, 10);
        viewer.tap(Keys.J, Keys.ESCAPE, Keys.SPACE);
        assertThat(viewer.player.self().flying()).isFalse();
        viewer.tap(Keys.J);

        assertThat(viewer.player.self().flying()).isTrue();
        assertThat(viewer.savedKeys.read().keysOf(KeyAction.ASCEND)).containsExactly(Keys.J);
    }

    @Test
    void typingChatsAndMovesNobody() {
        SteppedPlayer other = viewer.addPlayer("Sam", -1, 1);

        viewer.tap(Keys.ENTER, Keys.W);
        "wxx\b\bä".chars().forEach(typed -> controls.keyTyped((char) typed));
        viewer.tap(Keys.ENTER);
        assertThat(other.notices()).containsExactly("Robin: wä");
        assertThat(viewer.position()).isEqualTo(new CellPos(-3, -2, 0));

        viewer.tap(Keys.SLASH);
        controls.keyTyped('/');
        viewer.tap(Keys.H);
        "help".chars().forEach(typed -> controls.keyTyped((char) typed));
        viewer.tap(Keys.ENTER);
        assertThat(controls.messages().notices())
                .extracting(MessageLog.Message::text)
                .contains("/team TEXT");
    }

    @Test
    void noticesAreBoundedPlainLines() {
        for (int i = 0; i < 100; i++) {
            controls.messages().onNotice(i + "\nforged" + "x".repeat(1000));
        }

        assertThat(controls.messages().notices())
                .hasSize(PlayLimits.MAX_NOTICES)
                .last()
                .extracting(MessageLog.Message::text)
                .asString()
                .startsWith("99 forged")
                .hasSize(PlayLimits.MAX_TEXT_CHARS);
    }
}
