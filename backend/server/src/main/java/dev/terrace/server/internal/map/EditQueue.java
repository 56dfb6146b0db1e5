package dev.terrace.server.internal.map;

import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.storage.Saver;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.PlainText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The one way in for changes to maps. Builders' edits apply in the order in which they came, each as soon as its chunks
 * are in memory, and are acknowledged once they are on disk. The game's edits wait for none of them. Tick thread only.
 */
public final class EditQueue {
    private static final Logger LOG = LoggerFactory.getLogger(EditQueue.class);

    /** Is told once what became of an edit. */
    public interface Receipt {
        /** The edit is on disk, or, if {@code refusal} is not null, it changed nothing. */
        void done(@Nullable String refusal);
    }

    /** {@code laterThan} is how many of the game's edits had been deferred when this one came. */
    private record Waiting(UUID id, RunningMap map, Edit edit, Receipt receipt, long laterThan) {}

    private final Saver saver;
    private final EditOutcomes outcomes;
    private final GameEdits gameEdits;
    private final Queue<Waiting> waiting = new ArrayDeque<>();

    /** The chunks of the first waiting edit, once it has asked for them. */
    private @Nullable PinnedChunks firstChunks;

    public EditQueue(Saver saver, List<UUID> committed) {
        this.saver = saver;
        outcomes = new EditOutcomes(saver, committed);
        gameEdits = new GameEdits(saver);
    }

    /** Takes a builder's edit. One whose id is known changes nothing, and gets the answer that it got before. */
    public void submit(UUID id, RunningMap map, Edit edit, Receipt receipt) {
        if (waiting.size() >= ServerLimits.MAX_WAITING_EDITS) {
            refuse(id, "more than " + ServerLimits.MAX_WAITING_EDITS + " edits are waiting", receipt);
        } else {
            waiting.add(new Waiting(id, map, edit, receipt, gameEdits.deferredSoFar()));
        }
    }

    /** Refuses a builder's edit for good, unless it has had its answer before. */
    public void refuse(UUID id, String reason, Receipt receipt) {
        if (!isAnswered(id)) {
            outcomes.addRefused(id, reason);
        }
        answer(id, receipt);
    }

    public GameEdits ofGame() {
        return gameEdits;
    }

    public int size() {
        return waiting.size() + gameEdits.waiting();
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    /** Call it once in each tick. */
    public void applyThoseReady() {
        gameEdits.tick();
        for (Waiting next; (next = waiting.peek()) != null; ) {
            String refusal = null;
            try {
                if (!isAnswered(next.id()) && !tryToApply(next)) {
                    return;
                }
            } catch (TerraceException e) {
                refusal = String.valueOf(e.getMessage());
            } catch (RuntimeException | StackOverflowError e) {
                LOG.error(
                        "An edit of map {} met an error",
                        PlainText.of(next.map().name()),
                        e);
                refusal = "the server met an error";
            }
            removeFirst();
            if (refusal != null) {
                outcomes.addRefused(next.id(), refusal);
            }
            answer(next.id(), next.receipt());
        }
    }

    private boolean tryToApply(Waiting next) {
        if (saver.failure() != null) {
            throw new TerraceException("the world cannot be saved: " + saver.failure());
        }
        RunningMap map = next.map();
        if (map.storage().isClosed()) {
            throw new TerraceException("map " + map.name() + " was replaced or dropped");
        }
        new EditRules(map).check(next.edit());
        if (firstChunks == null) {
            firstChunks = new PinnedChunks(map, next.edit());
        }
        if (!firstChunks.areInMemory() || gameEdits.mustPrecede(firstChunks, next.laterThan())) {
            return false;
        }
        MapChange change = MapChange.of(map, next.edit());
        List<Write> authorship = authorshipOf(next, change);
        gameEdits.apply(map, change);
        authorship.forEach(saver::write);
        outcomes.addApplied(next.id());
        return true;
    }

    /** The writes by which a later import knows this change for a builder's. Call it before the change is applied. */
    private static List<Write> authorshipOf(Waiting edit, MapChange change) {
        RunningMap map = edit.map();
        if (map.storage().isInstance()) {
            return List.of();
        }
        List<Write> writes = new ArrayList<>(List.of(new Write.BuilderEdit(map.name())));
        change.objects()
                .forEach((id, after) -> writes.add(new Write.BuilderObject(
                        edit.id(), map.name(), id, map.objects().get(id), after)));
        return writes;
    }

    private void removeFirst() {
        waiting.remove();
        if (firstChunks != null) {
            firstChunks.release();
            firstChunks = null;
        }
    }

    private boolean isAnswered(UUID id) {
        return outcomes.wasApplied(id) || outcomes.refusalOf(id) != null;
    }

    private void answer(UUID id, Receipt receipt) {
        if (outcomes.wasApplied(id)) {
            saver.whenDurable(() -> receipt.done(null));
        } else {
            receipt.done(outcomes.refusalOf(id));
        }
    }
}
