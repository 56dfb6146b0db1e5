package dev.terrace.sim.internal.motion;

import dev.terrace.world.internal.EdgeFlags;
import dev.terrace.world.space.Direction;

/** Applies the closed sides of tiles to a walker's steps. The server, paths and prediction all ask here. */
public final class EdgeRules {
    private EdgeRules() {}

    /** Whether a step between neighbouring cells crosses no closed side. A diagonal needs both ways round its corner. */
    public static boolean letStep(Obstacles.Flags flags, int x, int y, int toX, int toY) {
        int from = flags.at(x, y);
        int to = flags.at(toX, toY);
        Direction across = toX > x ? Direction.E : Direction.W;
        Direction down = toY > y ? Direction.S : Direction.N;
        if (x == toX || y == toY) {
            return EdgeFlags.letCross(from, to, x == toX ? down : across);
        }
        int beside = flags.at(toX, y);
        int below = flags.at(x, toY);
        return EdgeFlags.letCross(from, beside, across)
                && EdgeFlags.letCross(beside, to, down)
                && EdgeFlags.letCross(from, below, down)
                && EdgeFlags.letCross(below, to, across);
    }
}
