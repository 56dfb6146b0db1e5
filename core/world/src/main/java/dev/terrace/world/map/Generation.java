package dev.terrace.world.map;

import dev.terrace.world.WorldLimits;

/**
 * What makes the chunks of a map that are not stored.
 *
 * @param version of the generator; a released version makes the same land for ever
 */
public record Generation(String generator, int version, long seed) {
    public Generation {
        WorldLimits.checkName("a generator's name", generator);
    }
}
