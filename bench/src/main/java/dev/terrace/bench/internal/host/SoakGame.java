package dev.terrace.bench.internal.host;

import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Player;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.actor.Status;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.Channel;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.game.Ray;
import dev.terrace.world.game.Shot;
import dev.terrace.world.space.CellPos;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.LongAdder;
import java.util.random.RandomGenerator;

/**
 * The soak's game. Two bands of NPCs fight without end beside the crowd, and whoever asks is sent a stream of news, which
 * fills the queue of a client that does not read. Its process is a {@link TerraceHost} that also answers {@code deaths}.
 */
public final class SoakGame implements Game {
    /** A client subscribes by sending anything on it. */
    public static final Channel<String> NEWS = new Channel<>("news", String.class);

    private static final String NEWS_PER_TICK = "n".repeat(8 << 10);
    private static final int FIGHTERS_PER_BAND = 10;
    private static final int HITS_TO_DIE = 3;
    private static final int SHOT_INTERVAL_TICKS = 10;
    private static final int BAND_DISTANCE_CELLS = 10;
    private static final double SHOT_CELLS_PER_SECOND = 12;
    private static final DataKey<Integer> WOUNDS = new DataKey<>("wounds", Integer.class, 0, Audience.EVERYONE);

    private final int arenaRow;
    private final List<List<Npc>> bands = List.of(new ArrayList<>(), new ArrayList<>());
    private final Set<Player> subscribers = new HashSet<>();
    private final RandomGenerator random = new SplittableRandom(1);
    private final LongAdder deaths = new LongAdder();

    private SoakGame(int arenaRow) {
        this.arenaRow = arenaRow;
    }

    /** Takes the world's folder, and the row on which the NPCs fight. */
    public static void main(String[] args) throws IOException {
        SoakGame game = new SoakGame(Integer.parseInt(args[1]));
        try (TerraceHost host = new TerraceHost(new WorldFolder(Path.of(args[0])), game)) {
            host.serve(Map.of("deaths", game.deaths));
        }
    }

    @Override
    public void start(GameWorld world) {
        world.onMessage(NEWS, (player, unused) -> subscribers.add(player));
        world.on(GameEvent.Left.class, left -> subscribers.remove(left.player()));
        world.every(1, () -> subscribers.forEach(player -> player.send(NEWS, NEWS_PER_TICK)));
        world.every(SHOT_INTERVAL_TICKS, () -> fight(world.startMap()));
        world.on(GameEvent.Hit.class, event -> {
            if (event.hit().actor() instanceof Npc struck) {
                wound(struck);
            }
        });
    }

    private void fight(GameMap map) {
        for (int side = 0; side < bands.size(); side++) {
            List<Npc> band = bands.get(side);
            band.removeIf(Npc::isGone);
            while (band.size() < FIGHTERS_PER_BAND) {
                Npc recruit = map.spawn(NpcKind.of("fighter", "villager"), placeOf(side));
                // The bots count every actor that they see as another bot.
                recruit.setStatus(Status.INVISIBLE, true);
                band.add(recruit);
            }
        }
        for (int side = 0; side < bands.size(); side++) {
            List<Npc> foes = bands.get(1 - side);
            for (Npc fighter : bands.get(side)) {
                Npc foe = foes.get(random.nextInt(foes.size()));
                CellPos next = placeOf(side);
                fighter.walkTo(next.x(), next.y());
                if (!fighter.centre().equals(foe.centre())) {
                    map.launch(Shot.of(Ray.of(fighter.centre(), foe.centre(), 0), SHOT_CELLS_PER_SECOND), fighter);
                }
            }
        }
    }

    private void wound(Npc struck) {
        int wounds = struck.get(WOUNDS) + 1;
        struck.set(WOUNDS, wounds);
        struck.setBar("health", HITS_TO_DIE - wounds, HITS_TO_DIE, 0);
        struck.showFloating("-1", 0);
        if (wounds == HITS_TO_DIE) {
            struck.remove();
            deaths.increment();
        }
    }

    private CellPos placeOf(int side) {
        return new CellPos(side * BAND_DISTANCE_CELLS + random.nextInt(5), arenaRow + random.nextInt(5), 0);
    }
}
