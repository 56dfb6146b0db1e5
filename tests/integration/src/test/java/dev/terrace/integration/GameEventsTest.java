package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.GameClient;
import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.ScenarioWorld;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.server.game.Actor;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Registration;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameEventsTest {
    private static final String YARD = "level 0\n ....\n ....\nlevel 1\n ..__\n ____\nspawn 3 1 0\n";

    @TempDir
    Path folder;

    private final List<String> log = new ArrayList<>();

    @Test
    void tellsOfAPlayersLifeInOrder() {
        Game game = world -> {
            world.startMap()
                    .edit(new Edit.PutObject(MapObject.inCell(1, new CellPos(2, 0, 0), 0, null, new Role.Trigger())
                            .withName("pit")));
            world.on(
                    GameEvent.Joined.class,
                    event -> log.add("joined " + event.player().position()));
            world.on(GameEvent.EnteredLevel.class, event -> log.add("level " + event.z()));
            world.on(GameEvent.Fell.class, event -> log.add("fell " + event.levels()));
            world.on(GameEvent.Triggered.class, event -> log.add(event.trigger().name() + " " + event.entered()));
            world.on(
                    GameEvent.Moved.class,
                    event -> log.add(event.from() + " to " + event.actor().position()));
            world.on(
                    GameEvent.Left.class,
                    event -> log.add("left " + event.player().name()));
        };
        play(game, "join a 1 0 1\na step e -> ok\na step e -> ok\nleave a");

        assertThat(log)
                .containsExactlyInAnyOrder(
                        "joined 1 0 1",
                        "level 1",
                        "level 0",
                        "fell 1",
                        "pit true",
                        "1 0 1 to 2 0 0",
                        "pit false",
                        "2 0 0 to 3 0 0",
                        "left a");
        assertThat(log).containsSubsequence("joined 1 0 1", "fell 1", "pit false", "left a");
    }

    @Test
    void aListenerCancelsAMoveOrAnAction() {
        Game game = world -> {
            world.on(GameEvent.Moving.class, event -> {
                if (event.towards().y() > 0) {
                    event.veto().cancel("Keep off the grass.");
                }
            });
            world.on(GameEvent.Acting.class, event -> {
                if (event.action().equals(ActionType.STRIKE)) {
                    event.veto().cancel("Peace.");
                }
            });
            world.on(GameEvent.Acted.class, event -> log.add(event.action().name() + " " + event.actor()));
        };
        play(
                game,
                "join a 0 0 0\njoin b 2 0 0\na step s -> policy\na step e -> ok\na strike b -> policy\na talk b -> ok");

        assertThat(log).containsExactly("talk b");
    }

    @Test
    void aListenerTurnsSomeoneAway() {
        try (ScenarioWorld stage = stage(
                world -> world.on(GameEvent.Joining.class, event -> event.veto().cancel("closed today")), "")) {
            assertThat(stage.world().join(ClientOptions.of("a")).client().endReason())
                    .isEqualTo("closed today");
        }
    }

    @Test
    void failuresInGameCodeStopNeitherTheTickNorOtherListeners() {
        Game game = world -> {
            world.on(GameEvent.Joined.class, event -> event.player().map().edit(new Edit.SetCeiling(99)));
            world.on(GameEvent.Joined.class, event -> log.add("heard"));
            world.every(1, () -> world.map("nowhere"));
            world.addSightRule(
                    "Broken.",
                    (observer, other) -> world.map("nowhere").actors().isEmpty());
        };
        try (ScenarioWorld stage = stage(game, "")) {
            stage.world().setThrowsFailures(false);
            stage.play("join a 0 0 0\njoin b 2 0 0\na step e -> ok\nexpect a misses b");
        }

        assertThat(log).containsExactly("heard", "heard");
    }

    @Test
    void timersRunOnTheirTicksUntilCancelled() {
        Game game = world -> {
            Registration beat = world.every(3, () -> log.add("beat " + world.clockTicks()));
            world.after(7, beat::cancel);
            world.after(1, () -> world.inBackground(() -> 6 * 7, answer -> log.add("answer " + answer)));
            world.after(5, () -> log.add("never")).cancel();
        };
        play(game, "wait 20");

        assertThat(log).containsExactly("answer 42", "beat 3", "beat 6");
    }

    @Test
    void aCustomActionFollowsTheReachRuleUnlessItHasAVerticalOne() {
        ActionType zap = new ActionType("zap");
        Game game = world -> {
            world.addVerticalRule(
                    zap, (player, subject) -> subject.z() > player.position().z());
            world.on(
                    GameEvent.Acted.class,
                    event -> log.add(event.player() + " " + event.action().name()));
        };
        try (ScenarioWorld stage =
                stage(game, "join a 3 0 0\ngrant f wings\njoin f 2 0 0\nf ascend -> ok\nf ascend -> ok")) {
            assertThat(act(stage, "a", zap, "f")).isEqualTo("ok");
            assertThat(act(stage, "f", zap, "a")).isEqualTo("out_of_reach");
            assertThat(act(stage, "a", new ActionType("hug"), "f")).isEqualTo("out_of_reach");
            stage.play("a strike f -> out_of_reach\nf descend -> ok");
            assertThat(act(stage, "a", new ActionType("hug"), "f")).isEqualTo("ok");
            assertThat(log).containsExactly("a zap", "a hug");
        }
    }

    @Test
    void ofTwoWhoPickOneThingUpInATickOnlyOneGetsIt() {
        Game game = world -> {
            world.startMap()
                    .edit(new Edit.PutObject(
                            MapObject.inCell(1, new CellPos(1, 0, 0), 0, Tile.of("glass"), new Role.Scenery())));
            world.on(GameEvent.Acted.class, event -> {
                event.player().map().edit(new Edit.RemoveObject(event.object().id()));
                log.add(event.player().name());
            });
        };
        try (ScenarioWorld stage = stage(game, "join a 0 0 0\njoin b 2 0 0")) {
            Stream.of("a", "b")
                    .map(stage::client)
                    .forEach(client -> client.commands()
                            .act(
                                    ActionType.PICK_UP,
                                    client.map().objects().all().get(0)));
            stage.world().settle();

            assertThat(log).containsExactly("a");
            assertThat(stage.client("b").map().objects().all()).isEmpty();
        }
    }

    @Test
    void whyOneCannotSeeAnotherIsOneCall() {
        Game game = world -> world.addSightRule(
                "It is on another team.", (observer, other) -> observer.team().equals(other.team()));
        try (ScenarioWorld stage = stage(game, "join a 0 0 0\njoin b 2 0 0")) {
            GameWorld world = stage.world().server().world();
            Actor a = world.player("a");
            Actor b = world.player("b");
            assertThat(world.whyHidden(a, b)).isNull();
            b.setTeam("red");
            stage.play("wait 1\nexpect a misses b");
            assertThat(world.whyHidden(a, b)).isEqualTo("It is on another team.");
        }
    }

    private static String act(ScenarioWorld stage, String name, ActionType action, String other) {
        GameClient client = stage.client(name);
        int sequence = client.commands().act(action, client.actors().named(other));
        stage.world().settle();
        return stage.online(name).outcomeOf(sequence);
    }

    private ScenarioWorld stage(Game game, String script) {
        return Scenario.parse("test", YARD + script).stageIn(folder, game);
    }

    private void play(Game game, String script) {
        stage(game, script).close();
    }
}
