package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.crowd.load.CrowdField;
import dev.terrace.bench.internal.harness.BenchmarkCommand;
import dev.terrace.bench.internal.harness.BenchmarkReport;
import dev.terrace.bench.internal.harness.ChildProcess;
import dev.terrace.server.game.GameWorld;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.map.Movement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "horde", description = "NPCs that each get a new goal every second, among walking players.")
public final class HordeBenchmark extends BenchmarkCommand {

    enum Goals {
        CELLS,
        PLAYERS
    }

    @Option(names = "--game", split = ",", description = "What gives the orders: ${COMPLETION-CANDIDATES}.")
    List<GameLanguage> languages = List.of(GameLanguage.LUA);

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
                            measurements ->
                                    ChildProcess.measure(prepare(world, language, rockPercent, goal), measurements));
                }
            }
        }
    }

    /** Writes the world, and returns the command that measures it. */
    private List<String> prepare(WorldFolder world, GameLanguage language, int rockPercent, Goals goal)
            throws IOException {
        CrowdWorld.write(
                Workload.on(new CrowdField(sideCells, sideCells, rockPercent), players),
                1,
                map -> map.withMovement(movement),
                world);
        HordeGame game = new HordeGame(
                npcs, sideCells, reachCells, goal == Goals.PLAYERS, atOnce ? GameWorld.TICKS_PER_SECOND : 1);
        return HordeProcess.command(world, language, game, players, warmUpTicks, ticks);
    }
}
