package dev.terrace.world.map;

/** How a level's cells lie in its source's picture. The rules do not depend on it. */
public record Grid(PixelSize cell, DrawOrder order) {
    /** The order in which the cells of a layer are drawn, row by row. */
    public enum DrawOrder {
        RIGHT_DOWN,
        RIGHT_UP,
        LEFT_DOWN,
        LEFT_UP
    }

    public static Grid of(int widthPx, int heightPx) {
        return new Grid(new PixelSize(widthPx, heightPx), DrawOrder.RIGHT_DOWN);
    }
}
