package dev.terrace.generate.internal.island;

import dev.terrace.world.space.CellBox;
import java.util.Arrays;

/** An area that has one run of cells, or none, in each column. It can have no holes. Immutable. */
public final class ColumnArea {
    private final int west;
    private final int[] tops;
    private final int[] bottoms;

    /** Keeps the arrays without copying them. A column is empty if its bottom is above its top. */
    ColumnArea(int west, int[] tops, int[] bottoms) {
        this.west = west;
        this.tops = tops;
        this.bottoms = bottoms;
    }

    public int west() {
        return west;
    }

    public int east() {
        return west + tops.length - 1;
    }

    public int top(int x) {
        return tops[x - west];
    }

    public int bottom(int x) {
        return bottoms[x - west];
    }

    public boolean contains(int x, int y) {
        return x >= west && x <= east() && y >= top(x) && y <= bottom(x);
    }

    public boolean intersects(CellBox box) {
        for (int x = Math.max(west, box.minX()); x <= Math.min(east(), box.maxX()); x++) {
            if (Math.max(top(x), box.minY()) <= Math.min(bottom(x), box.maxY())) {
                return true;
            }
        }
        return false;
    }

    /**
     * Returns this area with a margin added all round. The margin's width may vary along the coasts, up to {@code most}
     * cells.
     */
    public ColumnArea grown(int most, Margin margin) {
        int[] newTops = new int[tops.length + 2 * most];
        int[] newBottoms = new int[newTops.length];
        Arrays.fill(newTops, Integer.MAX_VALUE);
        Arrays.fill(newBottoms, Integer.MIN_VALUE);
        for (int x = west; x <= east(); x++) {
            double north = margin.at(x, top(x));
            double south = margin.at(x, bottom(x));
            for (int dx = -most; dx <= most; dx++) {
                int i = x + dx - (west - most);
                if (Math.abs(dx) <= Math.min(north, south)) {
                    newTops[i] = Math.min(newTops[i], top(x) - rise(north, dx));
                    newBottoms[i] = Math.max(newBottoms[i], bottom(x) + rise(south, dx));
                }
            }
        }
        return new ColumnArea(west - most, newTops, newBottoms);
    }

    /** Returns this area with a margin removed all round. */
    public ColumnArea shrunk(Margin margin) {
        int[] newTops = tops.clone();
        int[] newBottoms = bottoms.clone();
        for (int x = west; x <= east(); x++) {
            double north = margin.at(x, top(x));
            double south = margin.at(x, bottom(x));
            int reach = (int) Math.min(north, south);
            if (x - reach < west || x + reach > east()) {
                newBottoms[x - west] = Integer.MIN_VALUE;
                continue;
            }
            for (int dx = -reach; dx <= reach; dx++) {
                newTops[x - west] = Math.max(newTops[x - west], top(x + dx) + rise(north, dx));
                newBottoms[x - west] = Math.min(newBottoms[x - west], bottom(x + dx) - rise(south, dx));
            }
        }
        return new ColumnArea(west, newTops, newBottoms);
    }

    /** The height of a circle above its centre line, {@code dx} to the side of its centre. */
    private static int rise(double radius, int dx) {
        return (int) Math.sqrt(radius * radius - dx * dx);
    }

    /** Gives the width of a margin, in cells, at each place on a coast. */
    @FunctionalInterface
    public interface Margin {
        double at(int x, int y);
    }
}
