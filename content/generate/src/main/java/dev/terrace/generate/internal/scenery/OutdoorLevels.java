package dev.terrace.generate.internal.scenery;

import dev.terrace.art.internal.BuiltInArt;
import dev.terrace.art.internal.MapDraft;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.space.CellPos;
import java.util.List;
import java.util.stream.IntStream;

/** Defines the levels of an outdoor map: the ground at level 0, and air to fly in above it. */
public final class OutdoorLevels {
    public static final int CEILING_Z = 3;

    private OutdoorLevels() {}

    public static MapDefinition map(String name, Extent extent, BuiltInArt art, CellPos spawn) {
        List<Level> levels = IntStream.rangeClosed(0, CEILING_Z)
                .mapToObj(z -> level(z).withExtent(extent).withLinks(z < CEILING_Z, z > 0))
                .toList();
        return MapDefinition.of(name, levels, art.tiles(), spawn).withCeiling(CEILING_Z);
    }

    /** An unbounded, unlinked level for the built-in tiles. */
    public static Level level(int z) {
        return Level.of(z, Grid.of(BuiltInArt.CELL_PX, BuiltInArt.CELL_PX), MapDraft.LAYERS);
    }
}
