package dev.terrace.generate.internal.scenery;

import dev.terrace.generate.internal.island.Island;
import dev.terrace.world.chunk.CellChange;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkGenerator;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import java.util.List;

/** The tiles of an island and the open sea around it, in the island's own coordinates. */
public final class IslandChunks implements ChunkGenerator {
    /** The highest level that holds tiles. */
    public static final int TOP_Z = Houses.ROOF_Z;

    private final Countryside countryside;
    private final Town town;

    public IslandChunks(Island island, Houses houses) {
        countryside = new Countryside(island);
        town = new Town(island, countryside, houses);
    }

    public CellPos spawn() {
        return town.spawn();
    }

    /** The chunk of level {@code z} that is far from any land. */
    public static Chunk openSea(int z) {
        return z == 0 ? LandPainter.OPEN_SEA : Chunk.EMPTY;
    }

    @Override
    public Chunk generate(ChunkPos pos) {
        if (!countryside.reaches(pos)) {
            return openSea(pos.z());
        }
        Chunk land = pos.z() == 0 ? LandPainter.paint(town, pos) : Chunk.EMPTY;
        List<CellChange> houses = town.housesIn(pos);
        return houses.isEmpty() ? land : land.with(houses);
    }
}
