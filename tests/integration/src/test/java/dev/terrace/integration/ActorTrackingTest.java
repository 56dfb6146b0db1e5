package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.ScenarioWorld;
import dev.terrace.server.game.Actor;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.world.space.CellPos;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How a game tells actors apart, and follows them from level to level. */
class ActorTrackingTest {
    private static final String HOUSE = "level 0\n ....\nlevel 1\n ..__\nspawn 3 0 0\n";
    private static final NpcKind CAT = NpcKind.of("a", "villager");

    @TempDir
    Path folder;

    private final List<String> log = new ArrayList<>();

    private final Game logging = world -> {
        world.on(
                GameEvent.EnteredLevel.class,
                event -> log.add("onto " + event.actor().map() + " " + event.z()));
        world.on(
                GameEvent.LeftLevel.class,
                event -> log.add("off " + event.actor().map() + " " + event.z()));
        world.on(GameEvent.Left.class, event -> log.add("gone"));
    };

    @Test
    void aPlayerLeavesEachLevelThatItEntered() {
        try (ScenarioWorld stage = stage("join a 1 0 1\na step e -> ok")) {
            GameWorld world = stage.world().server().world();
            GameMap copy = world.openInstance(world.startMap(), "copy");
            world.player("a").teleport(copy, new CellPos(0, 0, 1));
            stage.world().settle();
            world.dropInstance(copy);
            stage.world().settle();
            stage.play("leave a\nrejoin a");
        }

        assertThat(log)
                .containsExactly(
                        "onto main 1",
                        "off main 1",
                        "onto main 0",
                        "off main 0",
                        "onto copy 1",
                        "off copy 1",
                        "onto main 0",
                        "off main 0",
                        "gone",
                        "onto main 0",
                        "off main 0",
                        "gone");
    }

    @Test
    void anNpcLeavesItsLevelWhenItIsRemoved() {
        try (ScenarioWorld stage = stage("join a 3 0 0")) {
            log.clear();
            Npc cat = stage.world().server().world().startMap().spawn(CAT, new CellPos(0, 0, 1));
            stage.play("wait 10");
            cat.remove();
            stage.play("wait 2");

            assertThat(log).containsExactly("onto main 1", "off main 1");
        }
    }

    @Test
    void aPlayerKeepsItsIdAndNoOtherActorEverHasIt() {
        try (ScenarioWorld stage = stage("join a 3 0 0\njoin b 2 0 0")) {
            List<UUID> before = spawnAndListIds(stage);
            stage.play("restart");
            List<UUID> after = spawnAndListIds(stage);

            assertThat(after.subList(0, 2)).isEqualTo(before.subList(0, 2));
            assertThat(Stream.concat(before.stream(), Stream.of(after.get(2))))
                    .hasSize(4)
                    .doesNotHaveDuplicates();
        }
    }

    private static List<UUID> spawnAndListIds(ScenarioWorld stage) {
        GameWorld world = stage.world().server().world();
        return Stream.of(world.player("a"), world.player("b"), world.startMap().spawn(CAT, CellPos.ORIGIN))
                .map(Actor::id)
                .toList();
    }

    private ScenarioWorld stage(String script) {
        return Scenario.parse("test", HOUSE + script).stageIn(folder, logging);
    }
}
