package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.GameClient;
import dev.terrace.scenario.internal.Legend;
import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.ScenarioWorld;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.UUID;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Everything at once, on slow links that drop: in the end each client must hold what a fresh login gets. */
class ChurnTest {
    private static final int WIDTH_CELLS = 200;
    private static final int LEVELS = 5;
    private static final String CELLS = "....____#~=%";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void clientsEndUpWithWhatAFreshLoginGets(int seed) {
        Random random = new Random(seed);
        try (ScenarioWorld stage = Scenario.parse("churn", drawing(random)).stageIn(folder)) {
            SteppedWorld world = stage.world();
            Map<String, SteppedPlayer> players = new TreeMap<>();
            for (String name : List.of("a", "b", "c")) {
                SteppedPlayer player =
                        world.join(ClientOptions.of(name).withLink(random.nextInt(5), 100 + random.nextInt(900)));
                player.client().resumeWhenDropped();
                players.put(name, player);
            }
            for (int round = 0; round < 200; round++) {
                players.forEach((name, player) -> disturb(world, name, player, random));
                world.server()
                        .maps()
                        .start()
                        .edits()
                        .submit("builder", new UUID(seed, round), edit(world, random), refusal -> {});
                world.tick(1 + random.nextInt(3));
            }
            world.settle();
            world.tick(20);
            world.settle();

            players.forEach((name, player) -> {
                assertThat(player.client().endReason()).isNull();
                assertThat(player.client().commands().unanswered()).isZero();
                Map<String, Object> held = heldBy(player);
                player.client().close();
                world.settle();
                assertThat(held).as(name).containsAllEntriesOf(heldBy(world.join(ClientOptions.of(name))));
            });
        }
    }

    private static String drawing(Random random) {
        StringBuilder text = new StringBuilder();
        for (int z = 0; z < LEVELS; z++) {
            text.append("level ").append(z);
            for (int y = 0; y < 3; y++) {
                text.append("\n ");
                random.ints(WIDTH_CELLS, 0, CELLS.length()).forEach(i -> text.append(CELLS.charAt(i)));
            }
            text.append('\n');
        }
        return text.toString();
    }

    private static void disturb(SteppedWorld world, String name, SteppedPlayer player, Random random) {
        if (player.client().isResuming() || world.server().players().named(name) == null) {
            return;
        }
        CellPos cell = anyCell(random);
        switch (random.nextInt(16)) {
            case 0, 1 -> world.change(name, new ActorChange.Teleport(cell));
            case 2 -> world.change(name, new ActorChange.Grant("wings", ActorState.FOREVER));
            case 3 -> world.change(name, new ActorChange.Admit(cell.z(), cell.y() > 0));
            case 4, 5 -> player.client().movement().ascend();
            case 6 -> player.client().movement().descend();
            case 7 -> player.client().camera().follow(1 + cell.x() / 2);
            case 8 -> {
                if (random.nextInt(6) == 0) {
                    player.cutLink();
                }
            }
            default -> player.client().commands().step(Direction.ALL.get(random.nextInt(8)), StopRule.NONE);
        }
    }

    private static Edit edit(SteppedWorld world, Random random) {
        CellPos cell = anyCell(random);
        if (random.nextInt(8) > 0) {
            return Edit.setCell(cell, Legend.LAYER_ID, Legend.stackOf(CELLS.charAt(random.nextInt(CELLS.length()))));
        }
        Level level = world.server().maps().start().definition().level(cell.z());
        Fog fog = List.of(Fog.OPEN, Fog.OPEN, Fog.RADIUS, Fog.SIGHT).get(random.nextInt(4));
        return new Edit.PutLevel(
                level.withPolicy(level.policy().withFog(fog).withAdmittedOnly(cell.z() > 0 && random.nextInt(4) == 0)));
    }

    private static CellPos anyCell(Random random) {
        return new CellPos(random.nextInt(WIDTH_CELLS), random.nextInt(3), random.nextInt(LEVELS));
    }

    /** Its actors, and the cells around it on the levels that it is to draw. */
    private static Map<String, Object> heldBy(SteppedPlayer player) {
        Map<String, Object> held = new TreeMap<>();
        GameClient client = player.client();
        held.put(
                "actors",
                client.actors().all().stream()
                        .map(actor -> actor.name() + " " + actor.position())
                        .sorted()
                        .toList());
        for (int z = client.player().state().lowestLevel();
                z <= client.player().state().highestLevel();
                z++) {
            held.put("level " + z, client.map().definitions().level(z));
            for (int i = 0; i < 3 * 65; i++) {
                int x = player.self().x() + i / 3 - 32;
                String cell = Heard.cell(player, x, i % 3, z);
                if (!cell.isEmpty()) {
                    held.put(new CellPos(x, i % 3, z).toString(), cell);
                }
            }
        }
        return held;
    }
}
