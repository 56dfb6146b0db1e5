package dev.terrace.editor.internal.edit;

import dev.terrace.world.edit.MapPart;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where on its map a change is to be seen.
 *
 * @param layerId null if it is not about one layer
 * @param cells null if it is about the whole level or layer
 */
public record ChangedPlace(
        int z, @Nullable Integer layerId, @Nullable CellBox cells) {
    static ChangedPlace of(CellPos cell, @Nullable Integer layerId) {
        return new ChangedPlace(cell.z(), layerId, new CellBox(cell.x(), cell.y(), cell.x(), cell.y()));
    }

    static ChangedPlace of(MapObject object) {
        return new ChangedPlace(object.placement().z(), null, object.placement().cells());
    }

    static ChangedPlace of(MapPart part) {
        return new ChangedPlace(part.z(), part.layerId(), null);
    }

    /** A place that holds both, or this one if the other is on another level. */
    ChangedPlace union(ChangedPlace other) {
        if (z != other.z) {
            return this;
        }
        return new ChangedPlace(
                z,
                Objects.equals(layerId, other.layerId) ? layerId : null,
                cells == null ? other.cells : other.cells == null ? cells : cells.union(other.cells));
    }
}
