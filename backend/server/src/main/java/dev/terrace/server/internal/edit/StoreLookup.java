package dev.terrace.server.internal.edit;

import static java.util.Objects.requireNonNull;

import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapPart;
import dev.terrace.world.internal.EditExpander;
import dev.terrace.world.space.ChunkPos;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Asks the store what an edit of a whole level or layer must know: whether the part still is as the builder left it, or
 * what a snapshot has of it. Tick thread only.
 */
final class StoreLookup {
    private boolean done;
    private @Nullable RuntimeException failure;
    private @Nullable KeptPart kept;

    /** Starts to ask, once all earlier changes are stored. */
    StoreLookup(EditTarget map, Edit edit, EditContext context) {
        Function<WorldStore, Optional<KeptPart>> read = edit instanceof Edit.RestorePart restore
                ? store -> Optional.of(KeptPart.read(store, restore))
                : comparison(map, edit);
        context.saver()
                .whenDurable(() -> context.loader()
                        .load(
                                read,
                                found -> {
                                    kept = found.orElse(null);
                                    done = true;
                                },
                                cause -> failure = cause));
    }

    static boolean isNeededBy(Edit edit) {
        return edit instanceof Edit.RestorePart
                || (edit instanceof Edit.RemovePart remove && remove.unchangedSince() != null)
                || (edit instanceof Edit.SwapLevel && EditExpander.partRemovedBy(edit) != null);
    }

    /** Throws a {@link TerraceException} if the edit is to be refused. */
    boolean isDone() {
        if (failure != null) {
            throw failure;
        }
        return done;
    }

    /** What the edit brings back, or null if it is a removal. */
    @Nullable
    KeptPart kept() {
        return kept;
    }

    private static Function<WorldStore, Optional<KeptPart>> comparison(EditTarget map, Edit edit) {
        MapPart part = requireNonNull(EditExpander.partRemovedBy(edit));
        UUID since = edit instanceof Edit.RemovePart remove ? remove.unchangedSince() : null;
        String name = map.name();
        String place = part.describe(map.definition().level(part.z()));
        Function<ChunkPos, Chunk> unstored = map.storage().unstoredChunks();
        return store -> {
            if (!store.isUnchanged(name, part, since, unstored)) {
                throw new TerraceException(place + " holds later work, and is left as it is");
            }
            return Optional.empty();
        };
    }
}
