package dev.terrace.generate.internal.island;

import dev.terrace.generate.internal.random.Noise;
import dev.terrace.generate.internal.random.RandomSequence;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The inputs that determine an island.
 *
 * @param resources how many sites of each kind; their order makes no difference */
public record IslandSpec(long seed, IslandDimensions dimensions, Map<String, Integer> resources) {
    private static final List<String> USUAL_RESOURCES = List.of("wood", "stone", "ore");
    private static final int CELLS_OF_LENGTH_PER_USUAL_SITE = 10;

    public IslandSpec {
        resources = Collections.unmodifiableMap(new TreeMap<>(resources));
        resources.forEach((kind, count) -> {
            WorldLimits.checkName("a resource's name", kind);
            WorldLimits.checkRange("the number of " + kind + " sites", count, 0, IslandLimits.MAX_SITES);
        });
        long sites = resources.values().stream().mapToLong(count -> count).sum();
        int capacity = dimensions.siteCapacity();
        if (sites > capacity) {
            throw new TerraceException(sites + " resource sites do not fit on an island of length "
                    + dimensions.length() + " around a " + dimensions.city() + " city; use at most " + capacity
                    + " in all");
        }
    }

    /**
     * A spec with wood, stone and ore sites in proportion to the island's length, and at least one of each if they fit.
     */
    public static IslandSpec of(long seed, IslandDimensions dimensions) {
        int kinds = USUAL_RESOURCES.size();
        int wanted = kinds * Math.max(1, dimensions.length() / CELLS_OF_LENGTH_PER_USUAL_SITE / kinds);
        Map<String, Integer> resources = new HashMap<>();
        for (int i = 0; i < Math.min(wanted, dimensions.siteCapacity()); i++) {
            resources.merge(USUAL_RESOURCES.get(i % kinds), 1, Integer::sum);
        }
        return new IslandSpec(seed, dimensions, resources);
    }

    Noise noise(IslandStage stage) {
        return new Noise(seed).split(stage.word());
    }

    RandomSequence random(IslandStage stage) {
        return new RandomSequence(noise(stage).split("dice").seed());
    }
}
