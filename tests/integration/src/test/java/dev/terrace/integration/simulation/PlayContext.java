package dev.terrace.integration.simulation;

import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.space.CellPos;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** What the features of one run share. */
final class PlayContext implements Game {
    final WorldFolder folder;
    final Disk disk;
    final List<Walker> walkers = new ArrayList<>();
    final List<Builder> builders = new ArrayList<>();

    SteppedWorld stepped;

    private final SplittableRandom random;
    private final Map<String, Integer> counts = new TreeMap<>();
    private final List<BiConsumer<Player, String>> teleportListeners = new ArrayList<>();
    private long lastGameTick;

    PlayContext(WorldFolder folder, Disk disk, SplittableRandom random) {
        this.folder = folder;
        this.disk = disk;
        this.random = random;
    }

    @Override
    public void start(GameWorld world) {
        lastGameTick = world.clockTicks();
        world.every(1, () -> lastGameTick = world.clockTicks());
    }

    /** Whether the game stood still in the last tick, as it does while a map is replaced. Nothing may act for it then. */
    boolean isHeld() {
        return lastGameTick != stepped.server().clockTicks();
    }

    GameWorld game() {
        return stepped.server().world();
    }

    GameMap castle() {
        return game().map(Castle.NAME);
    }

    /** The castle, and its instances. */
    List<RunningMap> castles() {
        return stepped.server().maps().all().stream()
                .filter(map -> map.storage().storedName().equals(Castle.NAME))
                .toList();
    }

    /** False while the castle has been replaced, and the new one cannot be read. */
    boolean castleTakesChanges() {
        return !stepped.server().maps().get(Castle.NAME).storage().isClosed();
    }

    /** Those who stand or fly on a map. */
    static Stream<SimActor> bodiesOn(RunningMap map) {
        return map.simulation().actors().stream().map(SimActor.class::cast).filter(SimActor::isPlaced);
    }

    void teleport(Player player, GameMap map, CellPos to) {
        teleportListeners.forEach(listener -> listener.accept(player, map.name()));
        player.teleport(map, to);
    }

    /** Hears who is sent to which map. */
    void onTeleport(BiConsumer<Player, String> listener) {
        teleportListeners.add(listener);
    }

    /** Notes something for the run's summary, which shows that its checks had work to do. */
    void count(String what) {
        counts.merge(what, 1, Integer::sum);
    }

    Map<String, Integer> counts() {
        return counts;
    }

    RandomGenerator splitRandom() {
        return random.split();
    }
}
