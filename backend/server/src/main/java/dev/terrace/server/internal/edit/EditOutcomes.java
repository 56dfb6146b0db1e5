package dev.terrace.server.internal.edit;

import dev.terrace.server.internal.storage.Saver;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What became of the latest edits of builders, so that one which is sent again gets the same answer. Tick thread only.
 *
 * <p>A refusal is stored as the edit's id with all bits inverted. It is written before any later edit is, so a store
 * that has a later edit also has the refusal, even if the reason was that nothing could be stored at the time.
 */
final class EditOutcomes {
    private static final String REASON_NOT_STORED = "the edit was refused when it was first sent";

    private final Saver saver;

    /** By stored id, oldest first. The value is the reason to give if the id stands for a refusal. */
    private final Map<UUID, String> remembered = new LinkedHashMap<>();

    EditOutcomes(Saver saver, List<UUID> stored) {
        this.saver = saver;
        stored.forEach(id -> remembered.put(id, REASON_NOT_STORED));
    }

    boolean wasApplied(UUID id) {
        return remembered.containsKey(id);
    }

    /** Why the edit was refused, or null if it was not. */
    @Nullable
    String refusalOf(UUID id) {
        return remembered.get(inverted(id));
    }

    void addApplied(UUID id) {
        remember(id, REASON_NOT_STORED);
    }

    void addRefused(UUID id, String reason) {
        remember(inverted(id), reason);
    }

    private void remember(UUID storedId, String reason) {
        saver.write(new Write.EditDone(storedId));
        remembered.put(storedId, reason);
        if (remembered.size() > WorldStore.REMEMBERED_EDITS) {
            remembered.remove(remembered.keySet().iterator().next());
        }
    }

    private static UUID inverted(UUID id) {
        return new UUID(~id.getMostSignificantBits(), ~id.getLeastSignificantBits());
    }
}
