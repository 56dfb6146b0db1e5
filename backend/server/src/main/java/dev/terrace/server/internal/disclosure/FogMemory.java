package dev.terrace.server.internal.disclosure;

import static java.util.Objects.requireNonNull;

import dev.terrace.server.internal.chunk.ChunkVersion;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.sight.SeenCells;
import dev.terrace.store.internal.PackedMemory;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.CellMask;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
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
    private final OpeningFinder openings;
    private final LongConsumer whenChanged;
    private final Long2ObjectOpenHashMap<ChunkMemory> parts = new Long2ObjectOpenHashMap<>();
    private final LongSet loading = new LongOpenHashSet(0);
    private final LongSet failed = new LongOpenHashSet(0);

    /** They are few, as the player sees at most 9 chunks of a level at once. */
    private final List<ChunkMemory> unsaved = new ArrayList<>();

    private boolean hasFog;
    private boolean hasSight;
    private @Nullable SeenCells lastSeen;
    private @Nullable CellPos lastPosition;
    private boolean unfinished;

    FogMemory(RunningMap map, SimActor self, OpeningFinder openings, LongConsumer whenChanged) {
        this.map = map;
        this.self = self;
        this.openings = openings;
        this.whenChanged = whenChanged;
    }

    /** What the player knows of a chunk, or null while that is being loaded. */
    @Nullable
    ChunkMemory get(long key) {
        ChunkMemory part = parts.get(key);
        if (part != null) {
            return part;
        }
        ChunkPos pos = ChunkPos.fromKey(key);
        if (fogOf(pos.z()) != Fog.SIGHT) {
            parts.put(key, new ChunkMemory(pos, Fog.RADIUS, null));
        } else if (loading.add(key)) {
            load(pos);
        }
        return parts.get(key);
    }

    /** Whether the player remembers any tile in a cell of a chunk. */
    boolean hasTile(long key, int cell) {
        ChunkMemory part = parts.get(key);
        return part != null && part.tiles().hasTile(cell);
    }

    /** Makes the next look a full one, even if the player has not moved. */
    void lookAgain() {
        lastPosition = null;
    }

    /** Takes in what the player sees now. It does next to nothing if neither the player nor the map changed. */
    void look(ChunkScope scope) {
        if (!hasFog) {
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

    /** Call it when the scope or the map's definition has changed. */
    void rescope(ChunkScope scope) {
        lastPosition = null;
        hasFog = false;
        hasSight = false;
        for (int z = scope.lowestLevel(); z <= scope.highestLevel() && !scope.seesAll(); z++) {
            hasFog |= fogOf(z) != Fog.OPEN;
            hasSight |= fogOf(z) == Fog.SIGHT;
        }
        // What was gathered under another kind of fog must go, or it would be saved over what the player remembers.
        parts.values().removeIf(part -> {
            boolean goes = !scope.nearlyContains(part.pos().key())
                    || part.fog() != fogOf(part.pos().z());
            if (goes && unsaved.remove(part)) {
                write(part);
            }
            return goes;
        });
    }

    boolean isIdle() {
        return !unfinished;
    }

    /** Hands what has changed to the saver, and asks again for what could not be read. */
    void save() {
        if (!failed.isEmpty()) {
            failed.forEach((long key) -> load(ChunkPos.fromKey(key)));
            failed.clear();
        }
        unsaved.forEach(this::write);
        unsaved.clear();
    }

    private void write(ChunkMemory part) {
        map.storage().write(stored -> new Write.Memory(self.name(), stored, part.pos(), part.packed()));
    }

    private boolean isEditedNear(ChunkScope scope) {
        return !map.running().changedChunks().isEmpty()
                && map.running().changedChunks().longStream().anyMatch(scope::contains);
    }

    private void lookAt(long key) {
        int x = ChunkPos.xOf(key);
        int y = ChunkPos.yOf(key);
        Level level = requireNonNull(map.definition().level(ChunkPos.zOf(key)));
        if (level.policy().fog() == Fog.SIGHT) {
            SeenCells seen = requireNonNull(lastSeen);
            see(key, level, seen.wholeIn(x, y, level.z()), seen.floorOnlyIn(x, y, level.z()));
        } else if (level.policy().fog() == Fog.RADIUS) {
            see(key, level, FogCircle.cellsIn(x, y, self.x(), self.y()), CellMask.NONE);
        }
    }

    private void see(long key, Level level, CellMask whole, CellMask floorsOnly) {
        if (whole.isEmpty() && floorsOnly.isEmpty()) {
            return;
        }
        ChunkMemory part = get(key);
        ChunkVersion real = map.chunks().get(key);
        CellMask shown = whole;
        if (level.policy().fog() == Fog.RADIUS && level.z() < self.z()) {
            CellMask aroundOpenings = openings.shownFrom(self.z(), key);
            shown = aroundOpenings == null ? null : whole.within(aroundOpenings);
        }
        if (part == null || real == null || shown == null) {
            unfinished = true;
        } else if (part.see(real, shown, floorsOnly, level, map.definition().tiles())) {
            whenChanged.accept(key);
            if (part.fog() == Fog.SIGHT && !unsaved.contains(part)) {
                unsaved.add(part);
            }
        }
    }

    private Fog fogOf(int z) {
        Level level = map.definition().level(z);
        return level == null ? Fog.OPEN : level.policy().fog();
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

    private ChunkMemory unpack(ChunkPos pos, @Nullable PackedMemory stored) {
        try {
            return new ChunkMemory(pos, Fog.SIGHT, stored);
        } catch (TerraceException damage) {
            LOG.warn("{} must explore chunk {} again: {}", self.name(), pos, damage.getMessage());
            return new ChunkMemory(pos, Fog.SIGHT, null);
        }
    }

    private void arrive(ChunkMemory remembered) {
        long key = remembered.pos().key();
        loading.remove(key);
        if (fogOf(remembered.pos().z()) == Fog.SIGHT) {
            parts.putIfAbsent(key, remembered);
        }
    }
}
