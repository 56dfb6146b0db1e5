package dev.terrace.generate.internal.scenery;

import dev.terrace.art.internal.Autotile;
import dev.terrace.generate.internal.island.ColumnArea;
import dev.terrace.generate.internal.island.Island;
import dev.terrace.generate.internal.random.Noise;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An island outside its city: shallows, beach, meadows and woods, and what lies around its resource sites. Nothing
 * solid stands beside water or beside anything else solid, so one can always walk round it.
 */
public final class Countryside implements Land {
    private static final int MOST_SHALLOWS_CELLS = 5;
    private static final double WOOD_LINE = 0.56;

    private static final List<List<String>> WOODS = List.of(
            List.of("oak", "oak-1", "oak", "oak-1", "pine", "pine-1"),
            List.of("pine", "pine-1", "pine", "pine-1", "oak"),
            List.of("maple", "maple", "oak", "oak-1", "pine"),
            List.of("cherry", "cherry", "oak", "oak-1"));
    private static final List<String> MEADOW =
            List.of("bush", "bush-1", "bush", "blooms", "blooms-1", "blooms-2", "oak", "cherry", "maple", "rock-1");
    private static final List<String> UNDERGROWTH = List.of("tall-grass", "tall-grass", "mushrooms");
    private static final List<String> BEACH = List.of("palm", "palm", "palm", "rock", "rock-1");
    private static final List<String> ROCKS = List.of("rock", "rock-1");
    private static final Map<String, List<String>> DEPOSITS = Map.of(
            "wood",
            List.of("pine", "pine-1", "oak", "logs", "stump"),
            "stone",
            ROCKS,
            "ore",
            List.of("ore", "ore", "ore", "crystal"));

    /** The tiles around a site whose kind of resource has no entry in {@link #DEPOSITS}. */
    private static final List<String> GOODS = List.of("crate", "barrel");

    private final Island island;
    private final ColumnArea shallows;
    private final ColumnArea inland;
    private final ColumnArea heartland;
    private final Deposits deposits;
    private final Noise woods;
    private final Noise plots;
    private final Noise odds;
    private final Noise choice;

    public Countryside(Island island) {
        this.island = island;
        Noise noise = new Noise(island.spec().seed());
        Noise shore = noise.split("shore");
        ColumnArea land = island.land();
        shallows = land.grown(MOST_SHALLOWS_CELLS, (x, y) -> 2.3 + 2.6 * shore.hills(x / 9.0, y / 9.0));
        inland = land.shrunk((x, y) -> 1.5 + 2.6 * shore.hills(y / 12.0, x / 12.0));
        heartland = inland.shrunk((x, y) -> 1.5);
        deposits = new Deposits(island.sites());
        woods = noise.split("woods");
        plots = noise.split("plots");
        odds = noise.split("odds");
        choice = noise.split("choice");
    }

    /** Whether anything but deep water is in a chunk, or near enough to show in it. */
    public boolean reaches(ChunkPos pos) {
        int side = ChunkPos.SIDE_CELLS;
        return shallows.intersects(
                new CellBox(pos.minCellX() - 1, pos.minCellY() - 1, pos.minCellX() + side, pos.minCellY() + side));
    }

    @Override
    public GroundType groundAt(int x, int y) {
        if (!island.land().contains(x, y)) {
            return shallows.contains(x, y) ? GroundType.WATER : GroundType.DEEP_WATER;
        }
        if (!inland.contains(x, y)) {
            return deposits.isSite(x, y) ? GroundType.BEACH_PATH : GroundType.SAND;
        }
        String deposit = deposits.kindAt(x, y);
        if (deposit != null && (deposits.isSite(x, y) || choice.hills(x / 2.0, y / 2.0) > 0.45)) {
            return deposit.equals("wood") && !deposits.isSite(x, y) ? GroundType.MOSS : GroundType.PATH;
        }
        return heartland.contains(x, y) && woodiness(x, y) > WOOD_LINE ? GroundType.MOSS : GroundType.GRASS;
    }

    @Override
    public @Nullable String thingAt(int x, int y, GroundType ground) {
        String solid = solidAt(x, y, ground);
        if (solid != null || fromCity(x, y) < 1) {
            return solid;
        }
        return switch (ground) {
            case GRASS -> odds.at(x, -y) < 0.05 ? "tall-grass" : null;
            case MOSS -> odds.at(x, -y) < 0.1 ? choice.pick(x, y, UNDERGROWTH) : null;
            default -> null;
        };
    }

    private @Nullable String solidAt(int x, int y, GroundType ground) {
        if (ground == GroundType.DEEP_WATER || !isPlot(x, y) || deposits.isSite(x, y) || fromCity(x, y) < 2) {
            return null;
        }
        if (ground == GroundType.WATER) {
            return isAmid(x, y, false) ? sometimes(x, y, 0.05, ROCKS) : null;
        }
        if (!isAmid(x, y, true)) {
            return null;
        }
        String deposit = deposits.kindAt(x, y);
        if (deposit != null) {
            return choice.pick(x, y, DEPOSITS.getOrDefault(deposit, GOODS));
        }
        return switch (ground) {
            case MOSS -> choice.pick(x, y, woods.pick(x >> 6, y >> 6, WOODS));
            case SAND -> sometimes(x, y, 0.4, BEACH);
            default -> sometimes(x, y, 0.26, MEADOW);
        };
    }

    @Override
    public @Nullable String detailAt(int x, int y, GroundType ground) {
        double roll = odds.at(y, x);
        if (ground == GroundType.SAND) {
            return roll < 0.03 && isAmid(x, y, true) ? "shells" : null;
        }
        if (ground == GroundType.PATH) {
            return roll < 0.4 && !"wood".equals(deposits.kindAt(x, y)) ? "gravel" : null;
        }
        boolean blooms = ground == GroundType.GRASS && roll < 0.4 && choice.hills(x / 4.0, y / 4.0) > 0.68;
        return blooms ? Autotile.variant("flowers", choice.pick(x >> 3, y >> 3, 4)) : null;
    }

    private @Nullable String sometimes(int x, int y, double chance, List<String> things) {
        return odds.at(x, y) < chance ? choice.pick(x, y, things) : null;
    }

    private double woodiness(int x, int y) {
        double cleared = 0.1 * Math.max(0, 4 - fromCity(x, y));
        return 0.75 * woods.hills(x / 13.0, y / 13.0) + 0.25 * woods.hills(y / 4.0, x / 4.0) - cleared;
    }

    private int fromCity(int x, int y) {
        CellBox city = island.city();
        return Math.max(Math.max(city.minX() - x, x - city.maxX()), Math.max(city.minY() - y, y - city.maxY()));
    }

    /** Whether the eight cells around one are all land, or all sea. */
    private boolean isAmid(int x, int y, boolean land) {
        for (Direction way : Direction.ALL) {
            if (island.land().contains(x + way.dx(), y + way.dy()) != land) {
                return false;
            }
        }
        return true;
    }

    /**
     * Whether a cell may hold a solid tile. No two such cells touch: each 2 x 2 square nominates one of its cells with
     * a random bid, and of two nominated cells that touch, the one with the lower bid loses.
     */
    private boolean isPlot(int x, int y) {
        long bid = plots.bits(x >> 1, y >> 1);
        if (!isBidFor(bid, x, y)) {
            return false;
        }
        for (Direction way : Direction.ALL) {
            long rival = plots.bits((x + way.dx()) >> 1, (y + way.dy()) >> 1);
            if (rival >= bid && isBidFor(rival, x + way.dx(), y + way.dy())) {
                return false;
            }
        }
        return true;
    }

    private static boolean isBidFor(long bid, int x, int y) {
        return (bid & 3) == ((x & 1) | (y & 1) << 1);
    }
}
