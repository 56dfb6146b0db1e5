package dev.terrace.bench.internal.crowd;

import static java.lang.Integer.parseInt;

import dev.terrace.bench.internal.harness.ChildProcess;
import dev.terrace.bench.internal.harness.Measurements;
import dev.terrace.bench.internal.host.ServeOptions;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Runs the server of one subject of {@link ShotsBenchmark}, with the options of {@code terrace serve}, and prints its figures. */
public final class ShotsProcess {
    /** Longer than any shot flies. */
    private static final int SETTLING_TICKS = 80;

    private ShotsProcess() {}

    /** The world must hold the map and the saved players. */
    static List<String> command(WorldFolder world, GameLanguage language, int players, int warmUpTicks, int ticks)
            throws IOException {
        return ChildProcess.java(
                ServeOptions.onThisMachine(), ShotsProcess.class, world.path(), language, players, warmUpTicks, ticks);
    }

    public static void main(String[] args) throws IOException {
        WorldFolder world = new WorldFolder(Path.of(args[0]));
        Game game = GameLanguage.valueOf(args[1]).choose(new ShooterGame(), ShooterGame.SCRIPT, world);
        ShotChecker checker = new ShotChecker();
        try (ClientCrowd crowd = new ClientCrowd(world, parseInt(args[2]), game, checker)) {
            System.out.println(measure(crowd, checker, parseInt(args[3]), parseInt(args[4]))
                    .toLine());
        }
    }

    private static Measurements measure(ClientCrowd crowd, ShotChecker checker, int warmUpTicks, int ticks)
            throws IOException {
        List<Player> players = crowd.join();
        checker.open(players);
        crowd.play(ClientsProcess.Request.SHOOT, warmUpTicks, () -> {}, new Measurements());
        Measurements measurements = new Measurements();
        crowd.play(ClientsProcess.Request.SHOOT, ticks, () -> {}, measurements);
        crowd.rest(SETTLING_TICKS);
        checker.check();
        crowd.checkViews(measurements);
        int hits = players.stream()
                .mapToInt(player -> player.get(ShooterGame.HITS))
                .sum();
        if (hits == 0) {
            throw new TerraceException("the game has counted no hit");
        }
        double playerSeconds = (double) players.size() * (warmUpTicks + ticks) / GameWorld.TICKS_PER_SECOND;
        measurements.add("shots_per_player_s", checker.aims() / playerSeconds);
        measurements.add("hits_per_player_s", hits / playerSeconds);
        measurements.add("shots_seen_per_player_s", checker.starts() / playerSeconds);
        return measurements;
    }
}
