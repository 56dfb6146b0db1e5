package dev.terrace.bench.internal.crowd.load;

import dev.terrace.world.space.Direction;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Where a bot really is. It walks straight for 8 steps on average, and turns when it is blocked. */
final class RandomWalk {
    private static final List<Direction> WAYS = List.of(Direction.N, Direction.E, Direction.S, Direction.W);
    private static final int MEAN_RUN_STEPS = 8;

    private final CellReservations reservations;
    private final CrowdField field;
    private final SplittableRandom random;

    /**
     * The bot's cell, followed by its previous ones, which stay reserved since a server that lags may still have it
     * there.
     */
    private final int[] trail = new int[BotProtocol.MAX_UNANSWERED_STEPS + 1];

    private int heading;

    RandomWalk(CellReservations reservations, int start) {
        this.reservations = reservations;
        field = reservations.field();
        random = new SplittableRandom(start);
        heading = random.nextInt(WAYS.size());
        Arrays.fill(trail, start);
        Arrays.stream(trail).forEach(reservations::claim);
    }

    int cell() {
        return trail[0];
    }

    int x() {
        return field.x(cell());
    }

    int y() {
        return field.y(cell());
    }

    /** Takes a step and returns its direction, or null if it is hemmed in. */
    @Nullable
    Direction step(long nowNanos) {
        Direction way = choose();
        if (way != null) {
            reservations.release(trail[trail.length - 1]);
            int next = field.cell(x() + way.dx(), y() + way.dy());
            System.arraycopy(trail, 0, trail, 1, trail.length - 1);
            trail[0] = next;
            reservations.claim(next);
            reservations.noteStep(next, nowNanos);
        }
        return way;
    }

    private @Nullable Direction choose() {
        if (random.nextInt(MEAN_RUN_STEPS) == 0) {
            heading = random.nextInt(WAYS.size());
        }
        int turn = random.nextBoolean() ? 1 : WAYS.size() - 1;
        for (int tried = 0; tried < WAYS.size(); tried++, heading = (heading + turn) % WAYS.size()) {
            Direction way = WAYS.get(heading);
            if (reservations.isFree(x() + way.dx(), y() + way.dy())) {
                return way;
            }
        }
        // All ways are blocked, so the bot backs out of a dead end.
        return Direction.ofStep(field.x(trail[1]) - x(), field.y(trail[1]) - y());
    }
}
