package dev.terrace.generate.internal;

import dev.terrace.art.internal.BuiltInArt;
import dev.terrace.generate.internal.island.IslandDimensions;
import dev.terrace.generate.internal.island.IslandGenerator;
import dev.terrace.generate.internal.island.IslandSpec;
import dev.terrace.generate.internal.island.Size;
import dev.terrace.generate.internal.random.Noise;
import dev.terrace.generate.internal.random.RandomSequence;
import dev.terrace.generate.internal.scenery.Houses;
import dev.terrace.generate.internal.scenery.IslandChunks;
import dev.terrace.generate.internal.scenery.OutdoorLevels;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkGenerator;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Generation;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import java.util.List;

/**
 * An endless sea, divided into squares that each hold at most one island with its shallows. A chunk therefore depends
 * on one island only. Islands are not cached, because making one again is quicker than sharing it between threads.
 *
 * <p>This is version 1, and its output must never change, since worlds do not store generated chunks. The same holds
 * for the island generator and the scenery that it uses.
 */
public final class Archipelago implements ChunkGenerator {
    public static final String NAME = "archipelago";
    public static final int VERSION = 1;

    /** The square around the origin, which is left as open sea for a map's own land. */
    public static final CellBox HOME = new CellBox(-64, -64, 63, 63);

    private static final int SQUARE_CELLS = 128;
    private static final int SQUARE_CHUNKS = SQUARE_CELLS / ChunkPos.SIDE_CELLS;

    private static final double SHARE_WITH_LAND = 0.85;

    private final long seed;
    private final Noise noise;
    private final Houses houses;

    public Archipelago(long seed) {
        this.seed = seed;
        noise = new Noise(seed).split(NAME);
        houses = new Houses(BuiltInArt.load());
    }

    public Generation generation() {
        return new Generation(NAME, VERSION, seed);
    }

    /** Writes a map that stores no chunk, whose players start on the island east of the origin. */
    public void write(String name, MapSink sink) {
        BuiltInArt art = BuiltInArt.load();
        art.images().values().forEach(sink::putAsset);
        MapDefinition map = OutdoorLevels.map(name, new Extent.Unbounded(), art, landingIn(1, 0));
        sink.finish(map.withGeneration(generation()), List.of());
    }

    /** A free cell in the town of one of the eight squares around the home square, which all have an island. */
    public CellPos landingIn(int squareX, int squareY) {
        return island(squareX, squareY)
                .spawn()
                .plus(HOME.minX() + squareX * SQUARE_CELLS, HOME.minY() + squareY * SQUARE_CELLS, 0);
    }

    @Override
    public Chunk generate(ChunkPos pos) {
        int x = pos.x() + SQUARE_CHUNKS / 2;
        int y = pos.y() + SQUARE_CHUNKS / 2;
        int squareX = Math.floorDiv(x, SQUARE_CHUNKS);
        int squareY = Math.floorDiv(y, SQUARE_CHUNKS);
        if (pos.z() < 0 || pos.z() > IslandChunks.TOP_Z || !hasIsland(squareX, squareY)) {
            return IslandChunks.openSea(pos.z());
        }
        return island(squareX, squareY)
                .generate(new ChunkPos(Math.floorMod(x, SQUARE_CHUNKS), Math.floorMod(y, SQUARE_CHUNKS), pos.z()));
    }

    private boolean hasIsland(int squareX, int squareY) {
        int ring = Math.max(Math.abs(squareX), Math.abs(squareY));
        return ring == 1 || (ring > 1 && noise.at(squareX, squareY) < SHARE_WITH_LAND);
    }

    private IslandChunks island(int squareX, int squareY) {
        long islandSeed = noise.bits(squareX, squareY);
        RandomSequence random = new RandomSequence(islandSeed);
        int length = random.from(44, 112);
        Size city = new Size(random.from(length / 6, length / 3), random.from(length / 6, length / 4));
        IslandDimensions dimensions = new IslandDimensions(new Size(SQUARE_CELLS, SQUARE_CELLS), city, length, 4);
        return new IslandChunks(IslandGenerator.generate(IslandSpec.of(islandSeed, dimensions)), houses);
    }
}
