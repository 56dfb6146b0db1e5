package dev.terrace.generate;

import dev.terrace.generate.internal.IslandMap;
import dev.terrace.generate.internal.island.IslandDimensions;
import dev.terrace.generate.internal.island.IslandGenerator;
import dev.terrace.generate.internal.island.IslandLimits;
import dev.terrace.generate.internal.island.IslandSpec;
import dev.terrace.generate.internal.island.Size;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.MemoryMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** The island generator, which makes the same map from the same options on every platform. */
public final class Islands {
    /** The name and the kind of the object that covers an island's city. */
    public static final String CITY = IslandMap.CITY;

    private Islands() {}

    /**
     * Checks the options at once, and returns what makes the island on any thread, as {@code GameWorld.generateInstance}
     * takes it. Throws a {@code TerraceException} that says what would fit if the options do not.
     */
    public static Supplier<MapSource> generator(IslandOptions options) {
        IslandSpec spec = specOf(options);
        return () -> {
            MemoryMap map = new MemoryMap();
            IslandMap.write(IslandGenerator.generate(spec), options.sea(), "island", map, progress -> {});
            return map;
        };
    }

    private static IslandSpec specOf(IslandOptions options) {
        WorldLimits.checkRange(
                "the longer side of an island's map",
                Math.max(options.width(), options.height()),
                1,
                IslandLimits.MAX_SIDE_IN_MEMORY_CELLS);
        WorldLimits.checkRange("the sea round an island", options.sea(), 0, IslandLimits.MAX_SEA_CELLS);
        Size map = new Size(options.width(), options.height());
        Size city = new Size(options.cityWidth(), options.cityHeight());
        int length =
                Objects.requireNonNullElse(options.length(), IslandDimensions.usualLength(map, city, options.buffer()));
        IslandDimensions dimensions = new IslandDimensions(map, city, length, options.buffer());
        Map<String, Integer> resources = options.resources();
        return resources == null
                ? IslandSpec.of(options.seed(), dimensions)
                : new IslandSpec(options.seed(), dimensions, resources);
    }
}
