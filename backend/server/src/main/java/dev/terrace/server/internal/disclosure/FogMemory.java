package dev.terrace.server.internal.disclosure;

import static java.util.Objects.requireNonNull;

import dev.terrace.server.internal.chunk.CellMask;
import dev.terrace.server.internal.chunk.ChunkVersion;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.sight.SeenCells;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * What one player knows of the levels of one map that have fog. Under {@code sight} it is saved with the player, and
 * under {@code radius} it lasts while the player is near.
 */
final class FogMemory {
    private static final Logger LOG = LoggerFactory.getLogger(FogMemory.class);

    private final RunningMap map;
    private final SimActor self;

    private final Openings openings;
    private final LongConsumer whenChanged;
    private final Long2ObjectOpenHashMap<MaskedChunk> parts = new Long2ObjectOpenHashMap<>();
    private final LongSet loading = new LongOpenHashSet();
    private final LongSet failed = new LongOpenHashSet();
    private final LongSet unsaved = new LongOpenHashSet();
    private final int[] wholeRows = new int[ChunkPos.SIDE_CELLS];
    private final int[] floorOnlyRows = new int[ChunkPos.SIDE_CELLS];
    private @Nullable SeenCells lastSeen;
    private @Nullable CellPos lastPosition;
    private boolean unfinished;

    FogMemory(RunningMap map, SimActor self, Openings openings, LongConsumer whenChanged) {
        this.openings = openings;
        this.map = map;
        this.self = self;

        this.whenChanged = whenChanged;
    }

    /** What the player knows of a chunk, or null while that is being loaded. */
    @Nullable
    ChunkVersion get(long key) {
        MaskedChunk part = partAt(key);
        return part == null ? null : part.version();
    }

    /** Whether the player has seen any cell of a chunk, now or on an earlier visit. */
    boolean hasSeen(long key) {
        MaskedChunk part = parts.get(key);
        return part != null && part.isSeen();
    }

    /** Whether the player remembers any tile in a cell of a chunk. */
    boolean hasTile(long key, int cell) {
        MaskedChunk part = parts.get(key);
        return part != null
                && part.version().chunk().layers().stream()
                        .anyMatch(layer -> !layer.get(cell).isEmpty());
    }

    /** Makes the next look a full one, even if the player has not moved. */
    void lookAgain() {
        lastPosition = null;
    }

    /** Takes in what the player sees now. It does next to nothing if neither the player nor the map changed. */
    void look(ChunkScope scope) {
        boolean hasFog = false;
        boolean hasSight = false;
        for (int z = scope.lowestLevel(); z <= scope.highestLevel(); z++) {
            hasFog |= fogOf(z) != Fog.OPEN;
            hasSight |= fogOf(z) == Fog.SIGHT;
        }
        if (!hasFog || scope.seesAll()) {
            unfinished = false;
            return;
        }
        SeenCells seen = hasSight ? map.simulation().seenCells(self) : null;
        if (unfinished || seen != lastSeen || !self.position().equals(lastPosition) || isEditedNear(scope)) {
            lastSeen = seen;
            lastPosition = self.position();
            unfinished = false;
            // The view radius and the scope circle both reach less than a chunk.
            scope.forEachChunk(map.definition(), 1, this::lookAt);
        }
    }

    void rescope(ChunkScope scope) {
        lastPosition = null;
        save();
        // A copy that was gathered under another kind of fog must go, or it would be saved over what the player
        // remembers.
        parts.long2ObjectEntrySet()
                .removeIf(part -> !scope.nearlyContains(part.getLongKey())
                        || part.getValue().fog() != fogOf(ChunkPos.zOf(part.getLongKey())));
    }

    boolean isIdle() {
        return !unfinished;
    }

    /** Hands the changed copies to the saver, and asks again for those that could not be read. */
    void save() {
        failed.forEach((long key) -> load(ChunkPos.fromKey(key)));
        failed.clear();
        unsaved.forEach((long key) -> {
            ChunkVersion version = parts.get(key).version();
            map.storage().write(stored -> new Write.Memory(self.name(), stored, version.pos(), version.packed()));
        });
        unsaved.clear();
    }

    private boolean isEditedNear(ChunkScope scope) {
        return !map.changedChunks().isEmpty()
                && map.changedChunks().longStream().anyMatch(scope::contains);
    }

    private void lookAt(long key) {
        ChunkPos pos = ChunkPos.fromKey(key);
        Fog fog = fogOf(pos.z());
        if (fog == Fog.OPEN || !fillMasks(pos, fog)) {
            return;
        }
        MaskedChunk part = partAt(key);
        ChunkVersion real = map.chunks().get(key);
        CellMask shown = fog == Fog.RADIUS && pos.z() < self.z() ? openings.shownFrom(self.z(), key) : CellMask.ALL;
        if (part == null || real == null || shown == null) {
            unfinished = true;
            return;
        }
        Arrays.setAll(wholeRows, row -> wholeRows[row] & shown.row(row));
        Level level = requireNonNull(map.definition().level(pos.z()));
        if (part.see(real, wholeRows, floorOnlyRows, level, map.definition().tiles())) {
            whenChanged.accept(key);
            if (fog == Fog.SIGHT) {
                unsaved.add(key);
            }
        }
    }

    /** Returns whether any cell of the chunk shows. */
    private boolean fillMasks(ChunkPos pos, Fog fog) {
        int any = 0;
        for (int row = 0; row < ChunkPos.SIDE_CELLS; row++) {
            int y = pos.minCellY() + row;
            if (fog == Fog.SIGHT) {
                wholeRows[row] = requireNonNull(lastSeen).wholeRow(pos.x(), y, pos.z());
                floorOnlyRows[row] = lastSeen.floorOnlyRow(pos.x(), y, pos.z());
            } else {
                wholeRows[row] = circleRow(pos.minCellX() - self.x(), y - self.y());
                floorOnlyRows[row] = 0;
            }
            any |= wholeRows[row] | floorOnlyRows[row];
        }
        return any != 0;
    }

    private static int circleRow(int firstDx, int dy) {
        int row = 0;
        for (int i = 0; i < ChunkPos.SIDE_CELLS; i++) {
            int dx = firstDx + i;
            if ((dx * dx + dy * dy) * Point.UNITS_PER_CELL * Point.UNITS_PER_CELL
                    <= WallScope.RADIUS_UNITS * WallScope.RADIUS_UNITS) {
                row |= 1 << i;
            }
        }
        return row;
    }

    private Fog fogOf(int z) {
        Level level = map.definition().level(z);
        return level == null ? Fog.OPEN : level.policy().fog();
    }

    private @Nullable MaskedChunk partAt(long key) {
        if (!parts.containsKey(key)) {
            ChunkPos pos = ChunkPos.fromKey(key);
            if (fogOf(pos.z()) != Fog.SIGHT) {
                parts.put(key, new MaskedChunk(ChunkVersion.of(pos, null), Fog.RADIUS));
            } else if (loading.add(key)) {
                load(pos);
            }
        }
        return parts.get(key);
    }

    // Starting afresh after a failed read would overwrite all that the player has explored.
    private void load(ChunkPos pos) {
        map.storage().loadMemory(self.name(), pos, stored -> unpack(pos, stored), this::arrive, failure -> {
            if (failed.isEmpty()) {
                LOG.error("What {} has explored cannot be read yet: {}", self.name(), failure.getMessage());
            }
            failed.add(pos.key());
        });
    }

    private ChunkVersion unpack(ChunkPos pos, @Nullable PackedChunk stored) {
        try {
            return ChunkVersion.of(pos, stored);
        } catch (TerraceException damage) {
            LOG.warn("{} must explore chunk {} again: {}", self.name(), pos, damage.getMessage());
            return ChunkVersion.of(pos, null);
        }
    }

    private void arrive(ChunkVersion remembered) {
        long key = remembered.pos().key();
        loading.remove(key);
        if (fogOf(remembered.pos().z()) == Fog.SIGHT) {
            parts.putIfAbsent(key, new MaskedChunk(remembered, Fog.SIGHT));
        }
    }
}
