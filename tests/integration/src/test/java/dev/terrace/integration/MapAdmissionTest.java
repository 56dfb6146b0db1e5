package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.ScenarioWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.sim.internal.check.Finding;
import dev.terrace.sim.internal.check.MapChecker;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Nobody is locked out of a world by a map that has no place for them. */
class MapAdmissionTest {
    private static final CellPos PORTAL = new CellPos(1, 0, 0);

    @TempDir
    Path folder;

    @Test
    void aPortalToAnotherMapsPrivateLevelTakesOnlyTheAdmitted() {
        try (ScenarioWorld stage = stage("level 0 private\n ..")) {
            GameWorld world = stage.world().server().world();
            stage.play("a step e -> policy\nexpect a at 0 0 0 standing");

            Player a = world.player("a");
            a.teleport(world.map("vault"), CellPos.ORIGIN);
            a.setAdmitted(0, true);
            a.teleport(world.startMap(), CellPos.ORIGIN);
            stage.world().settle();
            stage.play("a step e -> ok");

            assertThat(mapOf(stage, "a")).isEqualTo("vault");
        }
    }

    @Test
    void anAdmissionMayFollowTheTeleportToAMapWhoseChunksAreLoaded() {
        try (ScenarioWorld stage = stage("level 0 private\n ..")) {
            stage.play("join b 2 0 0");
            sendToVault(stage, "a");
            sendToVault(stage, "b");

            assertThat(List.of(mapOf(stage, "a"), mapOf(stage, "b"))).containsOnly("vault");
        }
    }

    @Test
    void aPlayerWhoseAdmissionIsRevokedGoesToTheStartMap() {
        try (ScenarioWorld stage = stage("level 0 private\n ..")) {
            sendToVault(stage, "a");
            stage.world().server().world().player("a").setAdmitted(0, false);
            stage.world().settle();

            assertThat(mapOf(stage, "a")).isEqualTo("main");
            stage.play("expect a at 0 0 0 standing\nleave a\nrejoin a");
        }
    }

    @Test
    void aPortalToAFullMapRefusesAndLeavesThePlayerWhereItWas() {
        try (ScenarioWorld stage = stage("level 0\n .")) {
            stage.play("a step e -> ok\njoin b 2 0 0\nb step w -> policy\nexpect b at 2 0 0 standing");
            assertThat(mapOf(stage, "b")).isEqualTo("main");

            stage.play("leave a\nb step w -> ok");
            assertThat(mapOf(stage, "b")).isEqualTo("vault");
        }
    }

    @Test
    void aFreelyMovingPlayerComesBackFromAFullMapToItsExactPlace() {
        MemoryMap main = main();
        main.finish(main.definition().withMovement(Movement.FREE), main.objects());
        try (ScenarioWorld stage = new ScenarioWorld(Fields.folder(folder, main, vault("level 0\n .")), Game.NONE)) {
            stage.play("join a 0 0 0\na step e -> ok\njoin b 0 0 0");
            Point before = null;
            String outcome = "ok";
            for (int steers = 0; steers < 10 && outcome.equals("ok"); steers++) {
                before = stage.online("b").self().centre();
                outcome = stage.outcomeOf(
                        "b", stage.client("b").commands().steer(new Command.Steer(127, 0, StopRule.NONE)));
            }

            assertThat(outcome).isEqualTo("policy");
            assertThat(stage.online("b").self().centre()).isEqualTo(before).isNotEqualTo(Point.centreOf(0, 0));
        }
    }

    @Test
    void aPlayerWhoLogsInToAFullMapGoesToTheStartMap() {
        try (ScenarioWorld stage = stage("level 0\n .")) {
            stage.play("a step e -> ok\nleave a\njoin b 0 0 0\nb step e -> ok\nrejoin a");

            assertThat(List.of(mapOf(stage, "a"), mapOf(stage, "b"))).containsExactly("main", "vault");
        }
    }

    @Test
    void aSavedAdmissionFollowsItsMapToANewName() {
        try (ScenarioWorld stage = stage("level 0 private\n ..")) {
            sendToVault(stage, "a");
        }
        try (WorldStore store = new WorldFolder(folder).open()) {
            store.commit(store.clockTicks(), List.of(new Write.RenameMap("vault", "safe")));

            assertThat(store.player("a").admissions()).containsExactly(new ActorState.Admission("safe", 0));
        }
    }

    @Test
    void theCheckerReportsAPortalToAMapThatIsWhollyPrivate() {
        assertThat(MapChecker.check(List.of(main(), vault("level 0 private\n .."))))
                .singleElement()
                .extracting(Finding::problem)
                .asString()
                .contains("map vault", "every level of that map is private");
        assertThat(MapChecker.check(List.of(main(), vault("level 0\n ..")))).isEmpty();
    }

    private static void sendToVault(ScenarioWorld stage, String name) {
        GameWorld world = stage.world().server().world();
        world.player(name).teleport(world.map("vault"), CellPos.ORIGIN);
        world.player(name).setAdmitted(0, true);
        stage.world().settle();
    }

    private static String mapOf(ScenarioWorld stage, String name) {
        return stage.client(name).map().name();
    }

    private ScenarioWorld stage(String vault) {
        ScenarioWorld stage = new ScenarioWorld(Fields.folder(folder, main(), vault(vault)), Game.NONE);
        stage.play("join a 0 0 0");
        return stage;
    }

    private static MemoryMap main() {
        MemoryMap map = Scenario.parse("main", "level 0\n ....").map();
        map.finish(
                map.definition(),
                List.of(MapObject.inCell(1, PORTAL, 0, null, new Role.Portal("vault", CellPos.ORIGIN))));
        return map;
    }

    private static MemoryMap vault(String drawing) {
        MemoryMap map = Scenario.parse("vault", drawing).map();
        MapDefinition drawn = map.definition();
        map.finish(MapDefinition.of("vault", drawn.levels(), drawn.tiles(), drawn.spawn()), List.of());
        return map;
    }
}
