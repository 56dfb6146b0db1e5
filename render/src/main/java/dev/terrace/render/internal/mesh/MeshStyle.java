package dev.terrace.render.internal.mesh;

import dev.terrace.render.internal.view.Projection;
import dev.terrace.render.internal.view.View;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;

/**
 * How a map is to look.
 *
 * @param asAuthored as the map's own editor shows it: solid layers too, and every layer in its listed order
 * @param liftPx the height of a level in the isometric view
 */
public record MeshStyle(View view, boolean asAuthored, int liftPx) {
    public static MeshStyle inPlay(View view) {
        return new MeshStyle(view, false, Projection.DEFAULT_LIFT_PX);
    }

    public Projection projection(Level level) {
        return new Projection(view, level.grid(), liftPx);
    }

    boolean shows(Layer layer) {
        return layer.visible() && (asAuthored || !layer.solid());
    }

    Layer.Depth depthOf(Layer layer) {
        return asAuthored ? Layer.Depth.BELOW_ACTORS : layer.depth();
    }
}
