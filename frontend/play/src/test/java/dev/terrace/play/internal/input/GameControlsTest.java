package dev.terrace.play.internal.input;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import dev.terrace.play.internal.CountingGl;
import dev.terrace.play.internal.Viewer;
import dev.terrace.play.internal.hud.HintText;
import dev.terrace.play.internal.hud.HudMenus;
import dev.terrace.play.internal.hud.Overheads;
import dev.terrace.play.internal.keys.HudControl;
import dev.terrace.play.internal.keys.KeyAction;
import dev.terrace.render.internal.quad.PixelBox;
import dev.terrace.render.internal.scene.ActorMesher;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.server.game.Answer;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Player;
import dev.terrace.testkit.internal.map.SampleWorlds;
import dev.terrace.world.game.ActionDefinition;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.Hint;
import dev.terrace.world.game.HudKeys;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.ui.InterfaceStyle;
import dev.terrace.world.ui.Panel;
import dev.terrace.world.ui.Widget;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game's dialogues, panels, actions and selection, worked by keys and the mouse. */
class GameControlsTest {
    private final List<String> heard = new ArrayList<>();
    private Viewer viewer;
    private Controls controls;
    private GameWorld game;
    private Player player;

    @BeforeEach
    void join(@TempDir Path folder) {
        viewer = new Viewer(
                SampleWorlds.village(folder), ClientOptions.of(Viewer.NAME), ViewMode.TOP, CountingGl.create());
        controls = viewer.controls;
        game = viewer.world.server().world();
        player = game.player(Viewer.NAME);
    }

    @AfterEach
    void leave() {
        viewer.close();
    }

    @Test
    void theKeyboardAnswersDialoguesAndPressesButtons() {
        Consumer<Answer> note = answer -> heard.add(answer == null ? "dismissed" : answer.text());
        for (int[] keys : new int[][] {{Keys.NUM_2}, {Keys.UP, Keys.ENTER}, {Keys.ESCAPE}}) {
            player.ask("Well?", List.of("a", "b", "c"), note);
            viewer.tick();
            tap(keys);
        }
        CellPos before = viewer.position();
        player.prompt("Name?", note);
        viewer.tick();
        controls.keyTyped('x');
        controls.keyDown(Keys.W);
        controls.keyTyped('w');
        tap(Keys.ENTER);
        assertThat(heard).containsExactly("b", "c", "dismissed", "w");
        assertThat(viewer.position()).isEqualTo(before);

        heard.clear();
        show(
                "edge",
                Panel.Anchor.LEFT,
                button("plain"),
                button("on e").withKey("e"),
                button("on w").withKey("w"));
        show(
                "bag",
                Panel.Anchor.CENTRE,
                new Widget.Grid(2, List.of(button("1"), button("2"), button("3"), button("4"))));
        tap(
                Keys.TAB,
                Keys.RIGHT,
                Keys.DOWN,
                Keys.ENTER,
                Keys.ESCAPE,
                Keys.E,
                Keys.W,
                Keys.F6,
                Keys.ENTER,
                Keys.ESCAPE,
                Keys.ENTER);
        assertThat(heard).containsExactly("4", "on e", "plain");
        assertThat(player.isShowing("bag")).isFalse();
        assertThat(controls.keys().stock().keysOf(KeyAction.USE)).isEmpty();
        assertThat(controls.chat().isOpen()).isTrue();
    }

    @Test
    void aHalfTypedAnswerOutlastsAResumeButNotItsSending() {
        viewer.client.resumeWhenDropped();
        player.prompt("Name?", answer -> heard.add(answer.text()));
        viewer.tick();
        controls.keyDown(Keys.A);
        controls.keyTyped('a');

        viewer.player.cutLink().run();
        viewer.world.settle();
        tap(Keys.ENTER);
        game.player(Viewer.NAME).prompt("Name?", answer -> {});
        viewer.tick();

        assertThat(heard).containsExactly("a");
        assertThat(controls.panels().dialogue()).isNotNull();
        assertThat(controls.panels().line()).isEmpty();
    }

    @Test
    void aDoubleClickCountsOnceAndAClickOnAReplacedDialogueNotAtAll() {
        show("shop", Panel.Anchor.CENTRE, button("Buy"));
        for (int ticksAfter : new int[] {3, 10, 3}) {
            clickOn(new PanelView.Press(controls.panels().panels().get(0), 0));
            viewer.tick(ticksAfter);
        }
        assertThat(heard).containsExactly("Buy", "Buy");

        player.ask("A gift?", List.of("Yes"), answer -> {});
        viewer.tick(10);
        PanelView.Press yes = new PanelView.Press(controls.panels().dialogue(), 0);
        player.ask("Your sword?", List.of("Yes"), answer -> heard.add("gave it"));
        viewer.tick();
        clickOn(yes);
        viewer.tick(2);
        assertThat(heard).doesNotContain("gave it");
    }

    @Test
    void aHeldActionRepeatsAtThePointerOrTheFlyerUnderItAndItsButtonWaitsForAClick() {
        List<GameEvent.Aimed> aims = new ArrayList<>();
        game.addAction(action("bow", "mouse_right").asAimed().withCooldownTicks(5));
        game.on(GameEvent.Aimed.class, aims::add);
        viewer.settle();
        Point ground = Point.centreOf(-1, -3);
        SceneCamera camera = viewer.live.cameraController().camera();
        int xPx = (int) camera.screenX(ground);
        int yPx = (int) camera.screenY(ground, 0);

        controls.touchDown(xPx, yPx, 0, Buttons.RIGHT);
        viewer.tick(13);
        controls.touchUp(xPx, yPx, 0, Buttons.RIGHT);
        viewer.tick(13);
        assertThat(aims).hasSize(3).allMatch(aim -> aim.at().equals(ground) && aim.z() == 0);

        SteppedPlayer sam = viewer.addPlayer("Sam", -1, -1);
        viewer.grantFlight("Sam");
        sam.client().movement().ascend();
        sam.client().movement().ascend();
        viewer.settle();
        assertThat(sam.self().z()).isEqualTo(1);
        PixelBox flyer = boundsOf("Sam");
        clickOn(controls.keys().actions().get(0));
        viewer.tick(2);
        assertThat(aims).hasSize(3);
        viewer.click(flyer.left() + 2, flyer.top() + 2);
        assertThat(aims).hasSize(4).last().matches(aim -> aim.at().equals(Point.centreOf(-1, -1)) && aim.z() == 1);
    }

    @Test
    void noCellIsOutlinedWhereAClickAims() {
        assertThat(movingTheMouseChangesThePicture()).isTrue();

        game.addAction(action("bow", "mouse_left").asAimed());
        viewer.settle();

        assertThat(movingTheMouseChangesThePicture()).isFalse();
    }

    private boolean movingTheMouseChangesThePicture() {
        controls.mouseMoved(Viewer.WIDTH_PX / 2, Viewer.HEIGHT_PX / 4);
        viewer.frame(0);
        int[] before = viewer.pixels().clone();
        controls.mouseMoved(Viewer.WIDTH_PX / 4, Viewer.HEIGHT_PX / 4);
        viewer.frame(0);
        return !Arrays.equals(viewer.pixels(), before);
    }

    @Test
    void keysThatClashAreMovedAndThePlayerIsTold() {
        game.setInterfaceStyle(new InterfaceStyle(Set.of(InterfaceStyle.Part.TALK), 0, 0, 0));
        game.addAction(action("fire", "space"));
        game.addAction(action("wall", "w"));
        game.addAction(action("eat", "e"));
        game.addAction(action("trap", "t"));
        game.addAction(action("zap", "z"));
        viewer.settle();

        assertThat(controls.keys().spellOut("{fire} {wall} {eat} {trap} {zap} {up} {use} {ascend}"))
                .isEqualTo("[Space] [Y] [E] [T] [Z] [W] [U] [Page Up]");
        assertThat(controls.messages().notices())
                .extracting(MessageLog.Message::text)
                .containsExactly(
                        "This game needs some keys twice, so wall is on [Y], Ascend is on [Page Up], Use is on [U].");
        assertThat(new HudMenus(viewer.client, viewer.live, controls).bar())
                .extracting(HudMenus.Entry::label)
                .startsWith("fire", "wall")
                .doesNotContain("Talk");
    }

    @Test
    void aBoxSelectsTheOwnTeamAndAClickAnyone() {
        game.onSelect((who, actors) -> heard.add(actors.toString()));
        viewer.addPlayer("Friend", -1, -3);
        viewer.addPlayer("Foe", -1, -1);
        player.setTeam("red");
        game.player("Friend").setTeam("red");
        viewer.settle();
        CellPos before = viewer.position();
        PixelBox foe = boundsOf("Foe");

        drag(Viewer.WIDTH_PX, Viewer.HEIGHT_PX, 0, 0);
        drag(foe.left() + 5, foe.bottom() - 5, foe.left() + 6, foe.bottom() - 5);
        drag(1, 1, 1, 1);

        assertThat(heard).containsExactly("[Friend]", "[Foe]", "[]");
        assertThat(viewer.position()).isEqualTo(before);
    }

    @Test
    void barsNamesAndSpeechInACrowdNeverOverlap() {
        for (int i = 0; i < 12; i++) {
            Npc npc = player.map().spawn(NpcKind.of("A long name", "villager"), new CellPos(-4 + i % 4, -3 + i / 4, 0));
            npc.setBar("health", i, 12, 0);
            npc.setBar("mana", i, 12, 0);
        }
        viewer.settle();
        player.map().actors().stream().skip(10).forEach(actor -> actor.showFloating("Hi", 0));
        viewer.tick(2);
        RecordingOverheadCanvas canvas = new RecordingOverheadCanvas();

        new Overheads(viewer.client, viewer.live.scene(), canvas)
                .draw(1, viewer.player.self(), null, Overheads.Names.ALL, viewer.player.clockNanos());

        assertThat(canvas.kinds).contains("bar", "name", "speech");
        assertThat(canvas.boxes)
                .allMatch(box -> canvas.boxes.stream().filter(box::intersects).count() == 1);
    }

    @Test
    void aHintsArrowCoversNeitherTheActorInItsCellNorItsName() {
        CellPos cell = viewer.addPlayer("Captain", -1, -2).self().position();
        player.set(HudKeys.HINT, Hint.of("Talk to the captain.", cell));
        viewer.settle();
        List<Float> heights = new ArrayList<>();

        new HintText(viewer.client, controls, false)
                .placeArrows(viewer.live.scene(), 1, viewer.player.self(), 0, (x, y, arrow, label) -> heights.add(y));

        int nameAndArrowPx = 28;
        assertThat(heights).singleElement().matches(y -> y < boundsOf("Captain").top() - nameAndArrowPx);
    }

    @Test
    void onAnUprightScreenAHintsArrowStaysBelowThePanels() {
        player.set(HudKeys.HINT, Hint.of("Go north.", new CellPos(0, -60, 0)));
        viewer.settle();
        SceneCamera camera = viewer.live.scene().camera();
        camera.setViewport(camera.projection(), 390, 810, 1);
        List<Integer> heights = new ArrayList<>();

        new HintText(viewer.client, controls, false)
                .placeArrows(
                        viewer.live.scene(),
                        1,
                        viewer.player.self(),
                        0,
                        (x, y, arrow, label) -> heights.add(Math.round(y)));

        assertThat(heights).containsExactly(270);
    }

    private static ActionDefinition action(String name, String key) {
        return ActionDefinition.of(new ActionType(name), name).withKey(key);
    }

    private static Widget.Button button(String name) {
        return new Widget.Button(name, name);
    }

    private void show(String name, Panel.Anchor anchor, Widget... widgets) {
        player.show(name, Panel.of(anchor, "", widgets), (who, button) -> heard.add(button.id()));
        viewer.tick();
    }

    private void tap(int... keys) {
        for (int key : keys) {
            controls.keyDown(key);
            controls.keyUp(key);
            viewer.tick(2);
        }
    }

    /** Clicks a control that the HUD has drawn in the corner. */
    private void clickOn(HudControl control) {
        controls.hotspots().clear();
        controls.hotspots().add(0, 0, 10, 10, control);
        controls.touchDown(5, 5, 0, Buttons.LEFT);
    }

    private void drag(double fromX, double fromY, double toX, double toY) {
        controls.touchDown((int) fromX, (int) fromY, 0, Buttons.LEFT);
        controls.touchUp((int) toX, (int) toY, 0, Buttons.LEFT);
        viewer.tick(2);
    }

    private PixelBox boundsOf(String name) {
        ActorMesher drawn = viewer.live.scene().actors();
        return IntStream.range(0, drawn.size())
                .mapToObj(drawn::get)
                .filter(actor -> actor.id == viewer.client.actors().named(name).id())
                .findFirst()
                .orElseThrow()
                .bounds();
    }
}
