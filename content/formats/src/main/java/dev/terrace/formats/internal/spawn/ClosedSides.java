package dev.terrace.formats.internal.spawn;

import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Edges;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;

/** The sides of cells that a walker cannot cross, by rows as in {@link BitRows}. Only rows that have some take memory. */
final class ClosedSides {
    private static final int SIDES = 4;

    private final int[] none = new int[2 * SIDES];
    private final Int2ObjectOpenHashMap<int[]> byRow = new Int2ObjectOpenHashMap<>();

    void close(int row, int bit, Edges edges) {
        int[] masks = byRow.computeIfAbsent(row, unused -> new int[2 * SIDES]);
        edges.noEntry().forEach(side -> masks[side.code() / 2] |= bit);
        edges.noExit().forEach(side -> masks[SIDES + side.code() / 2] |= bit);
    }

    /** Those of some cells of a row that can be entered through a side. */
    int enterable(int row, int bits, Direction side) {
        return bits & ~byRow.getOrDefault(row, none)[side.code() / 2];
    }

    /** Those of some cells of a row that can be left through a side. */
    int leavable(int row, int bits, Direction side) {
        return bits & ~byRow.getOrDefault(row, none)[SIDES + side.code() / 2];
    }
}
