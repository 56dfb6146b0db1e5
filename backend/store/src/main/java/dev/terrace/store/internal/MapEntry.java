package dev.terrace.store.internal;

import dev.terrace.world.map.Property;
import org.jspecify.annotations.Nullable;

/**
 * One value or timer that a game keeps on a map, or the removal of one.
 *
 * @param dueTick when a timer ends, on the world's clock
 * @param value null for a removal, and for a timer that carries none
 */
public record MapEntry(
        Kind kind, String name, long dueTick, @Nullable Property value, boolean isRemoval) {
    /** Each kind has names of its own. */
    public enum Kind {
        DATA,
        TIMER
    }

    public static MapEntry data(String name, Property value) {
        return new MapEntry(Kind.DATA, name, 0, value, false);
    }

    public static MapEntry timer(String name, long dueTick, @Nullable Property value) {
        return new MapEntry(Kind.TIMER, name, dueTick, value, false);
    }

    public static MapEntry removal(Kind kind, String name) {
        return new MapEntry(kind, name, 0, null, true);
    }
}
