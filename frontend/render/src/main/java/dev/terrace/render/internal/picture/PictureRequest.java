package dev.terrace.render.internal.picture;

import dev.terrace.render.internal.RenderLimits;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.view.Projection;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellBox;
import org.jspecify.annotations.Nullable;

/**
 * What to draw of a map.
 *
 * @param level the highest level to draw, or null for the spawn's from above and for all in the isometric view
 * @param region the cells to draw, or null for all
 * @param scale pixels of the picture for each of the source's
 * @param onlyTiles just one level's tile layers, as the map's own editor shows them
 */
public record PictureRequest(
        ViewMode view, @Nullable Integer level, @Nullable CellBox region, double scale, boolean onlyTiles, int liftPx) {
    public PictureRequest {
        WorldLimits.checkRange("the lift", liftPx, 1, RenderLimits.MAX_LIFT_PX);
        if (!(scale >= RenderLimits.MIN_SCALE && scale <= RenderLimits.MAX_SCALE)) {
            throw new TerraceException("the scale is " + scale + ", but must be from " + RenderLimits.MIN_SCALE + " to "
                    + (int) RenderLimits.MAX_SCALE);
        }
    }

    /** All of a map as it looks in play, at scale 1. */
    public static PictureRequest of(ViewMode view) {
        return new PictureRequest(view, null, null, 1, false, Projection.DEFAULT_LIFT_PX);
    }

    public PictureRequest withLevel(@Nullable Integer level) {
        return new PictureRequest(view, level, region, scale, onlyTiles, liftPx);
    }

    public PictureRequest withRegion(@Nullable CellBox region) {
        return new PictureRequest(view, level, region, scale, onlyTiles, liftPx);
    }

    public PictureRequest withScale(double scale) {
        return new PictureRequest(view, level, region, scale, onlyTiles, liftPx);
    }

    public PictureRequest withOnlyTiles() {
        return new PictureRequest(view, level, region, scale, true, liftPx);
    }

    MeshStyle style() {
        return new MeshStyle(view, onlyTiles, liftPx);
    }
}
