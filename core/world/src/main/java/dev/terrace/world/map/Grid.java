package dev.terrace.world.map;

import dev.terrace.world.TerraceException;

/**
 * How a level's cells are laid out in its source's picture. The rules do not depend on it.
 *
 * @param cell the size of the bounding box of a cell
 * @param order the order of drawing in orthogonal and oblique layouts; the others are drawn from the top of the screen
 *     down
 */
public record Grid(PixelSize cell, DrawOrder order, Layout layout) {
    /** The order in which the cells of a layer are drawn, row by row. */
    public enum DrawOrder {
        RIGHT_DOWN,
        RIGHT_UP,
        LEFT_DOWN,
        LEFT_UP
    }

    public Grid {
        if (layout instanceof Layout.Oblique skew
                && skew.skewXPx() * skew.skewYPx() == cell.widthPx() * cell.heightPx()) {
            throw new TerraceException("a skew of " + skew.skewXPx() + ", " + skew.skewYPx() + " flattens the cells");
        }
        if ((layout instanceof Layout.Staggered || layout instanceof Layout.Hexagonal)
                && Math.min(cell.widthPx(), cell.heightPx()) < 2) {
            throw new TerraceException("staggered and hexagonal cells must be at least 2 pixels wide and high");
        }
    }

    /** An orthogonal grid. */
    public Grid(PixelSize cell, DrawOrder order) {
        this(cell, order, Layout.ORTHOGONAL);
    }

    public static Grid of(int widthPx, int heightPx) {
        return new Grid(new PixelSize(widthPx, heightPx), DrawOrder.RIGHT_DOWN);
    }

    public Grid withLayout(Layout layout) {
        return new Grid(cell, order, layout);
    }
}
