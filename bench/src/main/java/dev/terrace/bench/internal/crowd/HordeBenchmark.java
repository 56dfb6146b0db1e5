package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.crowd.load.CrowdField;
import dev.terrace.bench.internal.harness.BenchmarkCommand;
import dev.terrace.bench.internal.harness.BenchmarkReport;
import dev.terrace.bench.internal.harness.Measurements;
import dev.terrace.server.game.Actor;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Npc;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import dev.terrace.world.actor.Status;
import dev.terrace.world.map.Movement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "horde", description = "NPCs that each get a new goal every second, among walking players.")
public final class HordeBenchmark extends BenchmarkCommand {
    private static final int SETTLING_TICKS = 20;

    /** With fewer steps than this the horde is broken, and the time of its ticks means nothing. */
    private static final int LEAST_STEPS_PERCENT = 25;

    enum Goals {
        CELLS,
        PLAYERS
    }

    @Option(names = "--game", split = ",", description = "What gives the orders: ${COMPLETION-CANDIDATES}.")
    List<GameLanguage> languages = List.of(GameLanguage.JAVA, GameLanguage.LUA);

    @Option(
            names = "--rock-percent",
            split = ",",
            paramLabel = "N",
            description = "How many cells in a hundred are rocks.")
    List<Integer> rockPercents = List.of(25);

    @Option(names = "--goals", split = ",", description = "What an NPC heads for: ${COMPLETION-CANDIDATES}.")
    List<Goals> goals = List.of(Goals.CELLS);

    @Option(names = "--movement", description = "Of the map: ${COMPLETION-CANDIDATES}.")
    Movement movement = Movement.GRID;

    @Option(names = "--at-once", description = "Give all of a second's orders in one tick.")
    boolean atOnce;

    @Option(names = "--npcs", paramLabel = "N", description = "How many NPCs.")
    int npcs = 10_000;

    @Option(names = "--players", paramLabel = "N", description = "How many players.")
    int players = 200;

    @Option(names = "--side", paramLabel = "CELLS", description = "Of the square map.")
    int sideCells = 320;

    @Option(
            names = "--reach",
            paramLabel = "CELLS",
            description = "How far a goal may be from an NPC's first cell, on either axis.")
    int reachCells = 40;

    @Option(names = "--warm-up-ticks", paramLabel = "N", description = "How long they walk before they are measured.")
    int warmUpTicks = 200;

    @Option(names = "--ticks", paramLabel = "N", description = "How long they are measured.")
    int ticks = 300;

    @Override
    protected void measure(BenchmarkReport report, Path scratch) {
        for (GameLanguage language : languages) {
            for (int rockPercent : rockPercents) {
                for (Goals goal : goals) {
                    String subject = (language + "_" + goal + (rockPercent == 0 ? "_open" : "_rocks" + rockPercent))
                            .toLowerCase(Locale.ROOT);
                    WorldFolder world = new WorldFolder(scratch.resolve(subject));
                    report.measure(
                            subject,
                            measurements -> measure(write(world, language, rockPercent, goal), world, measurements));
                }
            }
        }
    }

    private Game write(WorldFolder world, GameLanguage language, int rockPercent, Goals goal) throws IOException {
        CrowdWorld.write(
                Workload.on(new CrowdField(sideCells, sideCells, rockPercent), players),
                1,
                map -> map.withMovement(movement),
                world);
        HordeGame game = new HordeGame(
                npcs, sideCells, reachCells, goal == Goals.PLAYERS, atOnce ? GameWorld.TICKS_PER_SECOND : 1);
        return language.choose(game, game.script(), world);
    }

    private void measure(Game game, WorldFolder world, Measurements measurements) throws IOException {
        try (ClientCrowd crowd = new ClientCrowd(world, players, game, (toClients, toServer) -> {})) {
            crowd.join();
            List<Actor> horde = crowd.world().startMap().actors().stream()
                    .filter(Npc.class::isInstance)
                    .toList();
            if (horde.size() != npcs) {
                throw new TerraceException("the game has spawned " + horde.size() + " NPCs");
            }
            crowd.play(ClientsProcess.Request.WANDER, warmUpTicks, () -> {}, new Measurements());
            Odometer odometer = new Odometer(horde, movement);
            crowd.play(ClientsProcess.Request.WANDER, ticks, odometer::read, measurements);
            measurements.add("steps_percent", odometer.travelledPercent());
            measurements.add("headway_percent", odometer.headwayPercent());

            if (odometer.travelledPercent() < LEAST_STEPS_PERCENT) {
                throw new TerraceException(
                        "the NPCs took only " + Math.round(odometer.travelledPercent()) + "% of their steps");
            }
            horde.forEach(npc -> npc.setStatus(Status.PARALYZED, true));
            crowd.rest(SETTLING_TICKS);
            crowd.checkViews(measurements);
        }
    }
}
