package dev.terrace.generate.internal.island;

import dev.terrace.generate.internal.random.RandomSequence;
import dev.terrace.world.space.CellBox;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * Chooses resource sites from a lattice on the land, each as far as it can be from the others, the sea and the city.
 */
final class SitePlacer {
    private static final int CANDIDATES_PER_SITE = 16;
    private static final int LEAST_CANDIDATES = 128;

    /** A site may be this many times nearer to the sea or the city than to another site. */
    private static final double EDGE_TOLERANCE = 3;

    private SitePlacer() {}

    static List<ResourceSite> place(IslandSpec spec, CellBox city, ColumnArea land) {
        List<String> kinds = inTurn(spec.resources());
        RandomSequence random = spec.random(IslandStage.SITES);
        List<IslandCell> candidates =
                candidates(city, land, Math.max(LEAST_CANDIDATES, kinds.size() * CANDIDATES_PER_SITE), random);
        double[] room = candidates.stream()
                .mapToDouble(spot -> EDGE_TOLERANCE * clearance(spot, city, land) * random.between(0.8, 1))
                .toArray();
        List<ResourceSite> sites = new ArrayList<>();
        for (String kind : kinds) {
            int best = 0;
            for (int i = 1; i < room.length; i++) {
                best = room[i] > room[best] ? i : best;
            }
            IslandCell chosen = candidates.get(best);
            sites.add(new ResourceSite(kind, chosen));
            Arrays.setAll(room, i -> Math.min(room[i], chosen.distanceTo(candidates.get(i))));
        }
        return sites;
    }

    /** Lists the kind of each site to place. The kinds alternate, so that each is spread over the island. */
    private static List<String> inTurn(Map<String, Integer> resources) {
        List<String> kinds = new ArrayList<>();
        int rounds = resources.values().stream().max(Comparator.naturalOrder()).orElse(0);
        for (int round = 0; round < rounds; round++) {
            for (Map.Entry<String, Integer> resource : resources.entrySet()) {
                if (round < resource.getValue()) {
                    kinds.add(resource.getKey());
                }
            }
        }
        return kinds;
    }

    /**
     * Takes a uniform random sample of the lattice outside the city, or all of it if it has at most {@code most} cells.
     */
    private static List<IslandCell> candidates(CellBox city, ColumnArea land, int most, RandomSequence random) {
        List<IslandCell> sample = new ArrayList<>();
        int seen = 0;
        for (int x = land.west(); x <= land.east(); x += IslandDimensions.SITE_SPACING) {
            for (int y = land.top(x); y <= land.bottom(x); y += IslandDimensions.SITE_SPACING) {
                if (city.contains(x, y)) {
                    continue;
                }
                int slot = seen < most ? seen : random.from(0, seen);
                seen++;
                if (sample.size() < most) {
                    sample.add(new IslandCell(x, y));
                } else if (slot < most) {
                    sample.set(slot, new IslandCell(x, y));
                }
            }
        }
        return sample;
    }

    /** The approximate distance in cells to the sea or the city, whichever is nearer. It is at least 1. */
    private static int clearance(IslandCell spot, CellBox city, ColumnArea land) {
        int x = spot.x();
        int y = spot.y();
        int toCity = Math.max(Math.max(city.minX() - x, x - city.maxX()), Math.max(city.minY() - y, y - city.maxY()));
        int most = Math.min(toCity, 1 + Math.min(y - land.top(x), land.bottom(x) - y));
        int sideways = 1;
        while (sideways < most && land.contains(x - sideways, y) && land.contains(x + sideways, y)) {
            sideways += 1 + sideways / 4;
        }
        return Math.min(most, sideways);
    }
}
