package dev.terrace.sim.internal.action;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.IndexedObject;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.move.WallExits;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.command.Interaction;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.Point;

/** Decides whether an actor reaches a subject that it sees. Walls stop an action even where they let sight through. */
final class ReachRules {
    /** Gives the exact point at which a subject is touched in one of its cells. */
    @FunctionalInterface
    private interface TouchPoints {
        Point in(int x, int y);
    }

    private final MapState state;

    ReachRules(MapState state) {
        this.state = state;
    }

    /** With a reach of 0, the actor must touch the subject. */
    boolean reaches(Body body, Interaction interaction, double reachCells, Body other) {
        return reaches(body, interaction, reachCells, other.footprint(), other.z(), other::centreIn);
    }

    boolean reaches(Body body, Interaction interaction, double reachCells, IndexedObject object) {
        return reaches(body, interaction, reachCells, object.cells(), object.z(), object::pointIn);
    }

    private boolean reaches(
            Body body, Interaction interaction, double reachCells, CellBox cells, int z, TouchPoints points) {
        Point nearest = points.in(
                clamp(body.eyeX(), cells.minX(), cells.maxX()), clamp(body.eyeY(), cells.minY(), cells.maxY()));
        boolean isNear = body.eye().distanceTo(nearest) <= reachCells * Point.SUBUNITS_PER_CELL;
        if (z != body.z()) {
            // The action can pass over or under a wall that stands on only one of the two levels.
            return (reachCells == 0 || isNear)
                    && state.game().reachesOtherLevel(body, interaction, cells, z)
                    && (isClear(nearest, body.eye(), body.z()) || isClear(nearest, body.eye(), z));
        }
        // A reach of one cell is at least a touch, although a diagonal neighbour is farther away than that.
        return (isNear && isClear(nearest, body.eye(), z))
                || ((reachCells == 0 || reachCells >= 1) && touches(body, cells, points));
    }

    private boolean touches(Body body, CellBox cells, TouchPoints points) {
        int size = body.sizeCells();
        for (int y = Math.max(cells.minY(), body.y() - 1); y <= Math.min(cells.maxY(), body.y() + size); y++) {
            for (int x = Math.max(cells.minX(), body.x() - 1); x <= Math.min(cells.maxX(), body.x() + size); x++) {
                if (reachesCell(body, x, y, points.in(x, y))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether the actor has an open way to a point in the cell x, y from any of its own cells next to that one. */
    private boolean reachesCell(Body body, int x, int y, Point point) {
        CellBox own = body.footprint();
        int z = body.z();
        for (int ownY = Math.max(own.minY(), y - 1); ownY <= Math.min(own.maxY(), y + 1); ownY++) {
            for (int ownX = Math.max(own.minX(), x - 1); ownX <= Math.min(own.maxX(), x + 1); ownX++) {
                // For a straight neighbour, one of these two cells is the actor's own, and so is passable.
                boolean cornerIsOpen = isPassable(x, ownY, z) || isPassable(ownX, y, z);
                if (cornerIsOpen && isClear(point, body.centreIn(ownX, ownY), z)) {
                    return true;
                }
            }
        }
        return false;
    }

    /**
     * Whether no wall is in the way. The line starts at the subject, so that something set into a wall, such as a
     * lever, can be reached from the nearer side.
     */
    private boolean isClear(Point subject, Point actor, int z) {
        return !state.walls().existOn(z) || WallExits.allow(state.walls().on(z), subject, actor, 0);
    }

    private boolean isPassable(int x, int y, int z) {
        return CellFlags.isPassable(state.cells().flags(x, y, z));
    }

    private static int clamp(int value, int min, int max) {
        return Math.max(min, Math.min(value, max));
    }
}
