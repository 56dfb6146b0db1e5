package dev.terrace.bench.internal.crowd;

import dev.terrace.server.game.Following;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Player;
import dev.terrace.world.space.CellPos;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * Scatters NPCs over a square, and gives each a new goal in every second. A goal lies within a reach of the NPC's first cell.
 * Goals from anywhere would on average lie in the middle, and so draw the whole horde into one solid block.
 *
 * @param chases whether a goal is a player to follow, and not a cell
 * @param periodTicks how often orders are given: with 1 a twentieth of them in every tick, and with 20 all at once
 */
record HordeGame(int npcs, int sideCells, int reachCells, boolean chases, int periodTicks) implements Game {
    /** How many players are drawn to find one within reach. The last is followed wherever it is. */
    private static final int MAX_DRAWS = 100;

    private static final String SCRIPT = """
            local map, npcs, homes, next_npc = terrace.map(), {}, {}, 0
            math.randomseed(1)
            for i = 1, count do
              homes[i] = { x = math.random(0, side - 1), y = math.random(0, side - 1) }
              npcs[i] = map:spawn{ name = "rat", x = homes[i].x, y = homes[i].y }
            end
            local function near(home)
              return math.random(math.max(0, home - reach), math.min(side - 1, home + reach))
            end
            terrace.every(period / 20, function()
              local players, xs, ys = chases and terrace.players() or {}, {}, {}
              for i, player in ipairs(players) do xs[i], ys[i] = player:position() end
              for _ = 1, count * period // 20 do
                next_npc = next_npc % count + 1
                local npc, home = npcs[next_npc], homes[next_npc]
                if #players == 0 then
                  npc:walk_to(near(home.x), near(home.y))
                else
                  local i
                  for _ = 1, draws do
                    i = math.random(#players)
                    if math.abs(xs[i] - home.x) <= reach and math.abs(ys[i] - home.y) <= reach then break end
                  end
                  npc:follow(players[i])
                end
              end
            end)
            """;

    /** The same game in Lua. */
    String script() {
        return "local count, side, reach, chases, period, draws = %s, %s, %s, %s, %s, %s\n"
                        .formatted(npcs, sideCells, reachCells, chases, periodTicks, MAX_DRAWS)
                + SCRIPT;
    }

    @Override
    public void start(GameWorld world) {
        record Member(Npc npc, CellPos home) {}
        RandomGenerator random = new SplittableRandom(1);
        Queue<Member> horde = new ArrayDeque<>();
        for (int i = 0; i < npcs; i++) {
            CellPos home = new CellPos(random.nextInt(sideCells), random.nextInt(sideCells), 0);
            horde.add(new Member(world.startMap().spawn(NpcKind.of("rat", "rat"), home), home));
        }
        world.every(periodTicks, () -> {
            List<Player> players = chases ? world.players() : List.of();
            List<CellPos> places = players.stream().map(Player::position).toList();
            for (int i = 0; i < npcs * periodTicks / GameWorld.TICKS_PER_SECOND; i++) {
                Member next = horde.remove();
                horde.add(next);
                if (players.isEmpty()) {
                    next.npc()
                            .walkTo(
                                    near(next.home().x(), random),
                                    near(next.home().y(), random));
                } else {
                    next.npc().follow(players.get(drawNear(next.home(), places, random)), new Following(1, false));
                }
            }
        });
    }

    private int near(int home, RandomGenerator random) {
        return random.nextInt(Math.max(0, home - reachCells), Math.min(sideCells, home + reachCells + 1));
    }

    private int drawNear(CellPos home, List<CellPos> places, RandomGenerator random) {
        for (int draws = 1; ; draws++) {
            int drawn = random.nextInt(places.size());
            CellPos place = places.get(drawn);
            if (draws == MAX_DRAWS
                    || Math.max(Math.abs(place.x() - home.x()), Math.abs(place.y() - home.y())) <= reachCells) {
                return drawn;
            }
        }
    }
}
