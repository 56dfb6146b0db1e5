package dev.terrace.store.internal;

import dev.terrace.world.edit.MapSink;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Where a world's data is kept: in its folder, or in a cluster's database. */
public interface WorldHome extends AutoCloseable {
    /** Its folder, which has the settings and scripts in either case. */
    Path path();

    /** Opens it for reading, also while it is served. */
    WorldStore openToRead();

    /** Adds or replaces a map, also while it is served. If it fails, nothing has changed. */
    void putMap(Consumer<MapSink> author);

    /** Makes a new world folder of it as it is at one commit, also while it is served. */
    void copyTo(Path target);

    @Override
    default void close() {}
}
