package dev.terrace.formats.internal.job;

import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.map.Property;
import dev.terrace.world.tile.TileCatalog;
import java.util.HashMap;
import java.util.Map;

/**
 * Gathers the custom properties of an import's tile types. Their total is bounded, since a tileset hands its own to each
 * of thousands of tiles, and a map's definition is read and written whole.
 */
public final class TileProperties {
    private static final int CHARS_PER_VALUE = 32;

    private final Map<String, Map<String, Property>> byType = new HashMap<>();
    private final ReportNotes omitted;
    private long chars;

    TileProperties(ReportNotes omitted) {
        this.omitted = omitted;
    }

    public void put(String tileType, Map<String, Property> properties) {
        if (properties.isEmpty()) {
            return;
        }
        long size = tileType.length() + sizeOf(properties);
        if (chars + size > FormatLimits.MAX_TILE_PROPERTY_CHARS) {
            omitted.add("the properties of tiles, past the limit on their size", SourceNames.quote(tileType));
        } else {
            chars += size;
            byType.put(tileType, properties);
        }
    }

    public Map<String, Property> ofType(String tileType) {
        return byType.getOrDefault(tileType, Map.of());
    }

    Map<String, Map<String, Property>> of(TileCatalog tiles) {
        Map<String, Map<String, Property>> own = new HashMap<>(byType);
        own.keySet().removeIf(type -> tiles.find(type) == null);
        return own;
    }

    private static long sizeOf(Map<String, Property> properties) {
        return properties.entrySet().stream()
                .mapToLong(entry -> entry.getKey().length() + sizeOf(entry.getValue()))
                .sum();
    }

    private static long sizeOf(Property value) {
        if (value instanceof Property.Group group) {
            return CHARS_PER_VALUE + group.type().length() + sizeOf(group.members());
        } else if (value instanceof Property.Items items) {
            return CHARS_PER_VALUE
                    + items.values().stream().mapToLong(TileProperties::sizeOf).sum();
        } else if (value instanceof Property.Text text) {
            return CHARS_PER_VALUE + (long) text.value().length();
        }
        return CHARS_PER_VALUE
                + (value instanceof Property.FilePath path ? path.value().length() : 0L);
    }
}
