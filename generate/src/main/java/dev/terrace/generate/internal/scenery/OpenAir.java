package dev.terrace.generate.internal.scenery;

import dev.terrace.art.internal.BuiltInArt;
import dev.terrace.art.internal.Draft;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.space.CellPos;
import java.util.List;
import java.util.stream.IntStream;

/** The levels of a map under the sky: the ground at 0, and air to fly in above it. */
public final class OpenAir {
    public static final int CEILING_Z = 3;

    private OpenAir() {}

    public static MapDefinition map(String name, Extent extent, BuiltInArt art, CellPos spawn) {
        List<Level> levels = IntStream.rangeClosed(0, CEILING_Z)
                .mapToObj(z -> level(z).withExtent(extent).withLinks(z < CEILING_Z, z > 0))
                .toList();
        return MapDefinition.of(name, levels, art.tiles(), spawn).withCeiling(CEILING_Z);
    }

    /** An unbounded, unlinked level for the built-in tiles. */
    public static Level level(int z) {
        return Level.of(z, Grid.of(BuiltInArt.CELL_PX, BuiltInArt.CELL_PX), Draft.LAYERS);
    }
}
