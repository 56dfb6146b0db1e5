package dev.terrace.store.internal.stored;

import static dev.terrace.store.internal.stored.Conversions.each;
import static dev.terrace.store.internal.stored.Conversions.eachValue;
import static dev.terrace.store.internal.stored.Conversions.optional;

import dev.terrace.world.map.Generation;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.Movement;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The definition in a row of the {@code maps} table. */
record StoredDefinition(
        String name,
        List<StoredLevel> levels,
        StoredCatalog tiles,
        StoredCell spawn,
        @Nullable Integer ceiling,
        Movement movement,
        boolean actorsOverlap,
        @Nullable StoredGeneration generation,
        @Nullable Map<String, Map<String, StoredProperty>> tileProperties,
        @Nullable List<TilesetUse> tilesets) {
    static StoredDefinition of(MapDefinition map) {
        return of(new MapWithUses(map, List.of()));
    }

    static StoredDefinition of(MapWithUses withUses) {
        MapDefinition map = withUses.own();
        return new StoredDefinition(
                map.name(),
                each(map.levels(), StoredLevel::of),
                StoredCatalog.of(map.tiles()),
                StoredCell.of(map.spawn()),
                map.ceiling(),
                map.movement(),
                map.actorsOverlap(),
                optional(map.generation(), StoredGeneration::of),
                map.tileProperties().isEmpty()
                        ? null
                        : eachValue(map.tileProperties(), own -> eachValue(own, StoredProperty::of)),
                withUses.uses().isEmpty() ? null : withUses.uses());
    }

    MapWithUses toMapWithUses() {
        return new MapWithUses(toDefinition(), tilesets == null ? List.of() : List.copyOf(tilesets));
    }

    MapDefinition toDefinition() {
        return new MapDefinition(
                name,
                each(levels, StoredLevel::toLevel),
                tiles.toCatalog(),
                spawn.toCell(),
                ceiling,
                movement,
                actorsOverlap,
                optional(generation, StoredGeneration::toGeneration),
                tileProperties == null
                        ? Map.of()
                        : eachValue(tileProperties, own -> eachValue(own, StoredProperty::toProperty)));
    }

    record StoredGeneration(String generator, int version, long seed) {
        static StoredGeneration of(Generation generation) {
            return new StoredGeneration(generation.generator(), generation.version(), generation.seed());
        }

        Generation toGeneration() {
            return new Generation(generator, version, seed);
        }
    }
}
