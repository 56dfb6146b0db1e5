package dev.terrace.generate.internal;

import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.ChunkGenerator;
import dev.terrace.world.map.Generation;

/** Finds the generator that a map names. */
public final class Generators {
    private Generators() {}

    /**
     * Throws a {@link TerraceException} for an unknown name or version, since a substitute would change the map's land.
     */
    public static ChunkGenerator of(Generation generation) {
        if (!generation.generator().equals(Archipelago.NAME)) {
            throw new TerraceException("the map needs the generator " + generation.generator()
                    + ", but the only one built in is " + Archipelago.NAME);
        }
        if (generation.version() != Archipelago.VERSION) {
            throw new TerraceException("the map needs version " + generation.version() + " of the generator "
                    + Archipelago.NAME + ", but this Terrace has version " + Archipelago.VERSION + " only");
        }
        return new Archipelago(generation.seed());
    }
}
