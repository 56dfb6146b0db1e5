package dev.terrace.sim.internal.path;

import dev.terrace.world.space.Direction;
import java.util.List;

/**
 * The steps of a path.
 *
 * @param complete whether they reach the goal; if not, they lead to the nearest cell that the search found
 * @param examinedCells how much work the search was
 */
public record Route(List<Direction> steps, boolean complete, int examinedCells) {
    public Route {
        steps = List.copyOf(steps);
    }
}
