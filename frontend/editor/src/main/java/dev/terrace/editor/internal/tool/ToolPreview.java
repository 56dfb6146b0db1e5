package dev.terrace.editor.internal.tool;

import dev.terrace.editor.internal.edit.LayerCell;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.tile.TileStack;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a tool would do, to be shown over the map. */
public record ToolPreview(
        Map<LayerCell, TileStack> tiles, @Nullable CellBox box, List<MapObject> objects) {
    public static final ToolPreview NONE = new ToolPreview(Map.of(), null, List.of());

    public static ToolPreview of(CellBox box) {
        return new ToolPreview(Map.of(), box, List.of());
    }

    static ToolPreview of(MapObject object) {
        return of(List.of(object));
    }

    static ToolPreview of(List<MapObject> objects) {
        return new ToolPreview(Map.of(), null, objects);
    }
}
