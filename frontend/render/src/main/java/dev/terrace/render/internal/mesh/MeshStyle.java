package dev.terrace.render.internal.mesh;

import dev.terrace.render.internal.view.Projection;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import java.util.Map;

/**
 * How a map is to look.
 *
 * @param asAuthored as the map's own editor shows it: solid layers and markers too, and every layer in its listed order
 * @param liftPx the height of a level in the isometric view
 * @param shownLayers by id, whether to show a layer whatever the map says of it
 */
public record MeshStyle(ViewMode view, boolean asAuthored, int liftPx, Map<Integer, Boolean> shownLayers) {
    public MeshStyle {
        shownLayers = Map.copyOf(shownLayers);
    }

    public MeshStyle(ViewMode view, boolean asAuthored, int liftPx) {
        this(view, asAuthored, liftPx, Map.of());
    }

    public static MeshStyle inPlay(ViewMode view) {
        return new MeshStyle(view, false, Projection.DEFAULT_LIFT_PX);
    }

    public MeshStyle withView(ViewMode view) {
        return new MeshStyle(view, asAuthored, liftPx, shownLayers);
    }

    public MeshStyle showing(Map<Integer, Boolean> layers) {
        return new MeshStyle(view, asAuthored, liftPx, layers);
    }

    public Projection projection(Level level) {
        return new Projection(view, level.grid(), liftPx);
    }

    boolean shows(Layer layer) {
        boolean usually = asAuthored ? layer.visible() || layer.editorOnly() : layer.visible() && !layer.solid();
        return shownLayers.isEmpty() ? usually : shownLayers.getOrDefault(layer.id(), usually);
    }

    Layer.Depth depthOf(Layer layer) {
        return asAuthored ? Layer.Depth.BELOW_ACTORS : layer.depth();
    }
}
