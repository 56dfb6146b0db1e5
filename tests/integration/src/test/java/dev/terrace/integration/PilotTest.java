package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.control.MovementController;
import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.ScenarioWorld;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PilotTest {
    @TempDir
    Path folder;

    @Test
    void aClickWalksRoundWallsAndOthersAcrossChunks() {
        String rest = ".".repeat(40);
        try (ScenarioWorld stage = stage("level 0\n .#" + rest + "\n .." + rest + "\njoin a 0 0 0\njoin b 5 0 0")) {
            assertThat(stage.client("a").movement().walkTo(40, 0)).isTrue();
            stage.world().settle();

            stage.play("expect a at 40 0 0 standing");
        }
    }

    @Test
    void aRunStopsAtALedgeAndAFreshStepLeavesIt() {
        try (ScenarioWorld stage = stage("level 0\n .....\nlevel 1\n ...__\njoin a 0 0 1")) {
            MovementController movement = stage.client("a").movement();
            movement.hold(Direction.E);
            stage.play("wait 40\nexpect a at 2 0 1 standing");
            movement.hold(null);
            stage.play("wait 10");
            movement.hold(Direction.E);
            movement.hold(null);
            stage.play("wait 10\nexpect a at 3 0 0 standing");
        }
    }

    @Test
    void aRunThatMeetsStairsComesToRestBeforeThem() {
        try (ScenarioWorld stage = stairsAt(2, "level 0\n ........\nlevel 1\n .")) {
            SteppedPlayer runner = stage.world().join(ClientOptions.of("a").withLink(4, Integer.MAX_VALUE));
            runner.client().movement().hold(Direction.E);
            stage.play("wait 60");

            for (int tick = 0; tick < 40; tick++) {
                stage.world().tick();
                assertThat(runner.self().position()).isEqualTo(new CellPos(1, 0, 0));
                assertThat(runner.self().offsetXCells(runner.clockNanos())).isZero();
            }
        }
    }

    @Test
    void aClickWalksRoundStairsOnceItHasMetThem() {
        try (ScenarioWorld stage = stairsAt(2, "level 0\n .....\n .....\nlevel 1\n .\njoin a 0 0 0")) {
            stage.client("a").movement().walkTo(4, 0);
            stage.world().settle();

            stage.play("expect a at 4 0 0 standing");
        }
    }

    @Test
    void aTeleportCancelsThePath() {
        try (ScenarioWorld stage = stage("level 0\n " + ".".repeat(30) + "\njoin a 0 0 0")) {
            stage.client("a").movement().walkTo(9, 0);
            stage.play("wait 6\nteleport a 25 0 0\nexpect a at 25 0 0 standing");
        }
    }

    @Test
    void aPathUsesOnlyKnownCells() {
        try (ScenarioWorld stage = stage("level 0 sight\n .#.\n .#.\n ...\njoin a 0 0 0")) {
            assertThat(stage.client("a").movement().walkTo(2, 0)).isFalse();
        }
    }

    @Test
    void aVerticalActionCancelsThePath() {
        try (ScenarioWorld stage = stage("level 0\n ..........\njoin a 0 0 0\ngrant a wings")) {
            assertThat(stage.client("a").movement().walkTo(9, 0)).isTrue();
            stage.play("wait 5\na ascend -> ok\nwait 40\nexpect a at 2 0 0 flying");
        }
    }

    @Test
    void ascendAndDescendAreOfferedOnlyWhenTheServersStateAllows() {
        try (ScenarioWorld stage = stage("level 0\n .\nlevel 1 no_flight\n .\njoin a 0 0 0")) {
            GameClient client = stage.client("a");
            List<String> offered = new ArrayList<>();
            for (String line : List.of(
                    "wait 1",
                    "grant a wings",
                    "a ascend -> ok",
                    "status a paralyzed on",
                    "status a paralyzed off\nteleport a 0 0 1")) {
                stage.play(line);
                offered.add((client.player().mayAscend() ? "up" : "")
                        + (client.player().mayDescend() ? "down" : ""));
            }

            assertThat(offered).containsExactly("", "up", "updown", "", "");
        }
    }

    private ScenarioWorld stairsAt(int x, String text) {
        ScenarioWorld stage = stage(text);
        Role stairs = new Role.Portal(null, new CellPos(0, 0, 1));
        stage.world().edit(new Edit.PutObject(MapObject.inCell(1, new CellPos(x, 0, 0), 0, null, stairs)));
        return stage;
    }

    private ScenarioWorld stage(String text) {
        return Scenario.parse("test", text).stageIn(folder);
    }
}
