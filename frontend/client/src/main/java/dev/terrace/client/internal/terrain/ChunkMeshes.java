package dev.terrace.client.internal.terrain;

import static java.util.Objects.requireNonNull;

import dev.terrace.client.internal.net.MemoryBudget;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps a mesh of each chunk near the camera up to date. Frame thread only. */
public final class ChunkMeshes<M> {
    /** One chunk's mesh. */
    public static final class Entry<M> {
        private final ChunkSlot slot;
        private @Nullable M mesh;
        private boolean dirty = true;
        private boolean busy;
        private boolean removed;

        private Entry(ChunkSlot slot) {
            this.slot = slot;
        }

        public ChunkPos pos() {
            return slot.pos();
        }

        /** The latest that is finished, or null before the first. */
        public @Nullable M mesh() {
            return mesh;
        }

        /** The painter calls this once it has put the present mesh on the GPU. */
        public void markUploaded() {
            if (slot.meshState == ChunkState.MESHED) {
                slot.meshState = ChunkState.UPLOADED;
            }
        }
    }

    private final Long2ObjectOpenHashMap<Entry<M>> byKey = new Long2ObjectOpenHashMap<>();
    private final ChunkMesher<M> mesher;
    private final ChunkPipeline chunks;
    private final KnownDefinitions definitions;
    private final NearestFirstExecutor workers;
    private final MemoryBudget.Account account;
    private long version;

    ChunkMeshes(
            ChunkMesher<M> mesher,
            ChunkPipeline chunks,
            KnownDefinitions definitions,
            NearestFirstExecutor workers,
            MemoryBudget.Account account) {
        this.account = account;
        this.mesher = mesher;
        this.chunks = chunks;
        this.definitions = definitions;
        this.workers = workers;
    }

    public @Nullable Entry<M> get(long key) {
        return byKey.get(key);
    }

    /** Grows whenever a mesh is added, replaced or freed. */
    public long version() {
        return version;
    }

    void add(ChunkSlot slot) {
        if (slot.shown != null) {
            markDirty(byKey.computeIfAbsent(slot.pos().key(), key -> new Entry<M>(slot)));
        }
    }

    void changed(ChunkSlot slot, @Nullable KnownChunk before, KnownChunk after) {
        add(slot);
        for (ChunkMesher.Side side : ChunkMesher.Side.values()) {
            Entry<M> neighbour = byKey.get(side.keyFrom(slot.pos(), -1));
            if (neighbour != null && mesher.isAffected(side, before, after)) {
                markDirty(neighbour);
            }
        }
    }

    void remove(ChunkSlot slot) {
        Entry<M> entry = byKey.remove(slot.pos().key());
        if (entry != null) {
            entry.removed = true;
            replace(entry, null);
        }
    }

    void schedule() {
        byKey.values().forEach(this::schedule);
    }

    private void markDirty(Entry<M> entry) {
        entry.dirty = true;
        entry.slot.meshState = ChunkState.UNPACKED;
        schedule(entry);
    }

    private void schedule(Entry<M> entry) {
        long key = entry.pos().key();
        if (!entry.dirty || entry.busy || entry.removed || !workers.viewpoint().isNear(key)) {
            return;
        }
        entry.dirty = false;
        entry.busy = true;
        ChunkMesher.Input input = inputFor(entry.slot);
        workers.submit(
                key,
                () -> {
                    M mesh = mesher.mesh(input);
                    account.spend(mesher.heapBytes(mesh));
                    return () -> finish(entry, mesh);
                },
                () -> {
                    entry.busy = false;
                    entry.dirty = true;
                    schedule(entry);
                });
    }

    private void finish(Entry<M> entry, M mesh) {
        entry.busy = false;
        if (entry.removed) {
            free(mesh);
            return;
        }
        replace(entry, mesh);
        entry.slot.meshState = entry.dirty ? ChunkState.UNPACKED : ChunkState.MESHED;
        schedule(entry);
    }

    private void replace(Entry<M> entry, @Nullable M mesh) {
        if (entry.mesh != null) {
            free(entry.mesh);
        }
        entry.mesh = mesh;
        version++;
    }

    private void free(M mesh) {
        account.refund(mesher.heapBytes(mesh));
        mesher.free(mesh);
    }

    private ChunkMesher.Input inputFor(ChunkSlot slot) {
        Map<ChunkMesher.Side, KnownChunk> neighbours = new EnumMap<>(ChunkMesher.Side.class);
        for (ChunkMesher.Side side : ChunkMesher.Side.values()) {
            KnownChunk neighbour = chunks.content(side.keyFrom(slot.pos(), 1));
            if (neighbour != null) {
                neighbours.put(side, neighbour);
            }
        }
        Level level = requireNonNull(definitions.level(slot.pos().z()));
        return new ChunkMesher.Input(slot.pos(), requireNonNull(slot.shown), level, definitions, neighbours);
    }
}
