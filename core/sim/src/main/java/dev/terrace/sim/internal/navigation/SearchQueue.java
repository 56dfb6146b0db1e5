package dev.terrace.sim.internal.navigation;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.model.SimLimits;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs the searches of a map's NPCs in the order in which they were asked for, until a tick's budget is spent. An NPC
 * keeps its place when it asks again, so frequent orders starve neither it nor the others. Long searches have a queue of
 * their own, so that a few goals that are hard to reach do not hold up all the rest.
 *
 * <p>A search returns how many cells it has examined.
 */
final class SearchQueue {
    /** What a search costs before it has examined a cell. */
    private static final int OVERHEAD_CELLS = 16;

    /** An NPC whose search was cancelled keeps its place with no search. */
    private final Map<Body, @Nullable IntSupplier> shortSearches = new LinkedHashMap<>();

    private final Map<Body, @Nullable IntSupplier> longSearches = new LinkedHashMap<>();

    /** Asks for a search in place of any other of this NPC. */
    void request(Body body, IntSupplier search) {
        cancel(body);
        shortSearches.put(body, search);
    }

    void requestLong(Body body, IntSupplier search) {
        cancel(body);
        longSearches.put(body, search);
    }

    boolean isWaiting(Body body) {
        return shortSearches.get(body) != null || longSearches.get(body) != null;
    }

    /** Drops an NPC's search but keeps its place, for the search of the order that follows. */
    void cancel(Body body) {
        shortSearches.replace(body, null);
        longSearches.replace(body, null);
    }

    /** The long searches get what the short ones leave of the budget, and at least one of them runs. */
    void run() {
        int leftCells = run(shortSearches, SimLimits.MAX_PATH_CELLS_PER_TICK);
        run(longSearches, Math.max(1, leftCells));
    }

    private static int run(Map<Body, @Nullable IntSupplier> queue, int budgetCells) {
        int leftCells = budgetCells;
        while (leftCells > 0 && !queue.isEmpty()) {
            IntSupplier search = queue.remove(queue.keySet().iterator().next());
            leftCells -= search == null ? 0 : OVERHEAD_CELLS + search.getAsInt();
        }
        return leftCells;
    }
}
