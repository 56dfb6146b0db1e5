package dev.terrace.store.internal.stored;

import static dev.terrace.store.internal.stored.Conversions.optional;

import dev.terrace.store.internal.MapEntry;
import org.jspecify.annotations.Nullable;

/** A value, a timer or an original object of a map, in a snapshot. */
record StoredMapEntry(
        String kind,
        String name,
        long dueTick,
        @Nullable StoredProperty value,
        @Nullable StoredObject original) {
    static StoredMapEntry of(MapEntry entry) {
        return new StoredMapEntry(
                entry.kind().name(),
                entry.name(),
                entry.dueTick(),
                optional(entry.value(), StoredProperty::of),
                optional(entry.original(), StoredObject::of));
    }

    MapEntry toEntry() {
        return new MapEntry(
                MapEntry.Kind.valueOf(kind),
                name,
                dueTick,
                optional(value, StoredProperty::toProperty),
                optional(original, StoredObject::toObject),
                false);
    }
}
