package dev.terrace.world.edit;

import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import org.jspecify.annotations.Nullable;

/**
 * A level or one of its layers, with its tiles and objects.
 *
 * @param layerId null for the whole level
 */
public record MapPart(int z, @Nullable Integer layerId) {
    public static MapPart level(int z) {
        return new MapPart(z, null);
    }

    /** Whether what lies on this layer of this level belongs to the part. */
    public boolean covers(int otherZ, int otherLayerId) {
        return z == otherZ && (layerId == null || layerId == otherLayerId);
    }

    public boolean covers(MapObject object) {
        return covers(object.placement().z(), object.placement().layerId());
    }

    /** Whether the part exists, given the level at its z or null for none. */
    public boolean isIn(@Nullable Level level) {
        return level != null && (layerId == null || level.layer(layerId) != null);
    }

    /** What messages call it, as in "layer roofs of level 1". */
    public String describe(@Nullable Level level) {
        Layer layer = level == null || layerId == null ? null : level.layer(layerId);
        return (layerId == null ? "" : "layer " + (layer == null ? layerId.toString() : layer.name()) + " of ")
                + "level " + z;
    }
}
