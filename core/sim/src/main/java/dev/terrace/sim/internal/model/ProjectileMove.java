package dev.terrace.sim.internal.model;

import dev.terrace.world.game.Shot;
import dev.terrace.world.space.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a projectile did in one tick.
 *
 * @param owner who launched it, and may have left the map since
 * @param velocity its way in a whole tick, in subunits
 * @param legs the straight parts of its way. There are two in the tick in which it changes levels.
 * @param launched whether this was its first tick
 * @param end null if it flies on
 */
public record ProjectileMove(
        int id,
        Shot shot,
        @Nullable SimActor owner,
        Point velocity,
        List<Leg> legs,
        boolean launched,
        @Nullable Impact end) {
    public record Leg(Point from, Point to, int z) {}
}
