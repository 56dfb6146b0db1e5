package dev.terrace.server.internal.map;

import static java.util.Objects.requireNonNull;

import dev.terrace.server.game.Game;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.storage.Saver;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.EditExpander;
import dev.terrace.world.internal.PlainText;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Applies the game's edits, and saves each in the same commit as the rest of its tick. Tick thread only.
 *
 * <p>An edit is never refused for the state of the disk, as the game may have done half of a trade by then. It applies
 * at once, unless it is an edit of cells whose chunks are not in memory. Such a one is <em>deferred</em>: it reserves a
 * place in the commit of its tick, and fills that when its chunks have come.
 */
public final class GameEdits {
    private static final Logger LOG = LoggerFactory.getLogger(Game.class);

    private static final class Deferred {
        final long serial;
        final RunningMap map;
        final PinnedChunks chunks;
        final Saver.Reservation reservation;
        final long heapBytes;
        Edit edit;

        Deferred(long serial, RunningMap map, Edit edit, PinnedChunks chunks, Saver.Reservation reservation) {
            this.serial = serial;
            this.map = map;
            this.edit = edit;
            this.chunks = chunks;
            this.reservation = reservation;
            heapBytes = EditLog.heapBytesOf(edit);
        }
    }

    private final Saver saver;
    private final Set<Deferred> deferred = new LinkedHashSet<>();

    /** The edits of one chunk apply in the order in which they were made. */
    private final Map<PinnedChunks.Place, Queue<Deferred>> byChunk = new HashMap<>();

    private long deferredSoFar;
    private long heapBytes;
    private int editsInThisTick;
    private long bytesInThisTick;

    GameEdits(Saver saver) {
        this.saver = saver;
    }

    /** Throws a {@link TerraceException}, and changes nothing, if the edit does not fit the map. */
    public void submit(RunningMap map, Edit edit) {
        new EditRules(map).check(edit);
        if (map.storage().isClosed()) {
            submitToClosed(map, edit);
            return;
        }
        PinnedChunks chunks = new PinnedChunks(map, edit);
        boolean isDeferred = false;
        try {
            if (chunks.areInMemory() && chunks.places().stream().noneMatch(byChunk::containsKey)) {
                apply(map, MapChange.of(map, edit));
            } else {
                defer(map, edit, chunks);
                isDeferred = true;
            }
        } finally {
            if (!isDeferred) {
                chunks.release();
            }
        }
    }

    /**
     * Repeats on a map's successor what the game did between the closing of the map's storage and now. After an import
     * that is only its changes to objects which the import has left as they were, since the import has the last word.
     */
    public void carryOver(RunningMap closed, RunningMap successor) {
        withdrawFrom(closed);
        boolean renamed = !closed.name().equals(successor.name());
        for (Edit edit : closed.unsavedEdits().edits()) {
            if (edit instanceof Edit.SwapObject swap
                    ? Objects.equals(successor.objects().get(swap.objectId()), swap.expected())
                    : renamed) {
                attempt(successor, () -> submit(successor, edit));
            }
        }
    }

    /** Applies all deferred edits now, as the server stops. One whose chunks cannot be read keeps its reservation. */
    public void finish(WorldStore store) {
        for (Deferred each : deferred) {
            try {
                each.chunks.readNow(store);
            } catch (RuntimeException e) {
                LOG.error("A chunk of map {} cannot be read: {}", PlainText.of(each.map.name()), e.getMessage());
                break;
            }
        }
        tick();
    }

    /** Roughly what the edits that are neither saved nor with the saver take of the heap. */
    public long heapBytes(List<RunningMap> maps) {
        long bytes = heapBytes;
        for (RunningMap map : maps) {
            bytes += map.unsavedEdits().heapBytes();
        }
        return bytes;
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
        return chunks.places().stream()
                .map(byChunk::get)
                .filter(Objects::nonNull)
                .map(Queue::element)
                .anyMatch(first -> first.serial <= laterThan || first.reservation.isSealed());
    }

    /** Makes anyone's change. Deferred edits came before it, so they lose the cells that it purges. */
    void apply(RunningMap map, MapChange change) {
        map.apply(change);
        Write.Purge purge = change.purge();
        if (purge != null) {
            Predicate<Edit.Cell> stays =
                    cell -> !MapChange.covers(purge, cell.pos().z(), cell.layerId());
            deferred.stream()
                    .filter(each -> each.map.equals(map))
                    .forEach(each -> each.edit = EditExpander.withCells(each.edit, stays));
        }
    }

    /** Applies the deferred edits whose chunks have come. */
    void tick() {
        editsInThisTick = 0;
        bytesInThisTick = 0;
        for (Deferred each : List.copyOf(deferred)) {
            if (each.map.storage().isClosed()) {
                withdraw(each);
            } else if (!attempt(each.map, () -> applyIfReady(each))) {
                remove(each);
            }
        }
    }

    private void applyIfReady(Deferred each) {
        if (each.chunks.areInMemory()
                && each.chunks.places().stream()
                        .allMatch(place -> requireNonNull(byChunk.get(place)).element() == each)) {
            each.reservation.fill(() -> each.map.apply(MapChange.of(each.map, each.edit)));
            remove(each);
        }
    }

    private void defer(RunningMap map, Edit edit, PinnedChunks chunks) {
        countInThisTick(edit);
        Deferred added = new Deferred(++deferredSoFar, map, edit, chunks, saver.reserve());
        deferred.add(added);
        chunks.places()
                .forEach(place -> byChunk.computeIfAbsent(place, key -> new ArrayDeque<>(1))
                        .add(added));
        heapBytes += added.heapBytes;
    }

    /** Only what one tick adds is limited here. What adds up over ticks pauses the game between two of them. */
    private void countInThisTick(Edit edit) {
        long bytes = bytesInThisTick + EditLog.heapBytesOf(edit);
        if (editsInThisTick >= ServerLimits.MAX_WAITING_EDITS && bytes > ServerLimits.MAX_DEFERRED_BYTES_PER_TICK) {
            throw new TerraceException("one tick's edits of cells that are not in memory take more than "
                    + (ServerLimits.MAX_DEFERRED_BYTES_PER_TICK >> 20) + " MiB; spread them over several ticks");
        }
        editsInThisTick++;
        bytesInThisTick = bytes;
    }

    private void remove(Deferred each) {
        deferred.remove(each);
        for (PinnedChunks.Place place : each.chunks.places()) {
            Queue<Deferred> queue = requireNonNull(byChunk.get(place));
            queue.remove(each);
            if (queue.isEmpty()) {
                byChunk.remove(place);
            }
        }
        heapBytes -= each.heapBytes;
        each.chunks.release();
        each.reservation.release();
    }

    /** The map is about to be replaced. The game sees its objects change, but no chunk of it can be loaded any more. */
    private void submitToClosed(RunningMap map, Edit edit) {
        withdrawFrom(map);
        if (!EditExpander.cellsOf(edit).isEmpty()) {
            countInThisTick(edit);
            map.unsavedEdits().add(edit);
            return;
        }
        MapChange change = MapChange.of(map, edit);
        Edit repeatable = edit;
        if (change.definition() == null && !change.objects().isEmpty()) {
            int id = change.objects().keySet().iterator().next();
            repeatable = new Edit.SwapObject(
                    id, map.objects().get(id), change.objects().get(id));
        }
        map.apply(change);
        map.unsavedEdits().add(repeatable);
    }

    private void withdrawFrom(RunningMap closed) {
        deferred.stream().filter(each -> each.map.equals(closed)).toList().forEach(this::withdraw);
    }

    private void withdraw(Deferred each) {
        each.map.unsavedEdits().add(each.edit);
        remove(each);
    }

    /** Runs a step of an edit whose caller has returned, so that a refusal can only be logged. Returns false for one. */
    private static boolean attempt(RunningMap map, Runnable step) {
        try {
            step.run();
            return true;
        } catch (TerraceException e) {
            LOG.error("The game's edit of map {} was refused: {}", PlainText.of(map.name()), e.getMessage());
        } catch (RuntimeException e) {
            LOG.error("The game's edit of map {} met an error", PlainText.of(map.name()), e);
        }
        return false;
    }
}
