package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.GameClient;
import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.ScenarioWorld;
import dev.terrace.server.game.Actor;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Registration;
import dev.terrace.server.internal.player.OnlinePlayer;
import dev.terrace.sim.internal.MapSimulation;
import dev.terrace.world.actor.Status;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The server looks again only at what changed. This holds each client against asking about every pair in every tick. */
class CrowdSightTest {
    private static final int SIDE = 60;
    private static final int PLAYERS = 16;
    private static final int TICKS = 160;

    private SplittableRandom random;
    private Registration rule;

    @ParameterizedTest
    @ValueSource(strings = {"", "dark", "free"})
    void eachClientHoldsExactlyWhomItsPlayerSeesAfterEveryTick(String kind, @TempDir Path folder) {
        random = new SplittableRandom(kind.length());
        try (ScenarioWorld stage =
                Scenario.parse("crowd", draw(kind.equals("dark") ? kind : "")).stageIn(folder)) {
            for (int i = 0; i < PLAYERS; i++) {
                stage.play("join p" + i + " " + place());
            }
            for (int tick = 0; tick < TICKS; tick++) {
                for (int i = 0; i < PLAYERS; i++) {
                    if (random.nextInt(5) == 0) {
                        stage.client("p" + i).commands().step(pick(Direction.ALL), StopRule.NONE);
                    }
                }
                meddle(stage.world().server().world(), kind.equals("free"));
                stage.world().tick();
                for (int i = 0; i < PLAYERS; i++) {
                    check(stage.world().server().players().named("p" + i), stage.client("p" + i));
                }
            }
        }
    }

    private void meddle(GameWorld world, boolean withWalls) {
        Actor actor = pick(world.startMap().actors());
        switch (random.nextInt(10)) {
            case 0 -> actor.teleport(place());
            case 1, 2, 3 ->
                actor.setStatus(
                        pick(List.of(Status.INVISIBLE, Status.SEE_INVISIBLE, Status.LANTERN, Status.DARK_SIGHT)),
                        random.nextBoolean());
            case 4 -> actor.setTeam("team" + random.nextInt(3));
            case 5 -> {
                // Changes its mind with every tick, and is then taken away.
                if (rule == null) {
                    rule = world.addSightRule("blinks", (observer, other) -> world.clockTicks() % 3 != 0);
                }
            }
            case 6 ->
                world.startMap()
                        .edit(new Edit.PutObject(MapObject.inCell(
                                100 + random.nextInt(8),
                                place(),
                                0,
                                null,
                                withWalls ? new Role.Wall(0, false) : new Role.Door(false, null))));
            case 7 -> world.startMap().spawn(NpcKind.of("rat", "rat").withSizeCells(1 + random.nextInt(3)), place());
            case 8 -> {
                if (actor instanceof Npc npc) {
                    npc.remove();
                }
            }
            default -> {}
        }
        if (rule != null && random.nextInt(3) == 0) {
            rule.cancel();
            rule = null;
        }
    }

    private static void check(OnlinePlayer player, GameClient client) {
        MapSimulation simulation = player.map().simulation();
        assertThat(client.actors().all())
                .extracting(held -> List.of(
                        held.name(),
                        held.position(),
                        // A client turns its own player without waiting for the server.
                        held.equals(client.actors().self()) ? player.body().facing() : held.facing(),
                        held.sizeCells(),
                        held.hasLantern(),
                        held.profile().team()))
                .containsExactlyInAnyOrderElementsOf(simulation.actors().stream()
                        .filter(other -> simulation.canSee(player.body(), other))
                        .map(other -> List.of(
                                other.name(),
                                other.position(),
                                other.facing(),
                                other.sizeCells(),
                                other.has(Status.LANTERN),
                                player.map()
                                        .running()
                                        .actorMessages()
                                        .profileOf(other)
                                        .team()))
                        .toList());
    }

    /** Pillars below, and above them a floor with holes. */
    private String draw(String flags) {
        StringBuilder text = new StringBuilder();
        for (String cells : List.of(".".repeat(30) + "#", "...._")) {
            text.append(text.isEmpty() ? "level 0 " + flags : "level 1").append('\n');
            for (int y = 0; y < SIDE; y++) {
                text.append(' ');
                random.ints(SIDE, 0, cells.length()).forEach(index -> text.append(cells.charAt(index)));
                text.append('\n');
            }
        }
        return text.toString();
    }

    private CellPos place() {
        return new CellPos(random.nextInt(SIDE), random.nextInt(SIDE), random.nextInt(4) / 3);
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
