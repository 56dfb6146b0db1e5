package dev.terrace.testkit.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.control.Pilot;
import dev.terrace.testkit.internal.scenario.Scenario;
import dev.terrace.testkit.internal.scenario.Stage;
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
        try (Stage stage = stage("level 0\n .#" + rest + "\n .." + rest + "\njoin a 0 0 0\njoin b 5 0 0")) {
            assertThat(stage.client("a").pilot().walkTo(40, 0)).isTrue();
            stage.world().settle();

            stage.play("expect a at 40 0 0 standing");
        }
    }

    @Test
    void aRunStopsAtALedgeAndAFreshStepLeavesIt() {
        try (Stage stage = stage("level 0\n .....\nlevel 1\n ...__\njoin a 0 0 1")) {
            Pilot pilot = stage.client("a").pilot();
            pilot.hold(Direction.E);
            stage.play("wait 40\nexpect a at 2 0 1 standing");
            pilot.hold(null);
            stage.play("wait 10");
            pilot.hold(Direction.E);
            pilot.hold(null);
            stage.play("wait 10\nexpect a at 3 0 0 standing");
        }
    }

    @Test
    void aPathUsesOnlyKnownCells() {
        try (Stage stage = stage("level 0 sight\n .#.\n .#.\n ...\njoin a 0 0 0")) {
            assertThat(stage.client("a").pilot().walkTo(2, 0)).isFalse();
        }
    }

    @Test
    void aVerticalActionCancelsThePath() {
        try (Stage stage = stage("level 0\n ..........\njoin a 0 0 0\ngrant a wings")) {
            assertThat(stage.client("a").pilot().walkTo(9, 0)).isTrue();
            stage.play("wait 5\na ascend -> ok\nwait 40\nexpect a at 2 0 0 flying");
        }
    }

    @Test
    void ascendAndDescendAreOfferedOnlyWhenTheServersStateAllows() {
        try (Stage stage = stage("level 0\n .\nlevel 1 no_flight\n .\njoin a 0 0 0")) {
            GameClient client = stage.client("a");
            List<String> offered = new ArrayList<>();
            for (String line : List.of(
                    "wait 1",
                    "grant a wings",
                    "a ascend -> ok",
                    "status a paralyzed on",
                    "status a paralyzed off\nteleport a 0 0 1")) {
                stage.play(line);
                offered.add((client.mayAscend() ? "up" : "") + (client.mayDescend() ? "down" : ""));
            }

            assertThat(offered).containsExactly("", "up", "updown", "", "");
        }
    }

    private Stage stage(String text) {
        return Scenario.parse("test", text).stageIn(folder);
    }
}
