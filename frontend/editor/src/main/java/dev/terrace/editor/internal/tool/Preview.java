package dev.terrace.editor.internal.tool;

import dev.terrace.editor.internal.work.Slot;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.tile.TileStack;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a tool would do, to be shown over the map. */
public record Preview(
        Map<Slot, TileStack> tiles,
        @Nullable CellBox box,
        @Nullable MapObject object) {
    public static final Preview NONE = new Preview(Map.of(), null, null);

    static Preview of(CellBox box) {
        return new Preview(Map.of(), box, null);
    }

    static Preview of(MapObject object) {
        return new Preview(Map.of(), null, object);
    }
}
