package dev.terrace.sim.internal.navigation;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.motion.BodyShape;
import dev.terrace.world.space.Direction;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;

/** A set of cells that actors hold or have claimed, which a search can ask about quickly. */
final class TakenCells {
    private final LongSet cells = new LongOpenHashSet();

    /** Adds a square of cells, given by its top-left one. */
    void add(Cell corner, int sizeCells) {
        for (int dy = 0; dy < sizeCells; dy++) {
            for (int dx = 0; dx < sizeCells; dx++) {
                cells.add(keyOf(corner.x() + dx, corner.y() + dy));
            }
        }
    }

    /** Adds the cells in whose middle an actor of one cell would overlap this one, which may overhang its own. */
    void add(Body body) {
        add(Cell.of(body), body.sizeCells());
        if (!body.isCentred()) {
            for (Direction way : Direction.ALL) {
                Cell neighbour = Cell.of(body).step(way);
                if (body.shape().overlaps(new BodyShape(neighbour.centre(), 1))) {
                    cells.add(keyOf(neighbour.x(), neighbour.y()));
                }
            }
        }
    }

    /** Whether any cell of a square is taken. */
    boolean overlap(int left, int top, int sizeCells) {
        for (int dy = 0; dy < sizeCells; dy++) {
            for (int dx = 0; dx < sizeCells; dx++) {
                if (cells.contains(keyOf(left + dx, top + dy))) {
                    return true;
                }
            }
        }
        return false;
    }

    int size() {
        return cells.size();
    }

    private static long keyOf(int x, int y) {
        return (long) y << Integer.SIZE | Integer.toUnsignedLong(x);
    }
}
