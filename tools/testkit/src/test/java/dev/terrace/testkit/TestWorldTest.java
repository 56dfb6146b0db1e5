package dev.terrace.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.scenario.internal.Scenario;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.UserRole;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.ActionDefinition;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.Channel;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.game.Ray;
import dev.terrace.world.game.Shot;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class TestWorldTest {
    private static final DataKey<Integer> HITS = new DataKey<>("hits", Integer.class, 0, Audience.EVERYONE);
    private static final Channel<String> ECHO = new Channel<>("echo", String.class);

    /** It counts strikes in a field too, which a restart must lose. */
    private static final class Brawl implements Game {
        private int strikes;

        @Override
        public void start(GameWorld world) {
            world.onMessage(ECHO, (player, text) -> player.send(ECHO, text + " " + strikes));
            world.on(GameEvent.Acted.class, acted -> {
                strikes++;
                acted.actor().set(HITS, acted.actor().get(HITS) + 1);
            });
        }
    }

    @RegisterExtension
    final TestWorld world = TestWorld.drawn("level 0\n ...#.\n ...#.\njoin bob 2 1 0", Brawl::new);

    @Test
    void anAdminSteersAndComesBackAfterARestart() {
        TestPlayer boss = world.join("boss", UserRole.ADMIN);
        boss.steer(Direction.E, 40);
        world.restart();

        assertThat(boss.centre()).isEqualTo(Point.centreOf(2, 0));
        assertThat(world.game().player("boss").role()).isEqualTo(UserRole.ADMIN);
    }

    @Test
    void playersActAndAnswerFromWhatTheyWereTold() {
        TestPlayer ada = world.join("ada");
        assertThat(ada.act(ActionType.STRIKE, "bob")).isEqualTo("out_of_reach");
        assertThat(ada.walkTo(2, 0)).isTrue();
        assertThat(ada.act(ActionType.STRIKE, "bob")).isEqualTo("ok");
        assertThat(ada.step(Direction.E)).isEqualTo("blocked");
        ada.say("sorry");

        assertThat(ada.get(HITS, "bob")).isEqualTo(1);
        assertThat(world.player("bob").notices()).containsExactly("ada: sorry");
        world.game().player("bob").teleport(new CellPos(4, 0, 0));
        world.settle();
        assertThat(ada.actorsInSight()).isEmpty();
    }

    @Test
    void aPlayerAimsAndSeesWhatThatLaunches() {
        ActionType lob = new ActionType("lob");
        world.game().addAction(ActionDefinition.of(lob, "Lob").asAimed().withCooldownTicks(100));
        world.game()
                .on(
                        GameEvent.Aimed.class,
                        aim -> aim.player()
                                .map()
                                .launch(Shot.of(Ray.of(aim.player().centre(), aim.at(), 0), 1), aim.player()));
        TestPlayer ada = world.join("ada");

        assertThat(ada.actions()).extracting(ActionDefinition::label).containsExactly("Lob");
        assertThat(List.of(ada.aim(lob, "bob"), ada.aim(lob, "bob"))).containsExactly("ok", "cooling_down");
        assertThat(world.player("bob").projectilesInSight()).hasSize(1);
    }

    @Test
    void aRestartKeepsOnlyWhatWasSaved() {
        world.play("join ada 1 1 0\nada strike bob -> ok\nrestart");
        TestPlayer bob = world.player("bob");
        bob.send(ECHO, "strikes");

        assertThat(bob.get(HITS)).isEqualTo(1);
        assertThat(bob.received(ECHO)).containsExactly("strikes 0");
    }

    @Test
    void aCopyOfAWorldLeavesItAlone(@TempDir Path folder) {
        new WorldFolder(folder).putMap(Scenario.parse("yard", "level 0\n ..").map()::copyTo);
        TestWorld copy = TestWorld.copyOf(folder, path -> Game.NONE);
        for (int run = 0; run < 2; run++) {
            copy.beforeEach(null);
            assertThat(copy.join("ada").step(Direction.E)).isEqualTo("ok");
            copy.afterEach(null);
        }
    }

    @Test
    void anAssertionOrExceptionInTheGameFailsTheCallThatRanIt() {
        TestPlayer bob = world.player("bob");
        world.game()
                .on(
                        GameEvent.Chatting.class,
                        chat -> assertThat(chat.player().name()).isEqualTo("ada"));
        world.game().after(200, () -> {
            throw new IllegalStateException("no such shop");
        });

        assertThatThrownBy(() -> bob.say("hello"))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("expected");
        assertThatThrownBy(() -> world.tick(200))
                .hasMessageContaining("no such shop")
                .hasCauseInstanceOf(IllegalStateException.class);
    }

    @Test
    void aFailureWhileTheServerStopsFailsTheTestToo() {
        TestWorld other = TestWorld.drawn(
                "level 0\n ..", () -> game -> game.on(GameEvent.Stopping.class, stopping -> game.map("nowhere")));
        other.beforeEach(null);

        assertThatThrownBy(() -> other.afterEach(null)).hasMessageContaining("no map named nowhere");
    }

    @Test
    void aPlayerActsOnTheGamesOwnObjectIfItSeesIt() {
        GameMap map = world.game().startMap();
        MapObject near = MapObject.inCell(map.newObjectId(), new CellPos(2, 0, 0), 0, null, new Role.Door(false, null));
        MapObject far = MapObject.inCell(map.newObjectId(), new CellPos(4, 0, 0), 0, null, new Role.Plate());
        map.edit(new Edit.PutObject(near));
        map.edit(new Edit.PutObject(far));
        List<Integer> used = new ArrayList<>();
        world.game().on(GameEvent.Acting.class, acting -> {
            used.add(acting.object().id());
            acting.veto().cancel("locked");
        });
        world.settle();
        TestPlayer bob = world.player("bob");

        bob.act(ActionType.USE, near);

        assertThat(used).containsExactly(near.id());
        assertThatThrownBy(() -> bob.act(ActionType.USE, map.object(far.id())))
                .hasMessageContaining("bob does not see object " + far.id());
    }

    @Test
    void settlingWaitsUntilASpawnedNpcIsSeen() {
        for (int i = 0; i < 5; i++) {
            world.tick(i);
            Npc cat = world.game().startMap().spawn(NpcKind.of("cat" + i, "bird"), new CellPos(0, 0, 0));
            world.settle();

            assertThat(world.player("bob").actorsInSight()).containsExactly(cat.name());
            cat.remove();
        }
    }

    @Test
    void aListenerThatIsAddedLateHearsTheVeryNextMove() {
        List<CellPos> origins = new ArrayList<>();
        world.game().on(GameEvent.Moved.class, moved -> origins.add(moved.from()));

        world.player("bob").step(Direction.W);

        assertThat(origins).containsExactly(new CellPos(2, 1, 0));
    }

    @TestFactory
    Stream<DynamicTest> everyScenarioPasses() {
        return Scenarios.in(Path.of("../scenario/src/test/resources/scenarios"), () -> Game.NONE);
    }
}
