package dev.terrace.sim.internal.navigation;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.actor.TickClock;
import dev.terrace.sim.internal.motion.Pace;
import dev.terrace.sim.internal.path.PathFinder;
import dev.terrace.world.space.Point;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One NPC on its way to a goal: its path, its place on that path, and how well it gets on. */
final class Walk {
    /** How many cells ahead on its path an NPC looks for one that it can go straight to. */
    static final int LOOKAHEAD_CELLS = 8;

    /** A smaller gain than this, as from jostling in a crowd, does not count as progress. */
    private static final int PROGRESS_COST = 2;

    private final Body body;
    private final Goal goal;
    private final TickClock clock;
    private Cell destination;
    private @Nullable Waypoints path;
    private @Nullable Waypoints formerPath;
    private boolean broken;
    private int aimIndex;
    private int detourEndIndex;
    private boolean hasAimed;
    private int aimedFromX;
    private int aimedFromY;
    private @Nullable Cell reservation;
    private boolean crowded;
    private boolean waiting;
    private long leastRemainingCost;
    private long leastDirectCost = Long.MAX_VALUE;
    private long progressTick;
    private long pauseEndTick;
    private int setbacks;
    private boolean detourFailed;

    Walk(Body body, Goal goal, TickClock clock) {
        this.body = body;
        this.goal = goal;
        this.clock = clock;
        destination = Cell.of(body);
        progressTick = clock.now();
    }

    /** Takes over from the walk that this one replaces, so that frequent orders neither lose a path nor hide a jam. */
    void succeed(Walk earlier) {
        formerPath = earlier.path != null ? earlier.path : earlier.formerPath;
        reservation = earlier.reservation;
        detourFailed = earlier.detourFailed;
        progressTick = Math.max(earlier.progressTick, clock.now() - Pace.TICKS_PER_SECOND);
    }

    Body body() {
        return body;
    }

    Goal goal() {
        return goal;
    }

    /** The cell that it heads for now. */
    Cell destination() {
        return destination;
    }

    /** Changes the destination. The path to the old one is kept aside, since most of it may still serve. */
    void headFor(Cell cell) {
        if (!cell.equals(destination)) {
            destination = cell;
            leastDirectCost = Long.MAX_VALUE;
            formerPath = path != null ? path : formerPath;
            path = null;
        }
    }

    @Nullable
    Waypoints path() {
        return path;
    }

    @Nullable
    Waypoints formerPath() {
        return formerPath;
    }

    /** Starts on a path at one of its cells, to which the way is open. */
    void follow(Waypoints next, int index) {
        path = next;
        formerPath = null;
        broken = false;
        aimIndex = index;
        detourEndIndex = 0;
        hasAimed = false;
        leastRemainingCost = remainingCost();
    }

    /** Starts on a path whose first cells lead round other actors, and must therefore be taken one by one. */
    void followDetour(Waypoints next, int endIndex) {
        long before = leastRemainingCost;
        follow(next, 0);
        // Only a long way round starts the measure afresh, or going to and fro in a crowd would pass for progress.
        leastRemainingCost = endIndex > Detours.SHORT_DETOUR_STEPS ? leastRemainingCost : before;
        detourEndIndex = endIndex;
    }

    void dropPath() {
        path = null;
        formerPath = null;
    }

    /** Drops a path that has turned out to be closed. The next one must not be taken from other paths. */
    void breakPath() {
        dropPath();
        broken = true;
        setbacks++;
    }

    boolean isBroken() {
        return broken;
    }

    /** The cell of the path that it goes straight for. */
    Cell aim() {
        return path == null ? destination : path.get(aimIndex);
    }

    int aimIndex() {
        return aimIndex;
    }

    /** Whether it is still in the cell where it last chose its aim. */
    boolean hasFreshAim() {
        return hasAimed && aimedFromX == body.x() && aimedFromY == body.y();
    }

    /** Aims at the farthest of the next cells to which the way is open, and returns false if there is none. */
    boolean chooseAim(Predicate<Cell> isOpen) {
        Waypoints cells = Objects.requireNonNull(path);
        Cell here = Cell.of(body);
        hasAimed = true;
        aimedFromX = here.x();
        aimedFromY = here.y();
        int farthest = aimIndex < detourEndIndex
                ? aimIndex + (here.equals(aim()) ? 1 : 0)
                : Math.min(cells.lastIndex(), aimIndex + LOOKAHEAD_CELLS);
        for (int index = farthest; index >= Math.max(0, aimIndex - 2 * LOOKAHEAD_CELLS); index--) {
            Cell cell = cells.get(index);
            if (here.stepsTo(cell) <= LOOKAHEAD_CELLS && isOpen.test(cell)) {
                aimIndex = index;
                return true;
            }
        }
        return false;
    }

    boolean isAtEndOfPath() {
        return path != null && path.end().is(body.x(), body.y());
    }

    /** The cost of the rest of the path, from the exact point where the NPC is. */
    long remainingCost() {
        Point aim = aim().centre();
        long toAim = PathFinder.cost(
                        aim.x() - body.motion().x(), aim.y() - body.motion().y())
                / Point.SUBUNITS_PER_CELL;
        return toAim + (path == null ? 0 : path.remainingCost(aimIndex));
    }

    /** Takes note of a move, which is progress if the rest of the path is shorter than ever. */
    void noteMove() {
        long remaining = remainingCost();
        if (remaining <= leastRemainingCost - PROGRESS_COST) {
            leastRemainingCost = remaining;
            detourFailed = false;
            noteProgress();
        }
        long direct = Cell.of(body).costTo(destination);
        if (direct < leastDirectCost) {
            leastDirectCost = direct;
            setbacks = 0;
        }
    }

    void noteProgress() {
        progressTick = clock.now();
    }

    /** Counts the progress of an NPC ahead as its own, so that nobody gives up in a queue that moves. */
    void queueBehind(Walk ahead) {
        progressTick = Math.max(progressTick, ahead.progressTick);
    }

    long ticksWithoutProgress() {
        return clock.now() - progressTick;
    }

    /** How often its way has been closed since it was last nearer to its destination than ever. */
    int setbacks() {
        return setbacks;
    }

    /** Counts a setback, and waits before it tries again. */
    void suffer(int pauseTicks) {
        setbacks++;
        detourFailed = false;
        pause(pauseTicks);
    }

    void pause(int ticks) {
        pauseEndTick = clock.now() + ticks;
    }

    boolean isPaused() {
        return clock.now() < pauseEndTick;
    }

    boolean hasFailedDetour() {
        return detourFailed;
    }

    void noteFailedDetour() {
        detourFailed = true;
    }

    /** Whether it stands still by choice, as a follower does beside its target. */
    boolean isWaiting() {
        return waiting;
    }

    void setWaiting(boolean waiting) {
        this.waiting = waiting;
        reservation = waiting ? null : reservation;
    }

    /** The neighbouring cell into which it is gliding, or null. */
    @Nullable
    Cell reservation() {
        return reservation != null && reservation.stepsTo(Cell.of(body)) <= 1 ? reservation : null;
    }

    void reserve(@Nullable Cell cell) {
        reservation = cell;
    }

    /** Whether it glides from cell to cell, because others are near. */
    boolean isCrowded() {
        return crowded;
    }

    /** A line that is open to one way of moving need not be open to the other, so a change ends its aim. */
    void setCrowded(boolean crowded) {
        hasAimed &= crowded == this.crowded;
        this.crowded = crowded;
    }
}
