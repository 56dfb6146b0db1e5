package dev.terrace.generate.internal.island;

import dev.terrace.generate.internal.chance.Dice;
import dev.terrace.world.space.CellBox;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Chooses resource sites from a lattice on the land, each as far as it can be from the others, the sea and the city. */
final class Sites {
    private static final int CANDIDATES_PER_SITE = 16;
    private static final int LEAST_CANDIDATES = 128;

    /** A site may be this many times nearer to the sea or the city than to another site. */
    private static final double EDGE_TOLERANCE = 3;

    private Sites() {}

    static List<Site> place(IslandSpec spec, CellBox city, Columns land) {
        List<String> kinds = inTurn(spec.resources());
        Dice dice = spec.dice(Stage.SITES);
        List<Spot> candidates =
                candidates(city, land, Math.max(LEAST_CANDIDATES, kinds.size() * CANDIDATES_PER_SITE), dice);
        double[] room = candidates.stream()
                .mapToDouble(spot -> EDGE_TOLERANCE * clearance(spot, city, land) * dice.between(0.8, 1))
                .toArray();
        List<Site> sites = new ArrayList<>();
        for (String kind : kinds) {
            int best = 0;
            for (int i = 1; i < room.length; i++) {
                best = room[i] > room[best] ? i : best;
            }
            Spot chosen = candidates.get(best);
            sites.add(new Site(kind, chosen));
            Arrays.setAll(room, i -> Math.min(room[i], chosen.distanceTo(candidates.get(i))));
        }
        return sites;
    }

    /** The kinds take turns, so that each is spread over the island. */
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

    /** A fair sample of the lattice, or all of it if it is small. */
    private static List<Spot> candidates(CellBox city, Columns land, int most, Dice dice) {
        List<Spot> sample = new ArrayList<>();
        int seen = 0;
        for (int x = land.west(); x <= land.east(); x += Dimensions.SITE_SPACING) {
            for (int y = land.top(x); y <= land.bottom(x); y += Dimensions.SITE_SPACING) {
                if (city.contains(x, y)) {
                    continue;
                }
                int slot = seen < most ? seen : dice.from(0, seen);
                seen++;
                if (sample.size() < most) {
                    sample.add(new Spot(x, y));
                } else if (slot < most) {
                    sample.set(slot, new Spot(x, y));
                }
            }
        }
        return sample;
    }

    /** Roughly how far the sea or the city is, and at least 1. */
    private static int clearance(Spot spot, CellBox city, Columns land) {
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
