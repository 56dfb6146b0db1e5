package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.ScenarioWorld;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Registration;
import dev.terrace.world.game.ActionDefinition;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.Movement;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The server's checks of the actions that a game defines. */
class DefinedActionsTest {
    private static final String YARD = """
            level 0
              ......#.........
              ......#.........
              ......#.........
              ................
            level 1
              ___.____________
            """;
    private static final ActionType HEAL = new ActionType("heal");

    private final Archery game = new Archery();

    @TempDir
    Path folder;

    @Test
    void anAimIsHeldToReachAndSight() {
        try (ScenarioWorld stage = game.in(folder, YARD, Movement.GRID)) {
            stage.play("""
                    join a 0 0 0
                    a aim shoot 13 0 0 -> out_of_reach
                    a aim shoot 3 0 1 -> not_visible
                    a aim shoot 0 0 7 -> not_visible
                    a aim unknown 1 0 0 -> policy
                    a do shoot -> policy
                    status a paralyzed on
                    a aim shoot 1 0 0 -> paralyzed
                    status a paralyzed off
                    a aim shoot 2 0 1 -> ok
                    wait 5
                    a aim shoot 10 0 0 -> ok
                    """);

            assertThat(game.aims)
                    .extracting(aim -> aim.at().cell(aim.z()))
                    .as("the second stops at the wall")
                    .containsExactly(new CellPos(2, 0, 1), new CellPos(5, 0, 0));
        }
    }

    @Test
    void anActionWithAReachWorksFromAfarAndOnlyASuccessStartsItsCooldown() {
        try (ScenarioWorld stage = game.in(folder, YARD, Movement.GRID)) {
            game(stage)
                    .addAction(
                            ActionDefinition.of(HEAL, "Heal").withReachCells(4).withCooldownTicks(100));

            stage.play("""
                    join a 3 0 0
                    join b 7 0 0
                    a do heal b -> not_visible
                    teleport a 0 3 0
                    teleport b 5 3 0
                    a do heal b -> out_of_reach
                    a do heal -> policy
                    b step w -> ok
                    a do heal b -> ok
                    a do heal b -> cooling_down
                    a strike b -> out_of_reach
                    """);
        }
    }

    @Test
    void aCooldownOutlastsAPortalALoginAndARestart() {
        ActionDefinition heal = ActionDefinition.of(HEAL, "Heal").withCooldownTicks(200);
        MemoryMap map = Scenario.parse("yard", YARD).map();
        try (ScenarioWorld stage = new ScenarioWorld(Fields.folder(folder, map), world -> world.addAction(heal))) {
            stage.play("join a 0 0 0\na do heal -> ok");
            GameMap annex = game(stage).openInstance(game(stage).startMap(), "annex");
            game(stage).player("a").teleport(annex, CellPos.ORIGIN);
            stage.world().settle();
            stage.play("""
                    a do heal -> cooling_down
                    leave a
                    rejoin a
                    a do heal -> cooling_down
                    restart
                    """);

            assertThat(stage.client("a").actions().cooldownLeftNanos(heal)).isPositive();
            stage.play("a do heal -> cooling_down\nwait 200\na do heal -> ok");
        }
    }

    @Test
    void aFloodOfAimsGetsNoMoreShotsThanTheCooldownAllows() {
        try (ScenarioWorld stage = game.in(folder, YARD, Movement.GRID)) {
            List<Long> ticks = new ArrayList<>();
            game(stage).on(GameEvent.Aimed.class, aim -> ticks.add(game(stage).clockTicks()));
            stage.play("join a 0 0 0");
            for (int i = 0; i < 120; i++) {
                stage.client("a").commands().aim(Archery.SHOOT, Point.centreOf(2, 0), 0);
                stage.world().tick(i % 3 == 0 ? 1 : 0);
            }

            assertThat(ticks)
                    .hasSize(8)
                    .allMatch(tick -> (tick - ticks.get(0)) % 5 == 0)
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void shootingDoesNotSlowARun() {
        try (ScenarioWorld stage = game.in(folder, "level 0\n" + TwinWorlds.rows('.', 40, 3), Movement.FREE)) {
            stage.play("join archer 0 0 0\njoin runner 0 2 0");
            stage.client("archer").movement().hold(Direction.E);
            stage.client("runner").movement().hold(Direction.E);
            for (int tick = 0; tick < 60; tick++) {
                stage.client("archer").actions().aim(Archery.BOW, Point.centreOf(39, 0), 0);
                stage.world().tick();
            }

            assertThat(game.aims).hasSize(12);
            assertThat(stage.online("archer").self().centre().x())
                    .isEqualTo(stage.online("runner").self().centre().x());
        }
    }

    @Test
    void aVetoStopsAnAimAndCostsNoCooldown() {
        try (ScenarioWorld stage = game.in(folder, YARD, Movement.GRID)) {
            Registration truce = game(stage)
                    .on(GameEvent.Acting.class, acting -> acting.veto().cancel("Truce."));
            stage.play("join a 0 0 0");
            stage.client("a").actions().aim(Archery.BOW, Point.centreOf(2, 0), 0);
            stage.world().tick();
            truce.cancel();

            assertThat(game.aims).isEmpty();
            assertThat(stage.client("a").projectiles().all()).isEmpty();
            assertThat(stage.client("a").actions().aim(Archery.BOW, Point.centreOf(2, 0), 0))
                    .isTrue();
            stage.world().tick();
            assertThat(game.aims).hasSize(1);
        }
    }

    private static GameWorld game(ScenarioWorld stage) {
        return TwinWorlds.game(stage);
    }
}
