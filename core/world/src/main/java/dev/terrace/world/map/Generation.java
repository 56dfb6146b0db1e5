package dev.terrace.world.map;

import dev.terrace.world.WorldLimits;

/**
 * Names the generator that makes those chunks of a map that are not stored.
 *
 * @param version the generator's version; a version that has been released must always make the same chunks
 */
public record Generation(String generator, int version, long seed) {
    public Generation {
        WorldLimits.checkName("a generator's name", generator);
    }
}
