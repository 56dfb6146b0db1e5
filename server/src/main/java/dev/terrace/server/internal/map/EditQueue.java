package dev.terrace.server.internal.map;

import static java.util.Objects.requireNonNull;

import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.storage.Saver;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.Edits;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The one way in. Edits apply in the order in which they came, each as soon as its chunks are in memory, and are
 * acknowledged once they are on disk. Tick thread only.
 */
public final class EditQueue {
    /** Is told once what became of an edit. */
    public interface Receipt {
        /** The edit is on disk, or, if {@code refusal} is not null, it changed nothing. */
        void done(@Nullable String refusal);
    }

    /** The game's own edits are never sent twice, and have no id. */
    private record Waiting(@Nullable UUID id, RunningMap map, Edit edit, Receipt receipt) {}

    private static final String TOO_MANY = "more than " + ServerLimits.MAX_WAITING_EDITS + " edits are waiting";

    private final Saver saver;
    private final Set<UUID> applied;
    private final Queue<Waiting> waiting = new ArrayDeque<>();

    /** Chunks of the first waiting edit. Kept here, they add up even if the table cannot hold them all. */
    private final Map<ChunkPos, ChunkVersion> gathered = new HashMap<>();

    /** While the store takes a layer or a level out of its chunks, those in memory must not be edited. */
    private boolean purging;

    public EditQueue(Saver saver, List<UUID> committed) {
        this.saver = saver;
        applied = new LinkedHashSet<>(committed);
    }

    public void submit(UUID id, RunningMap map, Edit edit, Receipt receipt) {
        if (waiting.size() >= ServerLimits.MAX_WAITING_EDITS) {
            receipt.done(TOO_MANY);
        } else {
            waiting.add(new Waiting(id, map, edit, receipt));
        }
    }

    /** Applies the game's edit now if it can, and then throws its refusal. Otherwise it waits with the rest. */
    public void applySoon(RunningMap map, Edit edit, Consumer<String> whenRefusedLater) {
        Waiting own = new Waiting(null, map, edit, refusal -> {
            if (refusal != null) {
                whenRefusedLater.accept(refusal);
            }
        });
        boolean done;
        try {
            gathered.clear();
            done = isNext(own) && tryToApply(own);
        } finally {
            gathered.clear();
        }
        if (done) {
            return;
        }
        if (waiting.size() >= ServerLimits.MAX_WAITING_EDITS) {
            throw new TerraceException(TOO_MANY);
        }
        waiting.add(own);
    }

    public int size() {
        return waiting.size();
    }

    public boolean isEmpty() {
        return waiting.isEmpty();
    }

    public void applyThoseReady() {
        for (Waiting next; (next = waiting.peek()) != null; ) {
            Receipt receipt = next.receipt();
            String refusal = null;
            try {
                if (!applied.contains(next.id()) && !tryToApply(next)) {
                    return;
                }
                saver.whenDurable(() -> receipt.done(null));
            } catch (TerraceException e) {
                refusal = e.getMessage();
            }
            waiting.remove();
            gathered.clear();
            if (refusal != null) {
                receipt.done(refusal);
            }
        }
    }

    /**
     * The game's edit waits for no builder's, or a coin could be saved in a bag while it is still on the map. Objects and
     * cells do not depend on each other, so one of objects does not wait for the game's own cells either.
     */
    private boolean isNext(Waiting own) {
        return waiting.stream()
                .filter(earlier -> earlier.id() == null && earlier.map().equals(own.map()))
                .allMatch(earlier -> isOfObject(own.edit())
                        && (earlier.edit() instanceof Edit.SetCells || earlier.edit() instanceof Edit.SwapCells));
    }

    private static boolean isOfObject(Edit edit) {
        return edit instanceof Edit.PutObject || edit instanceof Edit.RemoveObject || edit instanceof Edit.SwapObject;
    }

    private boolean tryToApply(Waiting next) {
        if (saver.failure() != null) {
            throw new TerraceException("the world cannot be saved: " + saver.failure());
        }
        RunningMap map = next.map();
        if (map.storage().isClosed()) {
            throw new TerraceException("map " + map.name() + " was replaced or dropped");
        }
        if (purging && !isOfObject(next.edit())) {
            return false;
        }
        new EditRules(map).check(next.edit());
        if (next.edit() instanceof Edit.SetCells set) {
            if (!tryToGather(map, set.cells())) {
                return false;
            }
            set(map, set.cells());
        } else if (next.edit() instanceof Edit.SwapCells swap) {
            if (!tryToGather(map, swap.swaps().stream().map(Edit.Swap::cell).toList())) {
                return false;
            }
            set(
                    map,
                    swap.swaps().stream()
                            .filter(this::isAsExpected)
                            .map(Edit.Swap::cell)
                            .toList());
        } else {
            applyAtOnce(map, next.edit());
        }
        if (next.id() != null) {
            remember(next.id());
        }
        return true;
    }

    private void applyAtOnce(RunningMap map, Edit edit) {
        if (edit instanceof Edit.PutObject put) {
            map.put(put.object());
        } else if (edit instanceof Edit.RemoveObject remove) {
            map.removeObject(remove.objectId());
        } else if (edit instanceof Edit.SwapObject swap) {
            if (swap.object() == null) {
                map.removeObject(swap.objectId());
            } else {
                map.put(swap.object());
            }
        } else if (edit instanceof Edit.PutLevel put) {
            map.put(put.level());
        } else if (edit instanceof Edit.RemoveLevel remove) {
            purge(map, remove.z(), null);
        } else if (edit instanceof Edit.RemoveLayer remove) {
            purge(map, remove.z(), remove.layerId());
        } else if (edit instanceof Edit.PutTileTypes put) {
            map.putTypes(put.types());
        } else if (edit instanceof Edit.SetSpawn set) {
            map.redefine(map.definition().withSpawn(set.spawn()));
        } else if (edit instanceof Edit.SetCeiling set) {
            map.redefine(map.definition().withCeiling(set.z()));
        }
    }

    private void purge(RunningMap map, int z, @Nullable Integer layerId) {
        map.remove(z, layerId);
        purging = true;
        saver.whenDurable(() -> {
            map.reload(z);
            purging = false;
        });
    }

    private boolean tryToGather(RunningMap map, List<Edit.Cell> cells) {
        List<ChunkPos> needed =
                cells.stream().map(cell -> cell.pos().chunk()).distinct().toList();
        for (ChunkPos pos : needed) {
            gathered.computeIfAbsent(pos, key -> map.chunks().get(key.key()));
            if (map.chunks().isDamaged(pos.key())) {
                throw new TerraceException("chunk " + pos + " is damaged, and is kept as it is");
            }
        }
        return gathered.size() == needed.size();
    }

    private boolean isAsExpected(Edit.Swap swap) {
        CellPos pos = swap.cell().pos();
        return requireNonNull(gathered.get(pos.chunk()))
                .chunk()
                .get(swap.cell().layerId(), pos.indexInChunk())
                .equals(swap.expected());
    }

    private void set(RunningMap map, List<Edit.Cell> cells) {
        // All are made before any is put, as making one can still fail on its size.
        List<ChunkVersion> results = new ArrayList<>();
        Edits.byChunk(cells).forEach((pos, inChunk) -> {
            ChunkVersion before = requireNonNull(gathered.get(pos));
            ChunkVersion after = before.with(inChunk);
            if (after != before) {
                results.add(after);
            }
        });
        results.forEach(map::put);
    }

    private void remember(UUID id) {
        saver.write(new Write.EditDone(id));
        applied.add(id);
        if (applied.size() > WorldStore.REMEMBERED_EDITS) {
            applied.remove(applied.iterator().next());
        }
    }
}
