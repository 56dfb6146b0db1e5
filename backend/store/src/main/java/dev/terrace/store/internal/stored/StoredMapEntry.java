package dev.terrace.store.internal.stored;

import dev.terrace.store.internal.MapEntry;
import org.jspecify.annotations.Nullable;

/** A value or a timer of a map, in a snapshot. */
record StoredMapEntry(
        String kind, String name, long dueTick, @Nullable StoredProperty value) {
    static StoredMapEntry of(MapEntry entry) {
        return new StoredMapEntry(
                entry.kind().name(),
                entry.name(),
                entry.dueTick(),
                entry.value() == null ? null : StoredProperty.of(entry.value()));
    }

    MapEntry toEntry() {
        return new MapEntry(
                MapEntry.Kind.valueOf(kind), name, dueTick, value == null ? null : value.toProperty(), false);
    }
}
