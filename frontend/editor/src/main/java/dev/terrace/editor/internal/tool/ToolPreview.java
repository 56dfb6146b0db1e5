package dev.terrace.editor.internal.tool;

import dev.terrace.editor.internal.edit.LayerCell;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.tile.TileStack;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a tool would do, to be shown over the map. */
public record ToolPreview(
        Map<LayerCell, TileStack> tiles,
        @Nullable CellBox box,
        @Nullable MapObject object) {
    public static final ToolPreview NONE = new ToolPreview(Map.of(), null, null);

    public static ToolPreview of(CellBox box) {
        return new ToolPreview(Map.of(), box, null);
    }

    static ToolPreview of(MapObject object) {
        return new ToolPreview(Map.of(), null, object);
    }
}
