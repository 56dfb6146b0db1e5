package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.client.internal.GameClient;
import dev.terrace.protocol.internal.ServerMessageWriter;
import dev.terrace.scenario.internal.Legend;
import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.ScenarioWorld;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.Server;
import dev.terrace.server.internal.failure.FailureNotices;
import dev.terrace.server.internal.failure.Failures;
import dev.terrace.sim.internal.SimInput;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.Channel;
import dev.terrace.world.space.CellPos;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What fails in a game or in one step of a tick ends there, and lets nobody through. */
class GameFailuresTest {
    private static final String YARD = "level 0\n ....\n ....\nlevel 1\n ..__\n ____\nspawn 3 1 0\n";

    @TempDir
    Path folder;

    static Stream<Throwable> mistakes() {
        return Stream.of(
                new IllegalStateException(),
                new AssertionError(),
                new StackOverflowError(),
                new NoClassDefFoundError(),
                new IOException());
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aListenerRuleOrCommandThatThrowsRefuses(Throwable mistake) {
        Game game = world -> {
            world.on(GameEvent.Moving.class, event -> raise(mistake));
            world.on(GameEvent.Acting.class, event -> raise(mistake));
            world.on(GameEvent.Chatting.class, event -> raise(mistake));
            world.addCommand("/roll", UserRole.PLAYER, (player, words) -> raise(mistake));
        };
        try (ScenarioWorld stage = stage(game, "join a 0 0 0\njoin b 1 0 0\na step s -> policy\na talk b -> policy")) {
            stage.client("a").say("hello");
            stage.client("a").say("/roll");
            GameWorld world = stage.world().server().world();
            world.addSightRule("Broken.", (observer, other) -> raise(mistake));
            world.on(GameEvent.Joining.class, event -> raise(mistake));

            stage.play("wait 2\nexpect a misses b");

            assertThat(stage.online("a").notices()).containsExactly(FailureNotices.VETO, FailureNotices.COMMAND);
            assertThat(stage.online("b").notices()).isEmpty();
            assertThat(stage.world().join(ClientOptions.of("c")).client().endReason())
                    .isEqualTo(FailureNotices.VETO);
            assertThat(failuresOf(stage).gameErrors().sum()).isGreaterThan(5);
            assertThat(failuresOf(stage).recent()).isNull();
        }
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aVerticalRuleOrAuthenticatorThatThrowsRefuses(Throwable mistake) {
        ActionType zap = new ActionType("zap");
        Game game = world -> world.addVerticalRule(zap, (player, subject) -> raise(mistake));
        try (ScenarioWorld stage =
                stage(game, "join a 3 0 0\ngrant f wings\njoin f 2 0 0\nf ascend -> ok\nf ascend -> ok")) {
            GameClient a = stage.client("a");
            int sequence = a.commands().act(zap, a.actors().named("f"));
            stage.world().server().world().setAuthenticator((name, secret) -> raise(mistake));

            assertThat(stage.world().join(ClientOptions.of("c")).client().endReason())
                    .isEqualTo("the server cannot check logins just now");
            assertThat(stage.online("a").outcomeOf(sequence)).isEqualTo("out_of_reach");
            assertThat(failuresOf(stage).gameErrors().sum()).isEqualTo(2);
        }
    }

    @Test
    void anErrorOnAWorkerShowsAndTheChunkIsLoadedAgain() {
        AtomicInteger errorsLeft = new AtomicInteger(1);
        WorldFolder world = Fields.folder(folder, Fields.map("main", 1, 1));
        try (SteppedWorld stepped = new SteppedWorld(world, Game.NONE, store -> (WorldStore) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {WorldStore.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("chunk") && errorsLeft.getAndDecrement() > 0) {
                        throw new OutOfMemoryError("on a worker");
                    }
                    return method.invoke(store, arguments);
                }))) {
            SteppedPlayer a = stepped.connect(ClientOptions.of("a"));

            stepped.tickUntil(() -> a.client().actors().self() != null);

            assertThat(stepped.server().counters().failures().recent())
                    .isEqualTo("the server failed in loading a chunk of map main");
        }
    }

    @Test
    void aTaskThatThrowsKeepsNothingElseFromRunningOrBeingSaved() {
        try (ScenarioWorld stage = stage(Game.NONE, "join a 0 0 0")) {
            Server server = stage.world().server();
            List<String> ran = new ArrayList<>();
            server.post(() -> raise(new IllegalStateException("broken")));
            server.post(() -> ran.add("task"));
            server.world().after(1, () -> ran.add("timer"));

            assertThatThrownBy(server::tick).hasMessage("broken");

            assertThat(ran).containsExactly("task", "timer");
            server.world().player("a").setTeam("red");
            server.post(() -> raise(new IllegalStateException("in the last tick")));
            stage.world().restart();
            stage.world().join(ClientOptions.of("a"));
            assertThat(stage.world().server().world().player("a").team()).isEqualTo("red");
        }
    }

    @Test
    void aMapWhoseSimulationThrowsStartsAgainWithItsActors() {
        try (ScenarioWorld stage = stage(Game.NONE, "join a 0 0 0\njoin b 2 0 0\na step s -> ok")) {
            Server server = stage.world().server();
            GameMap map = server.world().startMap();
            map.spawn(NpcKind.of("Cat", "villager"), new CellPos(1, 0, 0));
            stage.play("wait 10");
            server.maps().start().submit(new SimInput.ObjectPut(null));
            // These are lost with the input that breaks the simulation, unless it is made again.
            map.edit(Edit.setCell(new CellPos(1, 1, 0), Legend.LAYER_ID, Legend.stackOf('#')));
            server.world().player("b").kick("bye");

            assertThatThrownBy(server::tick).isInstanceOf(NullPointerException.class);
            stage.world().tick(2 * GameWorld.TICKS_PER_SECOND);

            assertThat(failuresOf(stage).serverErrors().sum()).isOne();
            assertThat(stage.online("a").self().position()).isEqualTo(new CellPos(0, 1, 0));
            assertThat(stage.client("a").actors().named("Cat")).isNotNull();
            assertThat(server.world().player("b")).isNull();
            stage.play("a step e -> blocked\na step n -> ok");
        }
    }

    @Test
    void nothingIsKeptForAPlayerWhoHasLeft() {
        try (ScenarioWorld stage = stage(Game.NONE, "join a 0 0 0")) {
            Server server = stage.world().server();
            Player gone = server.world().player("a");
            Object unsent = server.players().named("a").disclosure();
            stage.play("leave a\nwait 5");

            gone.tell("Are you there?");
            gone.send(new Channel<>("ping", String.class), "ping");

            assertThat(unsent).extracting("out").returns(true, out -> ((ServerMessageWriter) out).isEmpty());
        }
    }

    @Test
    void aPlayerForWhomTooMuchWaitsIsDropped() {
        try (ScenarioWorld stage = stage(Game.NONE, "join a 0 0 0\njoin b 2 0 0")) {
            SteppedPlayer deaf = stage.online("b");
            deaf.setBytesPerTick(0);
            GameWorld world = stage.world().server().world();
            String text = "x".repeat(1 << 16);
            Player flooded = world.player("a");
            Player unread = world.player("b");
            GameClient client = stage.client("a");

            IntStream.range(0, 100).forEach(i -> flooded.tell(text));
            world.every(1, () -> unread.tell(text));
            stage.world().tick(100);

            assertThat(client.endReason()).isEqualTo("the server had too much to send at once");
            assertThat(unread.isGone()).isTrue();
        }
    }

    /** Throws anything, as code in another JVM language can. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    private static <T, E extends Throwable> T raise(Throwable mistake) throws E {
        throw (E) mistake;
    }

    private static Failures failuresOf(ScenarioWorld stage) {
        return stage.world().server().counters().failures();
    }

    private ScenarioWorld stage(Game game, String script) {
        ScenarioWorld stage = Scenario.parse("test", YARD).stageIn(folder, game);
        stage.world().setThrowsFailures(false);
        stage.play(script);
        return stage;
    }
}
