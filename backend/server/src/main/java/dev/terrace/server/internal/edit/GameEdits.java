package dev.terrace.server.internal.edit;

import static java.util.Objects.requireNonNull;

import dev.terrace.server.game.Game;
import dev.terrace.server.internal.storage.Saver;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapPart;
import dev.terrace.world.internal.EditExpander;
import dev.terrace.world.internal.PlainText;
import dev.terrace.world.space.ChunkPos;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Applies the game's edits to one map, and saves each in the same commit as the rest of its tick. Tick thread only.
 *
 * <p>An edit is never refused for the state of the disk, as the game may have done half of a trade by then. It applies
 * at once, unless it is an edit of cells whose chunks are not in memory. Such a one is <em>deferred</em>: it reserves a
 * place in the commit of its tick, and fills that when its chunks have come.
 */
final class GameEdits {
    private static final Logger LOG = LoggerFactory.getLogger(Game.class);

    // Rough sizes on the heap, for the limit on unsaved changes.
    private static final int CHUNK_BYTES = 4096;
    private static final int CELL_BYTES = 64;

    private static final class Deferred {
        final long serial;
        final PinnedChunks chunks;
        final long heapBytes;

        /** Null on an instance, which saves nothing and so need not hold back a commit. */
        final Saver.@Nullable Reservation reservation;

        Edit edit;

        Deferred(long serial, Edit edit, PinnedChunks chunks, Saver.@Nullable Reservation reservation) {
            this.serial = serial;
            this.edit = edit;
            this.chunks = chunks;
            this.reservation = reservation;
            heapBytes = heapBytesOf(edit);
        }
    }

    private final EditTarget map;
    private final Consumer<MapChange> applier;
    private final EditContext context;
    private final Set<Deferred> deferred = new LinkedHashSet<>();

    /** The edits of one chunk apply in the order in which they were made. */
    private final Map<ChunkPos, Queue<Deferred>> byChunk = new HashMap<>();

    private long deferredSoFar;
    private long heapBytes;

    GameEdits(EditTarget map, Consumer<MapChange> applier, EditContext context) {
        this.map = map;
        this.applier = applier;
        this.context = context;
    }

    /** Throws a {@link TerraceException}, and changes nothing, if the edit does not fit the map. */
    void submit(Edit edit) {
        if (StoreLookup.isNeededBy(edit) || edit instanceof Edit.RemovePart) {
            throw new TerraceException("only a builder may make an edit that rests on snapshots or on what is stored");
        }
        if (edit instanceof Edit.SetInPlay) {
            throw new TerraceException(
                    "only a builder needs SetInPlay; a game's edits of objects all are changes in play");
        }
        new EditRules(map).check(edit);
        PinnedChunks chunks = new PinnedChunks(map.chunks(), edit);
        boolean isDeferred = false;
        try {
            if (chunks.areInMemory() && chunks.positions().stream().noneMatch(byChunk::containsKey)) {
                apply(MapChange.of(map, edit, false));
            } else {
                context.countDeferred(heapBytesOf(edit));
                defer(edit, chunks);
                isDeferred = true;
            }
        } finally {
            if (!isDeferred) {
                chunks.release();
            }
        }
    }

    void inheritFrom(GameEdits template) {
        template.deferred.forEach(each -> defer(each.edit, new PinnedChunks(map.chunks(), each.edit)));
    }

    /** Applies all deferred edits now. One whose chunks cannot be read keeps its reservation. */
    void finish(WorldStore store) {
        for (Deferred each : deferred) {
            try {
                each.chunks.readNow(store);
            } catch (RuntimeException e) {
                LOG.error("A chunk of map {} cannot be read: {}", PlainText.of(map.name()), e.getMessage());
                break;
            }
        }
        applyThoseReady();
    }

    void discardAll() {
        List.copyOf(deferred).forEach(this::remove);
    }

    long heapBytes() {
        return heapBytes;
    }

    int waiting() {
        return deferred.size();
    }

    long deferredSoFar() {
        return deferredSoFar;
    }

    /**
     * Whether a builder's edit of these chunks must wait: for a deferred edit that came before it, or for one in an
     * earlier commit, which would otherwise take a part of the builder's edit with it.
     */
    boolean mustPrecede(PinnedChunks chunks, long laterThan) {
        return chunks.positions().stream()
                .map(byChunk::get)
                .filter(Objects::nonNull)
                .map(Queue::element)
                .anyMatch(first ->
                        first.serial <= laterThan || (first.reservation != null && first.reservation.isSealed()));
    }

    /**
     * Makes a change of the game or of a builder. Deferred edits came before it, so they lose the cells that it purges.
     */
    void apply(MapChange change) {
        applier.accept(change);
        if (change.rewrite() instanceof Write.Purge purge) {
            MapPart part = new MapPart(purge.z(), purge.layerId());
            Predicate<Edit.Cell> stays = cell -> !part.covers(cell.pos().z(), cell.layerId());
            deferred.forEach(each -> each.edit = EditExpander.withCells(each.edit, stays));
        }
    }

    /**
     * Applies the deferred edits whose chunks have come. Their callers have returned, so a refusal can only be logged.
     */
    void applyThoseReady() {
        for (Deferred each : List.copyOf(deferred)) {
            try {
                if (!tryToApply(each)) {
                    continue;
                }
            } catch (TerraceException e) {
                LOG.error("The game's edit of map {} was refused: {}", PlainText.of(map.name()), e.getMessage());
            } catch (RuntimeException e) {
                LOG.error("The game's edit of map {} met an error", PlainText.of(map.name()), e);
            }
            remove(each);
        }
    }

    private boolean tryToApply(Deferred each) {
        if (!each.chunks.areInMemory()
                || each.chunks.positions().stream()
                        .anyMatch(pos -> requireNonNull(byChunk.get(pos)).element() != each)) {
            return false;
        }
        Runnable change = () -> applier.accept(MapChange.of(map, each.edit, false));
        if (each.reservation == null) {
            change.run();
        } else {
            each.reservation.fill(change);
        }
        return true;
    }

    private void defer(Edit edit, PinnedChunks chunks) {
        Deferred added = new Deferred(
                ++deferredSoFar,
                edit,
                chunks,
                map.storage().isInstance() ? null : context.saver().reserve());
        deferred.add(added);
        chunks.positions()
                .forEach(pos ->
                        byChunk.computeIfAbsent(pos, key -> new ArrayDeque<>(1)).add(added));
        heapBytes += added.heapBytes;
    }

    private void remove(Deferred each) {
        deferred.remove(each);
        for (ChunkPos pos : each.chunks.positions()) {
            Queue<Deferred> queue = requireNonNull(byChunk.get(pos));
            queue.remove(each);
            if (queue.isEmpty()) {
                byChunk.remove(pos);
            }
        }
        heapBytes -= each.heapBytes;
        each.chunks.release();
        if (each.reservation != null) {
            each.reservation.release();
        }
    }

    private static long heapBytesOf(Edit edit) {
        return (long) CHUNK_BYTES * EditExpander.chunksOf(edit).size()
                + (long) CELL_BYTES * EditExpander.cellsOf(edit).size();
    }
}
