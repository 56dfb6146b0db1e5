package dev.terrace.store.internal.stored;

import static dev.terrace.store.internal.stored.Conversions.eachValue;
import static dev.terrace.store.internal.stored.Conversions.optional;

import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A row of the {@code objects} table. */
record StoredObject(
        int id,
        String name,
        String kind,
        StoredPlacement placement,
        @Nullable StoredTile tile,
        boolean visible,
        StoredRole role,
        Map<String, StoredProperty> properties) {
    static StoredObject of(MapObject object) {
        return new StoredObject(
                object.id(),
                object.name(),
                object.kind(),
                StoredPlacement.of(object.placement()),
                optional(object.tile(), StoredTile::of),
                object.visible(),
                StoredRole.of(object.role()),
                eachValue(object.properties(), StoredProperty::of));
    }

    MapObject toObject() {
        return new MapObject(
                id,
                name,
                kind,
                placement.toPlacement(),
                optional(tile, StoredTile::toTile),
                visible,
                role.toRole(),
                eachValue(properties, StoredProperty::toProperty));
    }

    record StoredPlacement(int z, int layerId, StoredPoint anchor, StoredShape shape, double rotationDegrees) {
        static StoredPlacement of(Placement place) {
            return new StoredPlacement(
                    place.z(),
                    place.layerId(),
                    StoredPoint.of(place.anchor()),
                    StoredShape.of(place.shape()),
                    place.rotationDegrees());
        }

        Placement toPlacement() {
            return new Placement(z, layerId, anchor.toPoint(), shape.toShape(), rotationDegrees);
        }
    }
}
