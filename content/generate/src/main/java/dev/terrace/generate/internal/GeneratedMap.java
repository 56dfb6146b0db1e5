package dev.terrace.generate.internal;

import dev.terrace.generate.internal.island.IslandLimits;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.chunk.ChunkGenerator;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.GeneratingMapSource;
import dev.terrace.world.map.Generation;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A stored map as players see it: the map's generator supplies each chunk that is not stored. */
public final class GeneratedMap extends GeneratingMapSource {
    /** If a map stores no chunk on the spawn's level, the chunks within this distance of the spawn are listed. */
    private static final int SPAWN_SURROUNDINGS_CELLS = 48;

    private final MapSource stored;

    private final @Nullable CellBox region;

    private GeneratedMap(MapSource stored, ChunkGenerator generator, @Nullable CellBox region) {
        super(stored, generator);
        this.region = region;
        this.stored = stored;
    }

    /** Adds the generated land to a stored map. A map that names no generator is returned as it is. */
    public static MapSource of(MapSource stored) {
        return of(stored, null);
    }

    /**
     * Like {@link #of(MapSource)}, but a generated map lists the chunks of {@code region}, if given, instead of the
     * stored ones.
     */
    public static MapSource of(MapSource stored, @Nullable CellBox region) {
        Generation generation = stored.definition().generation();
        return generation == null ? stored : new GeneratedMap(stored, Generators.of(generation), region);
    }

    @Override
    public List<ChunkPos> chunkPositions(int z) {
        if (region != null) {
            return positionsIn(region, z);
        }
        CellPos spawn = definition().spawn();
        int reach = SPAWN_SURROUNDINGS_CELLS;
        return stored.chunkPositions(spawn.z()).isEmpty()
                ? positionsIn(
                        new CellBox(spawn.x() - reach, spawn.y() - reach, spawn.x() + reach, spawn.y() + reach), z)
                : stored.chunkPositions(z);
    }

    private List<ChunkPos> positionsIn(CellBox box, int z) {
        long side = Math.max(box.widthCells(), box.heightCells());
        WorldLimits.checkRange("the side of a region of endless land", side, 1, IslandLimits.MAX_REGION_SIDE_CELLS);
        List<ChunkPos> positions = new ArrayList<>();
        for (int y = box.minY() >> ChunkPos.SHIFT; y <= box.maxY() >> ChunkPos.SHIFT; y++) {
            for (int x = box.minX() >> ChunkPos.SHIFT; x <= box.maxX() >> ChunkPos.SHIFT; x++) {
                positions.add(new ChunkPos(x, y, z));
            }
        }
        positions.removeIf(pos -> chunk(pos).isEmpty());
        return positions;
    }
}
