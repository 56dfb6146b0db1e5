package dev.terrace.server.game;

import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.Point;
import org.jspecify.annotations.Nullable;

/**
 * Where a ray or a projectile ended, which is just before what it struck. At most one of the two subjects is set. Neither
 * is for a solid cell, a closed boundary, a cell that is not in memory or the end of a projectile's range.
 *
 * @param object a wall or a closed door
 */
public record RayHit(
        Point point, int z, @Nullable Actor actor, @Nullable MapObject object) {}
