package dev.terrace.editor.internal.tool;

import dev.terrace.editor.internal.paint.Paint;
import dev.terrace.editor.internal.paint.Stamp;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The terrains and single tiles that were picked lately, and the part of a house that each has been used for. A room
 * thus keeps its walls and floor when a tile is picked for its stairs, though names do not tell a builder's tiles apart.
 */
final class PickedPaints {
    private static final int KEPT = 64;

    private final Deque<Paint> latestFirst = new ArrayDeque<>();
    private final Map<Paint, ToolKind> uses = new HashMap<>();

    void add(Paint paint) {
        if (paint instanceof Stamp stamp && stamp.pieces().size() != 1) {
            return;
        }
        latestFirst.remove(paint);
        latestFirst.push(paint);
        uses.remove(paint);
        if (latestFirst.size() > KEPT) {
            uses.remove(latestFirst.removeLast());
        }
    }

    /** The latest paint that suits, of those that no other part has used since they were picked. It is now this part's. */
    Optional<Paint> use(ToolKind part, Predicate<Paint> suits) {
        Optional<Paint> found = latestFirst.stream()
                .filter(paint -> uses.getOrDefault(paint, part) == part && suits.test(paint))
                .findFirst();
        found.ifPresent(paint -> uses.put(paint, part));
        return found;
    }

    void clear() {
        latestFirst.clear();
        uses.clear();
    }
}
