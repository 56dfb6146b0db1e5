package dev.terrace.sim.internal.cells;

import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.LongConsumer;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Holds the chunks that have been loaded. A cell of any other chunk reads as {@link CellFlagSource#UNKNOWN}, and never
 * as empty.
 */
public final class LoadedCells implements CellFlagSource {
    private final LevelStack levels;
    private final MapObjects objects;
    private final Long2ObjectOpenHashMap<LoadedChunk> chunks = new Long2ObjectOpenHashMap<>();
    private final int[] emptyRows = new int[ChunkPos.SIDE_CELLS];
    private final int[] fullRows = IntStream.of(emptyRows).map(row -> ~row).toArray();
    private final LongSet changedChunks = new LongOpenHashSet();
    private long version;
    private int chunksWithEdges;

    // The last chunk that was looked up is remembered, because neighbouring cells are usually read one after another.
    private int recentX;
    private int recentY;
    private int recentZ;
    private @Nullable LoadedChunk recent;
    private boolean usedByOneThread;

    public LoadedCells(LevelStack levels, MapObjects objects) {
        this.levels = levels;
        this.objects = objects;
    }

    /** While that is not so, reading a cell changes nothing, and is a little slower. */
    public void setUsedByOneThread(boolean usedByOneThread) {
        this.usedByOneThread = usedByOneThread;
    }

    @Override
    public int flags(int x, int y, int z) {
        LoadedChunk chunk = chunk(x >> ChunkPos.SHIFT, y >> ChunkPos.SHIFT, z);
        return chunk != null ? chunk.flags(ChunkPos.cellIndex(x, y)) : isMissing(x, y, z) ? UNKNOWN : 0;
    }

    /** Whether a cell lies in a chunk that could be loaded, but is not. */
    public boolean isMissing(int x, int y, int z) {
        int chunkX = x >> ChunkPos.SHIFT;
        int chunkY = y >> ChunkPos.SHIFT;
        return isInRange(chunkX, chunkY) && levels.exists(z) && chunk(chunkX, chunkY, z) == null;
    }

    /** The opaque cells, among which are all that are not loaded. */
    public ChunkBitRows opaque() {
        return new ChunkBitRows((chunkX, chunkY, z) -> {
            LoadedChunk chunk = find(chunkX, chunkY, z);
            return chunk == null ? fullRows : chunk.opaqueRows;
        });
    }

    /** The cells under which the boundary is closed, among which are all that are not loaded. */
    public ChunkBitRows closed() {
        return new ChunkBitRows((chunkX, chunkY, z) -> {
            LoadedChunk chunk = find(chunkX, chunkY, z);
            return chunk == null ? fullRows : chunk.closedRows;
        });
    }

    public ChunkBitRows loaded() {
        return new ChunkBitRows((chunkX, chunkY, z) -> find(chunkX, chunkY, z) == null ? emptyRows : fullRows);
    }

    /** Whether any loaded cell has a closed side. Most maps have none, and their path searches then skip that test. */
    public boolean hasEdges() {
        return chunksWithEdges > 0;
    }

    public boolean isLoaded(long key) {
        return chunks.containsKey(key);
    }

    /** The light sources among a chunk's tiles and objects. */
    public List<LightSource> lightsIn(long key) {
        LoadedChunk chunk = chunks.get(key);
        return chunk == null ? List.of() : chunk.lights;
    }

    /** Stores a chunk, or a new version of it. */
    public void put(long key, ChunkTraits traits) {
        LoadedChunk chunk = new LoadedChunk(key, traits, objects.in(key));
        LoadedChunk old = chunks.put(key, chunk);
        changedChunks.add(key);
        chunksWithEdges += countEdged(chunk) - countEdged(old);
        recent = null;
        version++;
        chunk.opacityVersion = version;
        chunk.opticsVersion = version;
        if (old != null && Arrays.equals(old.opaqueRows, chunk.opaqueRows)) {
            chunk.opacityVersion = old.opacityVersion;
            if (Arrays.equals(old.closedRows, chunk.closedRows) && old.lights.equals(chunk.lights)) {
                chunk.opticsVersion = old.opticsVersion;
            }
        }
    }

    public void remove(long key) {
        changedChunks.add(key);
        chunksWithEdges -= countEdged(chunks.remove(key));
        recent = null;
    }

    /** Takes in an object that was added or removed. A closed door or a light has the chunks under it rebuilt. */
    public void refresh(IndexedObject indexed) {
        if (indexed.object().role() instanceof Role.Portal) {
            forEachLoaded(indexed.cells(), indexed.z(), (key, chunk) -> changedChunks.add((long) key));
        }
        if (!indexed.isClosedDoor() && !(indexed.object().role() instanceof Role.Light)) {
            return;
        }
        forEachLoaded(indexed.cells(), indexed.z(), (key, chunk) -> put(key, chunk.traits));
    }

    /** Records that walls changed in some cells, so that cached sight and light there are worked out again. */
    public void noteWallsChanged(CellBox cells, int z) {
        version++;
        forEachLoaded(cells, z, (key, chunk) -> {
            chunk.opticsVersion = version;
            changedChunks.add((long) key);
        });
    }

    /** Gives the key of each chunk that has come or gone since the last call, or whose cells, walls or portals have changed. */
    public void takeChangedChunks(LongConsumer visitor) {
        if (!changedChunks.isEmpty()) {
            changedChunks.forEach(visitor);
            changedChunks.clear();
        }
    }

    /** Visits every loaded chunk that holds any of the cells. For a huge box it visits all loaded chunks. */
    private void forEachLoaded(CellBox cells, int z, BiConsumer<Long, LoadedChunk> visitor) {
        ChunkRange range = ChunkRange.around(cells, 0, z, z);
        LongConsumer visit = key -> {
            LoadedChunk chunk = chunks.get(key);
            if (chunk != null) {
                visitor.accept(key, chunk);
            }
        };
        if (range.chunksPerLevel() <= chunks.size()) {
            range.forEachKey(visit);
        } else {
            LongStream.of(chunks.keySet().toLongArray()).sorted().forEach(visit);
        }
    }

    /** A counter that grows whenever a chunk arrives or changes. */
    public long version() {
        return version;
    }

    /** The {@link #version} at which opacity last changed in a range. */
    public long opacityVersion(ChunkRange range) {
        return latest(range, chunk -> chunk.opacityVersion);
    }

    /** The {@link #version} at which opacity, a boundary or a light last changed in a range. */
    public long opticsVersion(ChunkRange range) {
        return latest(range, chunk -> chunk.opticsVersion);
    }

    private long latest(ChunkRange range, ToLongFunction<LoadedChunk> versionOf) {
        long[] latest = {0};
        range.forEachKey(key -> {
            LoadedChunk chunk = chunks.get(key);
            if (chunk != null) {
                latest[0] = Math.max(latest[0], versionOf.applyAsLong(chunk));
            }
        });
        return latest[0];
    }

    private @Nullable LoadedChunk chunk(int chunkX, int chunkY, int z) {
        if (!usedByOneThread) {
            return find(chunkX, chunkY, z);
        }
        if (recent == null || chunkX != recentX || chunkY != recentY || z != recentZ) {
            recent = find(chunkX, chunkY, z);
            recentX = chunkX;
            recentY = chunkY;
            recentZ = z;
        }
        return recent;
    }

    private @Nullable LoadedChunk find(int chunkX, int chunkY, int z) {
        return isInRange(chunkX, chunkY) ? chunks.get(ChunkPos.key(chunkX, chunkY, z)) : null;
    }

    private static int countEdged(@Nullable LoadedChunk chunk) {
        return chunk != null && chunk.hasEdges ? 1 : 0;
    }

    private static boolean isInRange(int chunkX, int chunkY) {
        return Math.min(chunkX, chunkY) >= ChunkPos.MIN && Math.max(chunkX, chunkY) <= ChunkPos.MAX;
    }
}
