package dev.terrace.world.internal;

import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Shape;
import java.util.Map;

/** How many bytes of heap the parts of a map take, by estimates that err on the high side. */
public final class HeapEstimates {
    public static final int TILE_TYPE_BYTES = 600;

    private static final int OBJECT_BYTES = 400;
    private static final int POINT_BYTES = 40;
    private static final int PROPERTY_BYTES = 100;

    private HeapEstimates() {}

    /** An object, without what the index of walls holds of it. */
    public static long of(MapObject object) {
        int points = object.placement().shape() instanceof Shape.Outline outline
                ? outline.points().size()
                : 0;
        return OBJECT_BYTES
                + of(object.name())
                + of(object.kind())
                + (long) POINT_BYTES * points
                + of(object.properties());
    }

    public static long of(String text) {
        return (long) Character.BYTES * text.length();
    }

    private static long of(Map<String, Property> properties) {
        long bytes = 0;
        for (Map.Entry<String, Property> property : properties.entrySet()) {
            bytes += of(property.getKey()) + of(property.getValue());
        }
        return bytes;
    }

    private static long of(Property value) {
        if (value instanceof Property.Group group) {
            return PROPERTY_BYTES + of(group.members());
        }
        if (value instanceof Property.Items items) {
            return PROPERTY_BYTES
                    + items.values().stream().mapToLong(HeapEstimates::of).sum();
        }
        return PROPERTY_BYTES + (value instanceof Property.Text text ? of(text.value()) : 0);
    }
}
