package dev.terrace.protocol.internal.message;

import java.util.UUID;

/**
 * A kept copy of a map, as an editor is told of it.
 *
 * @param id the number that people know it by
 * @param key what requests name it by
 * @param timeMs when it was taken, in milliseconds since 1970
 * @param reason the name that a builder gave it if it is {@code named}, and otherwise why it was taken
 */
public record ListedSnapshot(long id, UUID key, String map, long timeMs, String reason, boolean named) {
    private static final String VIEW_PREFIX = "snapshot: ";

    /** The name of the instance in which builders look at the snapshot with this id. */
    public static String viewName(long id) {
        return VIEW_PREFIX + id;
    }

    /** Whether an instance of this name shows a snapshot. */
    public static boolean isViewName(String instance) {
        return instance.startsWith(VIEW_PREFIX);
    }
}
