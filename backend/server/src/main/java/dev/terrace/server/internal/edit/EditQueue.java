package dev.terrace.server.internal.edit;

import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.storage.Saver;
import dev.terrace.store.internal.MapSnapshot;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapPart;
import dev.terrace.world.internal.EditExpander;
import dev.terrace.world.internal.PlainText;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.Tileset;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The one way in for changes to one map. Tick thread only.
 *
 * <p>A builder's edit applies once its chunks are in memory and that builder's earlier edits are done, and is acknowledged
 * once it is on disk. It waits for another builder only while the store is asked about a level or layer that is to go
 * or come back. The game's edits go to {@link GameEdits}, and wait for no builder.
 */
public final class EditQueue {
    private static final Logger LOG = LoggerFactory.getLogger(EditQueue.class);

    /** Is told once what became of an edit. */
    public interface Receipt {
        /** The edit is on disk, or, if {@code refusal} is not null, it changed nothing. */
        void done(@Nullable String refusal);
    }

    private static final class Waiting {
        final String builder;
        final UUID id;
        final Edit edit;
        final Receipt receipt;

        /** How many of the game's edits had been deferred when this one came. */
        final long laterThan;

        /** Null until it is its builder's turn, so that a long queue pins few chunks. */
        @Nullable
        PinnedChunks chunks;

        @Nullable
        StoreLookup lookup;

        Waiting(String builder, UUID id, Edit edit, Receipt receipt, long laterThan) {
            this.builder = builder;
            this.id = id;
            this.edit = edit;
            this.receipt = receipt;
            this.laterThan = laterThan;
        }
    }

    private final EditTarget map;
    private final EditContext context;
    private final Saver saver;
    private final EditOutcomes outcomes;
    private final GameEdits gameEdits;
    private final DailySnapshots dailySnapshots;
    private final Set<Waiting> waiting = new LinkedHashSet<>();

    /** The edit whose look at the store is under way. Any other builder's edit would make that out of date. */
    private @Nullable Waiting lookingUp;

    private long appliedSoFar;

    /** {@code apply} makes a checked change to the map. */
    public EditQueue(EditTarget map, Consumer<MapChange> apply, EditContext context) {
        this.map = map;
        this.context = context;
        saver = context.saver();
        outcomes = context.outcomes();
        gameEdits = new GameEdits(map, apply, context);
        dailySnapshots = new DailySnapshots(saver, context.calendar());
    }

    /** Call it before an edit that comes from an editor is submitted. */
    public void snapshotIfFirstOfDay(String builder) {
        if (!map.storage().isInstance() && !map.storage().isClosed()) {
            dailySnapshots.beforeEdit(map.name(), builder);
        }
    }

    /** A count that grows with each edit of a builder that is applied or waits. */
    public long builderEditsSoFar() {
        return appliedSoFar + waiting.size();
    }

    /** Takes a builder's edit. One whose id is known changes nothing, and gets the answer that it got before. */
    public void submit(String builder, UUID id, Edit edit, Receipt receipt) {
        if (map.storage().isClosed()) {
            refuse(id, closedReason(), receipt);
        } else if (context.builderOrder().countOf(builder) >= ServerLimits.MAX_WAITING_EDITS) {
            refuse(id, "more than " + ServerLimits.MAX_WAITING_EDITS + " edits are waiting", receipt);
        } else {
            context.builderOrder().add(builder, id);
            waiting.add(new Waiting(builder, id, edit, receipt, gameEdits.deferredSoFar()));
        }
    }

    /** Refuses a builder's edit for good, unless it has had its answer before. */
    public void refuse(UUID id, String reason, Receipt receipt) {
        if (!isAnswered(id)) {
            outcomes.addRefused(id, reason);
        }
        answer(id, receipt);
    }

    /**
     * Takes an edit of the game. Throws a {@link TerraceException}, and changes nothing, if it does not fit the map.
     */
    public void submitFromGame(Edit edit) {
        if (map.storage().isClosed()) {
            throw new TerraceException(closedReason());
        }
        gameEdits.submit(edit);
    }

    /** Repeats on a new instance the edits that the game has made to its template, and that still wait there. */
    public void inheritFrom(EditQueue template) {
        gameEdits.inheritFrom(template.gameEdits);
    }

    /** How many edits wait, of builders and of the game. */
    public int size() {
        return waiting.size() + gameEdits.waiting();
    }

    /** Whether an edit of the game waits for its chunks. */
    public boolean hasDeferred() {
        return gameEdits.waiting() > 0;
    }

    /** Roughly what the game's waiting edits take of the heap. */
    public long deferredBytes() {
        return gameEdits.heapBytes();
    }

    /** Call it once in each tick. */
    public void applyThoseReady() {
        gameEdits.applyThoseReady();
        for (Waiting next : List.copyOf(waiting)) {
            if (context.builderOrder().isFirst(next.builder, next.id)
                    && (lookingUp == null || next.equals(lookingUp))) {
                advance(next);
            }
        }
    }

    /** Applies the game's waiting edits now, as the server stops. It reads their chunks on this thread. */
    public void finish(WorldStore store) {
        gameEdits.finish(store);
    }

    /** Refuses all edits that still wait, as the map has stopped running. */
    public void close() {
        gameEdits.discardAll();
        List.copyOf(waiting).forEach(each -> refuse(each, closedReason()));
    }

    private void advance(Waiting next) {
        try {
            if (!isAnswered(next.id) && !tryToApply(next)) {
                return;
            }
        } catch (TerraceException e) {
            refuse(next, String.valueOf(e.getMessage()));
            return;
        } catch (RuntimeException | StackOverflowError e) {
            LOG.error("An edit of map {} met an error", PlainText.of(map.name()), e);
            refuse(next, "the server met an error");
            return;
        }
        remove(next);
        answer(next.id, next.receipt);
    }

    private boolean tryToApply(Waiting next) {
        if (saver.failure() != null) {
            throw new TerraceException("the world cannot be saved: " + saver.failure());
        }
        BuilderObjectEdit merged = BuilderObjectEdit.of(map, next.edit);
        new EditRules(map).check(merged.edit());
        if (next.chunks == null) {
            next.chunks = new PinnedChunks(map.chunks(), next.edit);
        }
        if (!next.chunks.areInMemory() || gameEdits.mustPrecede(next.chunks, next.laterThan)) {
            return false;
        }
        if (next.lookup == null && StoreLookup.isNeededBy(next.edit)) {
            next.lookup = new StoreLookup(map, next.edit, context);
            lookingUp = next;
        }
        if (next.lookup != null && !next.lookup.isDone()) {
            return false;
        }
        KeptPart kept = next.lookup == null ? null : next.lookup.kept();
        MapChange change = kept == null ? merged.changeOf(map) : kept.restoreTo(map);
        List<Write> authorship = authorshipOf(next, change);
        snapshotIfRemoval(next);
        gameEdits.apply(change);
        authorship.forEach(saver::write);
        if (next.edit instanceof Edit.PutTileTypes put && !map.storage().isInstance()) {
            shareTilesetsOf(put);
        }
        outcomes.addApplied(next.id);
        appliedSoFar++;
        return true;
    }

    /** A {@link Edit.SwapLevel} needs none, as it removes only what is empty. */
    private void snapshotIfRemoval(Waiting next) {
        MapPart part = EditExpander.partRemovedBy(next.edit);
        if (part != null && !(next.edit instanceof Edit.SwapLevel)) {
            UUID key = next.edit instanceof Edit.RemovePart remove ? remove.keepAs() : next.id;
            String reason = "before " + next.builder + " removed "
                    + part.describe(map.definition().level(part.z()));
            saver.write(new Write.Snapshot(map.name(), new MapSnapshot.Label(key, MapSnapshot.Kind.UNDO, reason)));
        }
    }

    /** Makes the tilesets that a builder has added to this map, or changed, usable on every map. */
    private void shareTilesetsOf(Edit.PutTileTypes put) {
        MapDefinition definition = map.definition();
        put.types().stream()
                .map(type -> Tileset.nameOf(type.name()))
                .filter(Objects::nonNull)
                .distinct()
                .forEach(name -> saver.write(
                        new Write.ShareTileset(Tileset.within(name, definition.tiles(), definition.tileProperties()))));
        saver.whenDurable(map.storage().tilesets()::refresh);
    }

    /** The writes by which a later import knows this change for a builder's. Call it before the change is applied. */
    private List<Write> authorshipOf(Waiting edit, MapChange change) {
        if (map.storage().isInstance()) {
            return List.of();
        }
        List<Write> writes = new ArrayList<>();
        if (!(edit.edit instanceof Edit.SetInPlay)) {
            writes.add(new Write.BuilderEdit(map.name()));
        }
        if (change.rewrite() instanceof Write.Refill) {
            // The snapshot knows who made these objects.
            return writes;
        }
        change.authored()
                .forEach((id, after) ->
                        writes.add(new Write.BuilderObject(edit.id, map.name(), id, map.asAuthored(id), after)));
        return writes;
    }

    private void refuse(Waiting edit, String reason) {
        remove(edit);
        refuse(edit.id, reason, edit.receipt);
    }

    private void remove(Waiting edit) {
        waiting.remove(edit);
        lookingUp = edit.equals(lookingUp) ? null : lookingUp;
        context.builderOrder().remove(edit.builder, edit.id);
        if (edit.chunks != null) {
            edit.chunks.release();
        }
    }

    private String closedReason() {
        return "map " + map.name() + " was replaced or dropped";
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
