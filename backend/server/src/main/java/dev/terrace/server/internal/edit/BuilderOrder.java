package dev.terrace.server.internal.edit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;

/** The waiting edits of each builder on all maps, so that they apply in the order in which the builder sent them. */
final class BuilderOrder {
    private final Map<String, Queue<UUID>> byBuilder = new HashMap<>();

    int countOf(String builder) {
        Queue<UUID> ids = byBuilder.get(builder);
        return ids == null ? 0 : ids.size();
    }

    void add(String builder, UUID editId) {
        byBuilder.computeIfAbsent(builder, name -> new ArrayDeque<>()).add(editId);
    }

    /** Whether a waiting edit has no earlier one of the same builder before it. */
    boolean isFirst(String builder, UUID editId) {
        return editId.equals(requireNonNull(byBuilder.get(builder)).peek());
    }

    void remove(String builder, UUID editId) {
        Queue<UUID> ids = requireNonNull(byBuilder.get(builder));
        ids.remove(editId);
        if (ids.isEmpty()) {
            byBuilder.remove(builder);
        }
    }
}
