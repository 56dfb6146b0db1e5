package dev.terrace.server.internal.cluster;

import dev.terrace.store.internal.PackedMap;
import org.jspecify.annotations.Nullable;

/**
 * Takes the content of a generated instance from the server that made it to the one that runs it. Any thread may call it,
 * and a call may wait for a database.
 */
public interface GeneratedMaps {
    /** For a server that runs all its instances itself. */
    GeneratedMaps UNSHARED = new GeneratedMaps() {
        @Override
        public void share(String instance, PackedMap content, boolean lasting) {}

        @Override
        public @Nullable PackedMap find(String instance) {
            return null;
        }
    };

    /** {@code lasting} is for an instance that the game opens as it starts, which may be entered at any later time. */
    void share(String instance, PackedMap content, boolean lasting);

    /** Null if no instance of this name was generated. */
    @Nullable
    PackedMap find(String instance);
}
