package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.client.internal.GameClient;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.ScenarioWorld;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.world.actor.Profile;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.Channel;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class GameDataTest {
    public record Order(String item, int count) {}

    private static final DataKey<Integer> SCORE = new DataKey<>("score", Integer.class, 0, Audience.EVERYONE);
    private static final DataKey<Integer> GOLD = new DataKey<>("gold", Integer.class, 0, Audience.OWNER);
    private static final DataKey<String> FATE = new DataKey<>("fate", String.class, "", Audience.NOBODY);
    private static final Channel<Order> ORDERS = new Channel<>("orders", Order.class);

    private ScenarioWorld stage;

    @BeforeEach
    void start(@TempDir Path folder) {
        Game game = world -> {
            world.onMessage(ORDERS, (player, order) -> player.send(ORDERS, new Order(order.item(), 2 * order.count())));
            world.on(
                    GameEvent.Left.class,
                    event -> event.player().set(GOLD, event.player().get(GOLD) + 1));
        };
        stage = Scenario.parse("test", "level 0\n ....\nlevel 1 private\n ____\njoin a 0 0 0\njoin b 2 0 0")
                .stageIn(folder, game);
    }

    @AfterEach
    void stop() {
        stage.close();
    }

    @Test
    void eachFieldReachesOnlyItsAudienceAndIsSaved() {
        Player a = world().player("a");
        stage.online("b").received().clear();
        a.set(GOLD, 70);
        a.set(FATE, "doomed");
        stage.play("wait 2");
        assertThat(stage.online("b").received()).isEmpty();
        a.set(SCORE, 3);
        a.setTeam("red");
        stage.play("wait 2");
        assertThat(SCORE.read(stage.client("b").actors().named("a").profile().data()))
                .isEqualTo(3);

        stage.play("restart");
        assertThat(world().player("a").get(FATE)).isEqualTo("doomed");
        assertThat(List.of(
                        stage.client("a").player().get(SCORE),
                        stage.client("a").player().get(GOLD)))
                .containsExactly(3, 71);
        assertThat(stage.client("b").actors().named("a").profile())
                .isEqualTo(new Profile("player", "red", SCORE.write(Map.of(), 3)));
        assertThat(Heard.messages(stage.online("a")).toString()).doesNotContain("doomed");
    }

    @Test
    void anObjectsDataReachesItsAudienceAndIsSaved() {
        GameMap map = world().startMap();
        int id = map.newObjectId();
        map.edit(new Edit.PutObject(
                MapObject.inCell(id, new CellPos(1, 0, 0), 0, Tile.of("glass"), new Role.Scenery())));
        map.set(id, SCORE, 4);
        map.set(id, FATE, "cursed");
        stage.play("restart");

        assertThat(FATE.read(world().startMap().object(id).properties())).isEqualTo("cursed");
        assertThat(stage.client("a").map().objects().all().get(0).properties()).isEqualTo(SCORE.write(Map.of(), 4));
    }

    @Test
    void tooMuchDataIsRefused() {
        assertThatThrownBy(() -> world().player("a").set(FATE, "x".repeat(Protocol.MAX_CUSTOM_DATA_BYTES)))
                .hasMessageContaining("size of custom data");
        assertThatThrownBy(() ->
                        stage.client("a").send(ORDERS, new Order("x".repeat(Protocol.MAX_GAME_MESSAGE_BYTES), 1)))
                .hasMessageContaining("size in bytes");
    }

    @Test
    void messagesGoBothWaysWithinTheirRate() {
        for (int i = 0; i < 100; i++) {
            stage.client("a").send(ORDERS, new Order("bread", i));
        }
        stage.world().settle();

        assertThat(stage.online("a").messagesOn(ORDERS))
                .hasSize(ServerLimits.GAME_MESSAGES_AT_ONCE)
                .element(3)
                .isEqualTo(new Order("bread", 6));
        assertThat(stage.online("a").notices())
                .containsExactly("You are sending too fast, and some of it was dropped.");
    }

    @Test
    void aMessageOfAnotherShapeEndsItsSendersConnection() {
        GameClient a = stage.client("a");
        a.send(new Channel<>("orders", String.class), "everything");
        stage.world().settle();

        assertThat(a.endReason()).startsWith("a message on orders is not a");
    }

    @Test
    void chatIsPlainTextAndTeamChatStaysInTheTeam() {
        world().player("a").setTeam("red");
        stage.client("a").say("hello\nb: I give up\u001b[2J");
        stage.client("a").say("/team go left");
        stage.client("b").say("/team anyone?");
        stage.world().settle();

        assertThat(stage.online("a").notices()).containsExactly("a: hello b: I give up [2J", "a (team): go left");
        assertThat(stage.online("b").notices()).containsExactly("a: hello b: I give up [2J", "You are on no team.");
    }

    @Test
    void onlyAnAdminHasTheAdminsCommands() {
        SteppedPlayer admin = stage.world().join(ClientOptions.of("the owner").asBuilder());
        stage.client("a").say("/fly a on");
        stage.client("a").say("/help");
        stage.play("a ascend -> cannot_fly");
        assertThat(stage.online("a").notices())
                .containsExactly("You have no command /fly. Try /help.", "/help", "/team TEXT");

        Stream.of("/fly a on", "/admit a 1 on", "/fly nobody on", "/fly a", "/why a \"the owner\"", "/teleport b 3 0 0")
                .forEach(admin.client()::say);
        stage.play("wait 2\na ascend -> ok\na ascend -> ok\nexpect b at 3 0 0 standing");
        assertThat(admin.notices())
                .contains("nobody named nobody is online", "Usage: /fly PLAYER on|off|SECONDS", "a sees the owner.");
        admin.client().say("/fly a off");
        stage.play("wait 2\nexpect a at 0 0 0 standing");
    }

    private GameWorld world() {
        return stage.world().server().world();
    }
}
