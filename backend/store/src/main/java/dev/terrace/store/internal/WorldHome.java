package dev.terrace.store.internal;

import dev.terrace.world.edit.MapSink;
import dev.terrace.world.edit.WorldSink;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where a world's data is kept: in its folder, or in a cluster's database. */
public interface WorldHome extends AutoCloseable {
    /** Its folder, which has the settings and scripts in either case. */
    Path path();

    /** Opens it for reading, also while it is served. */
    WorldStore openToRead();

    /**
     * Adds or replaces a map, also while it is served, and returns the snapshot of the one that it replaced, or null. If it
     * fails, or is refused because that would replace someone's work, nothing has changed.
     */
    @Nullable
    MapSnapshot putMap(ImportRequest request, Consumer<MapSink> author);

    /** The same for a map that has no source, in place of whatever is there. */
    default void putMap(Consumer<MapSink> author) {
        putMap(ImportRequest.UNCONDITIONAL, author);
    }

    /**
     * Adds or replaces the maps of a game in the same way, all or none. A map whose file makes the same as the last time is
     * left as it is. One that the game no longer has is removed, and kept as a snapshot.
     *
     * @param request names the game's folder or project
     */
    ImportOutcome putGame(ImportRequest request, Consumer<WorldSink> author);

    /** Brings a snapshot back under its map's name, in the same way. */
    @Nullable
    MapSnapshot restoreSnapshot(long id);

    /** Deletes snapshots for good, also while it is served. If one of them is missing, it throws and deletes none. */
    void deleteSnapshots(Set<Long> ids);

    /** Makes a new world folder of it as it is at one commit, also while it is served. */
    void copyTo(Path target);

    @Override
    default void close() {}
}
