package dev.terrace.client.internal.terrain;

import static java.util.Objects.requireNonNull;

import dev.terrace.client.internal.cache.ContentCache;
import dev.terrace.client.internal.net.ClientLimits;
import dev.terrace.client.internal.net.MemoryBudget;
import dev.terrace.client.internal.net.Outbox;
import dev.terrace.client.internal.net.TrafficTotals;
import dev.terrace.client.internal.terrain.ChunkSlot.Base;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.CellChange;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Takes chunks from the server's offer to their unpacked form, and evicts them. A chunk has one job at a time, which
 * takes in all that has arrived for it. Frame thread only.
 */
public final class ChunkPipeline {
    private final Long2ObjectOpenHashMap<ChunkSlot> byKey = new Long2ObjectOpenHashMap<>();
    private final List<ChunkSlot> slots = new ArrayList<>();
    private final KnownDefinitions definitions;
    private final NearestFirstExecutor workers;
    private final ContentCache cache;
    private final Outbox outbox;
    private final TrafficTotals traffic;
    private final MemoryBudget budget;
    private final MemoryBudget.Account unpacked;
    private @Nullable ChunkMeshes<?> meshes;
    private long version;

    ChunkPipeline(
            KnownDefinitions definitions,
            NearestFirstExecutor workers,
            ContentCache cache,
            Outbox outbox,
            TrafficTotals traffic,
            MemoryBudget budget) {
        this.budget = budget;
        unpacked = budget.account("chunks");
        this.definitions = definitions;
        this.workers = workers;
        this.cache = cache;
        this.outbox = outbox;
        this.traffic = traffic;
    }

    /** All that are held, in no order. Read it by index to allocate nothing, and do not change it. */
    public List<ChunkSlot> slots() {
        return slots;
    }

    public @Nullable ChunkSlot slot(long key) {
        return byKey.get(key);
    }

    /** The version that shows, or null. */
    public @Nullable KnownChunk content(long key) {
        ChunkSlot slot = byKey.get(key);
        return slot == null ? null : slot.shown;
    }

    /** Grows whenever what {@link #content} gives changes. */
    public long version() {
        return version;
    }

    /** Whether some chunk's body was asked for and has not come. */
    public boolean isDownloading() {
        return slots.stream().anyMatch(slot -> slot.base instanceof Base.Wanted);
    }

    /** From now on meshes every chunk with this mesher. The meshes of an earlier one are freed. */
    public <M> ChunkMeshes<M> meshWith(ChunkMesher<M> mesher) {
        ChunkMeshes<M> next = new ChunkMeshes<>(mesher, this, definitions, workers, budget.account("meshes"));
        if (meshes != null) {
            slots.forEach(meshes::remove);
        }
        meshes = next;
        slots.forEach(next::add);
        return next;
    }

    void offer(ChunkPos pos, @Nullable ContentHash hash) {
        if (definitions.level(pos.z()) == null) {
            throw new TerraceException("chunk " + pos + " came before its level");
        }
        if (!workers.viewpoint().keeps(pos.key())) {
            outbox.message().addReleasedChunks(ValueCodec.encode(pos));
            return;
        }
        ChunkSlot slot = byKey.get(pos.key());
        if (slot == null) {
            slot = new ChunkSlot(pos, budget.account("changes to chunks"));
            byKey.put(pos.key(), slot);
            slots.add(slot);
        }
        if (hash == null) {
            slot.rebase(new Base.Empty());
        } else {
            slot.rebase(
                    slot.shown != null && slot.shown.hash().equals(hash) ? new Base.Shown() : new Base.Offered(hash));
        }
    }

    void body(ChunkPos pos, PackedChunk body) {
        traffic.countChunk(body.body().length);
        workers.execute(body.body().length, () -> cache.put(body.hash(), body.body()));
        ChunkSlot slot = byKey.get(pos.key());
        if (slot != null) {
            slot.rebase(new Base.Downloaded(body));
        }
    }

    void delta(ChunkPos pos, List<CellChange> changes, @Nullable ContentHash result, long heapBytes) {
        traffic.countDelta();
        ChunkSlot slot = byKey.get(pos.key());
        if (slot == null || slot.base instanceof Base.Wanted) {
            return;
        }
        slot.deltas.add(new ChunkSlot.Delta(changes, result, heapBytes));
        slot.bookWhatWaits();
        if (slot.deltas.size() > ClientLimits.MAX_WAITING_DELTAS) {
            download(slot);
        }
    }

    /** Works out again the traits and meshes of the chunks on these levels. */
    void outdate(IntPredicate levels) {
        slots.forEach(slot -> slot.outdated |= levels.test(slot.pos().z()));
    }

    /** Starts a job for each chunk that has work. Call it after messages or a new viewpoint. */
    void schedule() {
        slots.forEach(this::schedule);
        if (meshes != null) {
            meshes.schedule();
        }
    }

    void evictFarChunks() {
        Viewpoint viewpoint = workers.viewpoint();
        slots.removeIf(slot -> {
            boolean far = !viewpoint.keeps(slot.pos().key());
            if (far) {
                outbox.message().addReleasedChunks(ValueCodec.encode(slot.pos()));
                drop(slot);
            }
            return far;
        });
    }

    void removeLevel(int z) {
        slots.stream().filter(slot -> slot.pos().z() == z).forEach(this::drop);
        slots.removeIf(slot -> slot.pos().z() == z);
    }

    void clear() {
        slots.forEach(this::drop);
        slots.clear();
    }

    /** Caches what deltas have made. That waits until now because under fog a chunk changes with each step. */
    void cacheChanges() {
        slots.forEach(this::cacheIfChanged);
    }

    private void cacheIfChanged(ChunkSlot slot) {
        KnownChunk last = slot.shown;
        if (slot.uncached && last != null) {
            slot.uncached = false;
            workers.execute(last.heapBytes(), () -> {
                PackedChunk packed = PackedChunk.of(last.chunk());
                cache.put(packed.hash(), packed.body());
            });
        }
    }

    private static long bytesOf(@Nullable KnownChunk chunk) {
        return chunk == null ? 0 : chunk.heapBytes();
    }

    private void drop(ChunkSlot slot) {
        unpacked.refund(bytesOf(slot.shown));
        cacheIfChanged(slot);
        byKey.remove(slot.pos().key());
        slot.rebase(new Base.Wanted());
        version++;
        if (meshes != null) {
            meshes.remove(slot);
        }
    }

    private void schedule(ChunkSlot slot) {
        long key = slot.pos().key();
        if (slot.busy
                || !slot.equals(byKey.get(key))
                || !slot.hasWork()
                || !workers.viewpoint().isNear(key)) {
            return;
        }
        Level level = requireNonNull(definitions.level(slot.pos().z()));
        UnpackJob job = new UnpackJob(slot.pos(), slot.base, slot.shown, List.copyOf(slot.deltas), level, definitions);
        int epoch = slot.epoch;
        boolean outdated = slot.outdated;
        slot.busy = true;
        slot.outdated = false;
        Runnable whenUnused = () -> {
            slot.busy = false;
            slot.outdated |= outdated;
            schedule(slot);
        };
        workers.submit(
                key,
                () -> {
                    KnownChunk result = job.run(cache);
                    unpacked.spend(bytesOf(result));
                    return () -> {
                        if (slot.epoch == epoch) {
                            finish(slot, job, result);
                        } else {
                            unpacked.refund(bytesOf(result));
                            whenUnused.run();
                        }
                    };
                },
                whenUnused);
    }

    private void finish(ChunkSlot slot, UnpackJob job, @Nullable KnownChunk result) {
        slot.busy = false;
        if (result == null) {
            download(slot);
            return;
        }
        if (job.base() instanceof Base.Offered) {
            traffic.countCacheHit();
        }
        KnownChunk before = slot.shown;
        slot.shown = result;
        unpacked.refund(bytesOf(before));
        slot.base = new Base.Shown();
        slot.uncached = !job.deltas().isEmpty() || (slot.uncached && job.base() instanceof Base.Shown);
        slot.deltas.subList(0, job.deltas().size()).clear();
        slot.bookWhatWaits();
        version++;
        if (meshes != null) {
            meshes.changed(slot, before, result);
        }
        schedule(slot);
    }

    private void download(ChunkSlot slot) {
        slot.rebase(new Base.Wanted());
        outbox.message().addWantedChunks(ValueCodec.encode(slot.pos()));
    }
}
