package dev.terrace.sim.internal.model;

import dev.terrace.world.internal.command.Subject;
import dev.terrace.world.space.Point;
import org.jspecify.annotations.Nullable;

/**
 * Where a ray or a projectile ended. The point lies just before what it struck.
 *
 * @param struck false if it only ran out of range
 * @param subject the actor, closed door or wall that it struck, or null for anything else
 */
public record Impact(
        Point point, int z, boolean struck, @Nullable Subject subject) {}
