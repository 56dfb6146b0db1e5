package dev.terrace.render.internal.scene;

import dev.terrace.render.internal.view.Projection;
import dev.terrace.world.internal.media.GameSprite;

/** How many pixels of the screen, at zoom 1, one pixel of a game's sprite takes. */
final class SpriteScale {
    private SpriteScale() {}

    /** Unless the sprite gives a scale, its pixels are as large as those of the map's tiles. */
    static double of(GameSprite sprite, Projection projection) {
        return projection.uprightCellPx() / cellPx(sprite, projection);
    }

    /**
     * A sprite that is at most half as wide as its actor is enlarged by a whole factor, which keeps its pixels square.
     * One that gives its own scale grows only on an actor of several cells.
     */
    static double onActor(GameSprite sprite, int sizeCells, Projection projection) {
        int widthPx = Math.max(sprite.whole().frames().get(0).widthPx(), sprite.cellPx());
        return of(sprite, projection) * Math.max(1, Math.floor(sizeCells * cellPx(sprite, projection) / widthPx));
    }

    private static double cellPx(GameSprite sprite, Projection projection) {
        if (sprite.cellPx() > 0) {
            return sprite.cellPx();
        }
        return projection.isIsometric() ? projection.cell().widthPx() : projection.uprightCellPx();
    }
}
