package dev.terrace.server.internal.disclosure;

import dev.terrace.server.internal.chunk.ChunkOutline;
import dev.terrace.server.internal.chunk.ChunkVersion;
import dev.terrace.server.internal.chunk.PlayerLayers;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.internal.CellMask;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cells of the levels below a player that lie around an opening: a cell of their level over which every
 * boundary is open up to the player's level. The answer depends on that level alone, so all players on it share one version of each chunk.
 */
final class OpeningFinder {
    /** How far around an opening cells show for each level of depth, since the isometric view looks down at a slant. */
    private static final int MARGIN_CELLS_PER_LEVEL = 2;

    /** A chunk and its neighbours make a square of this side. */
    private static final int SIDE_CHUNKS = 3;

    private final RunningMap map;
    /** For each chunk that an answer was based on, the cells of its closed doors at the time. */
    private final Long2ObjectOpenHashMap<List<CellBox>> doors = new Long2ObjectOpenHashMap<>();

    private long objectsVersion;

    OpeningFinder(RunningMap map) {
        this.map = map;
    }

    /**
     * The cells of a chunk that show from a higher level, or null while chunks that decide this are being loaded. The
     * margin grows with the depth, so a cell must show from the levels on the way too. Otherwise a player could uncover
     * more of a cellar by flying higher over its stairs.
     */
    @Nullable
    CellMask shownFrom(int eyeZ, long key) {
        ChunkPos pos = ChunkPos.fromKey(key);
        CellMask[] columns = new CellMask[SIDE_CHUNKS * SIDE_CHUNKS];
        Arrays.fill(columns, CellMask.ALL);
        boolean loaded = true;
        CellMask shown = CellMask.ALL;
        // All are asked for at once. How many ticks they take to come must not depend on which are in memory.
        for (int z = pos.z(); z <= eyeZ; z++) {
            for (int i = 0; i < columns.length; i++) {
                CellMask closed = closedIn(pos.x() + i % SIDE_CHUNKS - 1, pos.y() + i / SIDE_CHUNKS - 1, z, pos.z());
                loaded &= closed != null;
                columns[i] = closed == null ? columns[i] : columns[i].without(closed);
            }
            if (loaded && z >= Math.min(eyeZ, pos.z() + SimLimits.MAX_DEPTH_LEVELS)) {
                shown = shown.within(around(columns, MARGIN_CELLS_PER_LEVEL * (z - pos.z())));
            }
        }
        return loaded ? shown : null;
    }

    /** Gives the chunks below the player in which other cells may show after this tick's edits and doors. */
    void forEachChanged(int eyeZ, ChunkScope scope, LongConsumer action) {
        if (doors.isEmpty()) {
            return;
        }
        map.running().changedChunks().forEach((long key) -> forEachUnder(key, eyeZ, scope, action));
        if (objectsVersion != map.simulation().objectsVersion()) {
            objectsVersion = map.simulation().objectsVersion();
            for (long key : doors.keySet().toLongArray()) {
                List<CellBox> closed = closedDoorsIn(key);
                if (!closed.equals(doors.put(key, closed))) {
                    forEachUnder(key, eyeZ, scope, action);
                }
            }
        }
    }

    /** Forgets the chunks that no longer bear on anything in the scope. */
    void rescope(ChunkScope scope) {
        doors.keySet().removeIf((long key) -> !scope.isWithin(key, ChunkScope.MARGIN + 1));
    }

    private void forEachUnder(long key, int eyeZ, ChunkScope scope, LongConsumer action) {
        ChunkPos pos = ChunkPos.fromKey(key);
        if (pos.z() <= eyeZ && doors.containsKey(key)) {
            new ChunkScope(
                            pos.x(),
                            pos.y(),
                            1,
                            scope.lowestLevel() - ChunkScope.MARGIN,
                            Math.min(pos.z(), eyeZ - 1),
                            false)
                    .forEachChunk(map.definition(), 1, action);
        }
    }

    /** The columns that one level of a chunk shuts off, or null while it is being loaded. */
    private @Nullable CellMask closedIn(int chunkX, int chunkY, int z, int bottomZ) {
        if (Math.min(chunkX, chunkY) < ChunkPos.MIN || Math.max(chunkX, chunkY) > ChunkPos.MAX) {
            return CellMask.ALL;
        }
        if (z > bottomZ) {
            return closedBoundariesOf(new ChunkPos(chunkX, chunkY, z));
        }
        ChunkOutline bottom = outlineOf(ChunkPos.key(chunkX, chunkY, z));
        return bottom == null ? null : CellMask.ALL.without(bottom.inside());
    }

    /** The cells of the middle one of 3 x 3 chunks that lie within a margin of their open columns. */
    private static CellMask around(CellMask[] columns, int margin) {
        // Each row spans the chunk and the margin on both sides, which at the greatest depth just fills a long.
        long[] open = new long[ChunkPos.SIDE_CELLS + 2 * margin];
        for (int i = 0; i < columns.length; i++) {
            int left = (i % SIDE_CHUNKS - 1) * ChunkPos.SIDE_CELLS + margin;
            paste(columns[i], left, (i / SIDE_CHUNKS - 1) * ChunkPos.SIDE_CELLS + margin, open);
        }
        return widened(open, margin);
    }

    private @Nullable CellMask closedBoundariesOf(ChunkPos pos) {
        ChunkOutline outline = outlineOf(pos.key());
        if (outline == null) {
            return null;
        }
        if (map.chunks().isDamaged(pos.key())) {
            return CellMask.ALL;
        }
        return CellMask.ofRows(row -> {
            int closed = outline.closedBoundaries().row(row);
            for (CellBox door : doors.get(pos.key())) {
                closed |= bitsOf(door, pos.x(), pos.minCellY() + row);
            }
            return closed;
        });
    }

    private @Nullable ChunkOutline outlineOf(long key) {
        if (!doors.containsKey(key)) {
            doors.put(key, closedDoorsIn(key));
        }
        Level level = map.definition().level(ChunkPos.zOf(key));
        ChunkVersion version = map.chunks().get(key);
        return level == null || version == null
                ? null
                : version.outline(new PlayerLayers(level, map.definition().tiles()));
    }

    private List<CellBox> closedDoorsIn(long key) {
        return map.simulation().objectsIn(key).stream()
                .filter(object -> object.visible() && object.role() instanceof Role.Door door && !door.open())
                .map(door -> door.placement().cells())
                .toList();
    }

    /** The cells of a box that lie in one row of a chunk. */
    private static int bitsOf(CellBox box, int chunkX, int y) {
        int first = Math.max(0, box.minX() - (chunkX << ChunkPos.SHIFT));
        int last = Math.min(ChunkPos.SIDE_CELLS - 1, box.maxX() - (chunkX << ChunkPos.SHIFT));
        return y < box.minY() || y > box.maxY() || first > last ? 0 : (int) ((1L << (last + 1)) - (1L << first));
    }

    private static void paste(CellMask mask, int left, int top, long[] rows) {
        for (int row = Math.max(0, -top); row < Math.min(ChunkPos.SIDE_CELLS, rows.length - top); row++) {
            long bits = Integer.toUnsignedLong(mask.row(row));
            rows[top + row] |= left < 0 ? bits >>> -left : bits << left;
        }
    }

    private static CellMask widened(long[] open, int margin) {
        return CellMask.ofRows(row -> {
            long near = 0;
            for (int i = 0; i <= 2 * margin; i++) {
                near |= open[row + i];
            }
            int bits = 0;
            for (int i = 0; i <= 2 * margin; i++) {
                bits |= (int) (near >>> i);
            }
            return bits;
        });
    }
}
