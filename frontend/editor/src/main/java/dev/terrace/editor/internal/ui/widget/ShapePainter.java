package dev.terrace.editor.internal.ui.widget;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import dev.terrace.world.tile.Tile;

/** Draws plain shapes on a batch, in the stage's units. Colours are ARGB. */
public final class ShapePainter {
    private static final int FLOATS_PER_CORNER = 5;

    private final TextureRegion white = Theme.white();
    private final float[] corners = new float[4 * FLOATS_PER_CORNER];

    public void box(Batch batch, float x, float y, float width, float height, int argb) {
        corner(0, x, y);
        corner(1, x + width, y);
        corner(2, x + width, y + height);
        corner(3, x, y + height);
        fill(batch, argb);
    }

    /** Draws the border of a box, inside its bounds. */
    public void frame(Batch batch, float x, float y, float width, float height, float thickness, int argb) {
        box(batch, x, y, width, thickness, argb);
        box(batch, x, y + height - thickness, width, thickness, argb);
        box(batch, x, y, thickness, height, argb);
        box(batch, x + width - thickness, y, thickness, height, argb);
    }

    public void line(Batch batch, float x, float y, float toX, float toY, float thickness, int argb) {
        float scale = thickness / 2 / Math.max(1e-3f, (float) Math.hypot(toX - x, toY - y));
        float acrossX = (y - toY) * scale;
        float acrossY = (toX - x) * scale;
        corner(0, x + acrossX, y + acrossY);
        corner(1, toX + acrossX, toY + acrossY);
        corner(2, toX - acrossX, toY - acrossY);
        corner(3, x - acrossX, y - acrossY);
        fill(batch, argb);
    }

    /** Places one of the four corners of the next {@link #fill} or {@link #picture}. */
    public void corner(int index, float x, float y) {
        corners[index * FLOATS_PER_CORNER] = x;
        corners[index * FLOATS_PER_CORNER + 1] = y;
    }

    public void fill(Batch batch, int argb) {
        picture(batch, white, 0, argb);
    }

    /** Stretches a region with a tile's flips over the corners, which go clockwise from the top left. */
    public void picture(Batch batch, TextureRegion region, int flips, int argb) {
        float colour = Color.toFloatBits(argb >> 16 & 255, argb >> 8 & 255, argb & 255, argb >>> 24);
        for (int i = 0; i < 4; i++) {
            boolean right = (i == 1 || i == 2) ^ ((flips & Tile.FLIP_HORIZONTAL) != 0);
            boolean low = (i >= 2) ^ ((flips & Tile.FLIP_VERTICAL) != 0);
            boolean diagonal = (flips & Tile.FLIP_DIAGONAL) != 0;
            corners[i * FLOATS_PER_CORNER + 2] = colour;
            corners[i * FLOATS_PER_CORNER + 3] = (diagonal ? low : right) ? region.getU2() : region.getU();
            corners[i * FLOATS_PER_CORNER + 4] = (diagonal ? right : low) ? region.getV2() : region.getV();
        }
        batch.draw(region.getTexture(), corners, 0, corners.length);
    }
}
