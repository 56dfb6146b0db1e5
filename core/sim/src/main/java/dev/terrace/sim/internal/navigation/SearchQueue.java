package dev.terrace.sim.internal.navigation;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.model.SimLimits;
import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import java.util.function.IntSupplier;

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

    /** If more ask at once, each has under 256 cells of the budget, and a shortest path among obstacles often takes more. */
    private static final int MAX_UNHURRIED_SEARCHES = SimLimits.MAX_PATH_CELLS_PER_TICK / 256;

    /** What an NPC has in its place in a queue once its search is cancelled. */
    private static final IntSupplier NONE = () -> 0;

    private final Int2ObjectLinkedOpenHashMap<IntSupplier> shortSearches = new Int2ObjectLinkedOpenHashMap<>();
    private final Int2ObjectLinkedOpenHashMap<IntSupplier> longSearches = new Int2ObjectLinkedOpenHashMap<>();
    private boolean ranOutOfBudget;
    private boolean underPressure;

    /** Asks for a search in place of any other of this NPC. */
    void request(Body body, IntSupplier search) {
        cancel(body);
        shortSearches.put(body.id(), search);
    }

    void requestLong(Body body, IntSupplier search) {
        cancel(body);
        longSearches.put(body.id(), search);
    }

    boolean isWaiting(Body body) {
        return !NONE.equals(shortSearches.getOrDefault(body.id(), NONE))
                || !NONE.equals(longSearches.getOrDefault(body.id(), NONE));
    }

    /** Drops an NPC's search but keeps its place, for the search of the order that follows. */
    void cancel(Body body) {
        shortSearches.replace(body.id(), NONE);
        longSearches.replace(body.id(), NONE);
    }

    /** Whether this tick has more searches than its budget is likely to cover, or the last one had. */
    boolean isUnderPressure() {
        return underPressure;
    }

    /** The long searches get what the short ones leave of the budget, and at least one of them runs. */
    void run() {
        underPressure = ranOutOfBudget || shortSearches.size() > MAX_UNHURRIED_SEARCHES;
        int leftCells = run(shortSearches, SimLimits.MAX_PATH_CELLS_PER_TICK);
        run(longSearches, Math.max(1, leftCells));
        ranOutOfBudget = !shortSearches.isEmpty() || !longSearches.isEmpty();
    }

    /** Empties the queue of a map on which nobody walks, where it holds only the places of cancelled searches. */
    void clear() {
        shortSearches.clear();
        longSearches.clear();
        ranOutOfBudget = false;
    }

    private static int run(Int2ObjectLinkedOpenHashMap<IntSupplier> queue, int budgetCells) {
        int leftCells = budgetCells;
        while (leftCells > 0 && !queue.isEmpty()) {
            IntSupplier search = queue.removeFirst();
            leftCells -= NONE.equals(search) ? 0 : OVERHEAD_CELLS + search.getAsInt();
        }
        return leftCells;
    }
}
