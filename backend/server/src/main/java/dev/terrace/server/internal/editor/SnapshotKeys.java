package dev.terrace.server.internal.editor;

import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.store.internal.MapSnapshot;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The snapshots that a request about a whole map names, by their keys.
 *
 * @param keepAs the one that the request is to take
 * @param unchangedSince the one that the map must still equal, or null
 */
record SnapshotKeys(UUID keepAs, @Nullable UUID unchangedSince) {
    static SnapshotKeys of(Wire.Build build) {
        return new SnapshotKeys(
                ValueCodec.id(build.getKeepAs().isEmpty() ? build.getRequestId() : build.getKeepAs()),
                build.getUnchangedSince().isEmpty() ? null : ValueCodec.id(build.getUnchangedSince()));
    }

    MapSnapshot.Label label(String reason) {
        return new MapSnapshot.Label(keepAs, MapSnapshot.Kind.UNDO, reason);
    }
}
