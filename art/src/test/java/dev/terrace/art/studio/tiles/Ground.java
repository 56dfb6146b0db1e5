package dev.terrace.art.studio.tiles;

import static dev.terrace.art.studio.paint.Ramp.*;

import dev.terrace.art.studio.paint.Canvas;
import dev.terrace.art.studio.paint.Noise;
import dev.terrace.art.studio.sheet.TileSheet;
import dev.terrace.world.tile.Traits;

/** Natural ground. */
public final class Ground {
    private Ground() {}

    public static void addTo(TileSheet tiles) {
        tiles.invisible("air", Traits.NONE);
        tiles.flat(
                "grass",
                Traits.GROUND,
                Canvas.tile().fill((x, y) -> GRASS.near(2.3 + new Noise(1).smooth(x, y, 4, 4))));
    }
}
