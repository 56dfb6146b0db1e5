package dev.terrace.store.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an import did to a world, by the names of its maps.
 *
 * @param replaced the snapshots of the maps that it replaced
 * @param unchanged the maps of a game whose files make the same as the last time, and that were left as they are
 * @param removed the snapshots of the maps of a game whose files are gone
 * @param leftOver the maps whose files are gone too, but that stay because builders have edited them or players start there
 */
public record ImportOutcome(
        List<String> added,
        List<MapSnapshot> replaced,
        List<String> unchanged,
        List<MapSnapshot> removed,
        List<String> leftOver) {
    /** For an import of one map, the snapshot of the one that it replaced, or null. */
    public @Nullable MapSnapshot onlySnapshot() {
        return replaced.isEmpty() ? null : replaced.get(0);
    }
}
