package dev.terrace.store.internal.stored;

import static dev.terrace.store.internal.stored.Conversions.eachValue;

import dev.terrace.world.map.Tileset;
import java.util.Map;

/** The content of a row of the {@code tileset_versions} table. */
record StoredTileset(String name, StoredCatalog tiles, Map<String, Map<String, StoredProperty>> tileProperties) {
    static StoredTileset of(Tileset tileset) {
        return new StoredTileset(
                tileset.name(),
                StoredCatalog.of(tileset.tiles()),
                eachValue(tileset.tileProperties(), own -> eachValue(own, StoredProperty::of)));
    }

    Tileset toTileset() {
        return new Tileset(
                name, tiles.toCatalog(), eachValue(tileProperties, own -> eachValue(own, StoredProperty::toProperty)));
    }
}
