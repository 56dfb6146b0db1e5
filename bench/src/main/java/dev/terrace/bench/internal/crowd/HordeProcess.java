package dev.terrace.bench.internal.crowd;

import static java.lang.Integer.parseInt;

import dev.terrace.bench.internal.harness.ChildProcess;
import dev.terrace.bench.internal.harness.Measurements;
import dev.terrace.bench.internal.host.ServeOptions;
import dev.terrace.server.game.Actor;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.Npc;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import dev.terrace.world.actor.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Runs the server of one subject of {@link HordeBenchmark}, with the options of {@code terrace serve}, and prints its figures. */
public final class HordeProcess {
    private static final int SETTLING_TICKS = 20;

    /** With fewer steps than this the horde is broken, and the time of its ticks means nothing. */
    private static final int LEAST_STEPS_PERCENT = 25;

    private HordeProcess() {}

    /** The world must hold the map and the saved players. */
    static List<String> command(
            WorldFolder world, GameLanguage language, HordeGame game, int players, int warmUpTicks, int ticks)
            throws IOException {
        return ChildProcess.java(
                ServeOptions.onThisMachine(),
                HordeProcess.class,
                world.path(),
                language,
                game.npcs(),
                game.sideCells(),
                game.reachCells(),
                game.chases(),
                game.periodTicks(),
                players,
                warmUpTicks,
                ticks);
    }

    public static void main(String[] args) throws IOException {
        WorldFolder world = new WorldFolder(Path.of(args[0]));
        HordeGame horde = new HordeGame(
                parseInt(args[2]),
                parseInt(args[3]),
                parseInt(args[4]),
                Boolean.parseBoolean(args[5]),
                parseInt(args[6]));
        Game game = GameLanguage.valueOf(args[1]).choose(horde, horde.script(), world);
        try (ClientCrowd crowd = new ClientCrowd(world, parseInt(args[7]), game, (toClients, toServer) -> {})) {
            System.out.println(measure(crowd, horde.npcs(), parseInt(args[8]), parseInt(args[9]))
                    .toLine());
        }
    }

    private static Measurements measure(ClientCrowd crowd, int npcs, int warmUpTicks, int ticks) throws IOException {
        crowd.join();
        GameMap map = crowd.world().startMap();
        List<Actor> horde = map.actors().stream().filter(Npc.class::isInstance).toList();
        if (horde.size() != npcs) {
            throw new TerraceException("the game has spawned " + horde.size() + " NPCs");
        }
        crowd.play(ClientsProcess.Request.WANDER, warmUpTicks, () -> {}, new Measurements());
        Measurements measurements = new Measurements();
        DistanceMeter distance = new DistanceMeter(horde, map.definition().movement());
        crowd.play(ClientsProcess.Request.WANDER, ticks, distance::read, measurements);
        measurements.add("steps_percent", distance.travelledPercent());
        measurements.add("headway_percent", distance.headwayPercent());
        if (distance.travelledPercent() < LEAST_STEPS_PERCENT) {
            throw new TerraceException(
                    "the NPCs took only " + Math.round(distance.travelledPercent()) + "% of their steps");
        }
        horde.forEach(npc -> npc.setStatus(Status.PARALYZED, true));
        crowd.rest(SETTLING_TICKS);
        crowd.checkViews(measurements);
        return measurements;
    }
}
