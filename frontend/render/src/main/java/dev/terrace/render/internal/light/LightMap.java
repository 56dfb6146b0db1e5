package dev.terrace.render.internal.light;

import dev.terrace.render.internal.quad.Argb;
import dev.terrace.world.space.CellBox;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/**
 * The colour that multiplies everything drawn in each cell of a part of one level. Colours are interpolated between the
 * middles of cells, and the map's edge repeats outwards. Light is kept apart from meshes so that a moving lantern does
 * not cause any mesh to be rebuilt.
 */
public final class LightMap {
    private int[] colours = {Argb.WHITE};
    private int minX;
    private int minY;
    private int width = 1;
    private int height = 1;
    private int revision;

    /** Gives every cell of the level the same colour. */
    public void fill(int argb) {
        if (!isUniform() || colours[0] != argb) {
            reset(0, 0, 1, 1, argb);
        }
    }

    /** Resizes the map to a box of cells, which all start with the same colour. */
    public void fill(CellBox box, int argb) {
        reset(box.minX(), box.minY(), (int) box.widthCells(), (int) box.heightCells(), argb);
    }

    /** Multiplies the colour of one cell, which must be within the map's box. */
    public void multiply(int x, int y, int argb) {
        set(x, y, Argb.multiply(get(x, y), argb));
    }

    /** Multiplies the colour of every cell. */
    public void multiply(int argb) {
        for (int i = 0; i < width * height; i++) {
            colours[i] = Argb.multiply(colours[i], argb);
        }
        revision++;
    }

    public boolean isUniform() {
        return width == 1 && height == 1;
    }

    /** A counter that changes whenever the map is filled again. */
    public int revision() {
        return revision;
    }

    public int minX() {
        return minX;
    }

    public int minY() {
        return minY;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The colour in a column and a row, counted from the map's corner. */
    public int texel(int column, int row) {
        return colours[Math.max(0, Math.min(height - 1, row)) * width + Math.max(0, Math.min(width - 1, column))];
    }

    /** The interpolated colour at a position, which is in cells from the map's corner. */
    public int sample(double x, double y) {
        int column = (int) Math.floor(x - 0.5);
        int row = (int) Math.floor(y - 0.5);
        int across = (int) ((x - 0.5 - column) * 256);
        int upper = Argb.mix(texel(column, row), texel(column + 1, row), across);
        int lower = Argb.mix(texel(column, row + 1), texel(column + 1, row + 1), across);
        return Argb.mix(upper, lower, (int) ((y - 0.5 - row) * 256));
    }

    int get(int x, int y) {
        return colours[(y - minY) * width + x - minX];
    }

    void set(int x, int y, int argb) {
        colours[(y - minY) * width + x - minX] = argb;
    }

    private void reset(int minX, int minY, int width, int height, int argb) {
        this.minX = minX;
        this.minY = minY;
        this.width = width;
        this.height = height;
        colours = IntArrays.grow(colours, width * height, 0);
        Arrays.fill(colours, 0, width * height, argb);
        revision++;
    }
}
