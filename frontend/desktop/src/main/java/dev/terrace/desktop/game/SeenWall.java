package dev.terrace.desktop.game;

import dev.terrace.world.space.Point;
import java.util.List;

/**
 * A piece of a polygon wall that the player has been sent. Walls come merged, and cut along a grid, so one wall of the
 * map may be many pieces. All of them block movement.
 *
 * @param corners clockwise
 * @param opaque whether it blocks sight
 */
public record SeenWall(List<Point> corners, boolean opaque, boolean drawn) {}
