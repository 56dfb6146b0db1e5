package dev.terrace.server.internal.player;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.proto.ByteCollector;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellPos;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What one builder's editor has sent, apart from edits: its cursor, its one open request and its upload. */
public final class EditorSession {
    private @Nullable CellPos cursor;
    private Wire.@Nullable Build request;
    private boolean unanswered;
    private ByteCollector upload = new ByteCollector();

    /** Null unless the player is in an editor. */
    public @Nullable CellPos cursor() {
        return cursor;
    }

    /** The request that has come since the last call, or null. Call {@link #markAnswered} when it is done. */
    public Wire.@Nullable Build takeRequest() {
        Wire.Build taken = request;
        request = null;
        return taken;
    }

    public void markAnswered() {
        unanswered = false;
    }

    public void addToUpload(Wire.Build.UploadPart part) {
        ByteCollector before = part.getOffset() == 0 ? new ByteCollector() : upload;
        upload = new ByteCollector();
        WorldLimits.checkRange("the offset of an upload's part", part.getOffset(), before.size(), before.size());
        WorldLimits.checkRange(
                "an upload's size in bytes",
                (long) before.size() + part.getData().size(),
                0,
                Protocol.MAX_UPLOAD_BYTES);
        before.add(part.getData());
        upload = before;
    }

    public ByteString takeUpload() {
        ByteString whole = ByteString.wrap(upload.toArray());
        upload = new ByteCollector();
        return whole;
    }

    boolean isIdle() {
        return request == null;
    }

    /** Throws a {@link TerraceException} if it breaks the protocol. */
    void take(Wire.Build build) {
        if (build.hasCursor()) {
            cursor = ValueCodec.cell(build.getCursor());
        }
        if (!build.getRequestId().isEmpty()) {
            UUID unused = ValueCodec.id(build.getRequestId());
            if (unanswered) {
                throw new TerraceException("a request came before the last one was answered");
            }
            unanswered = true;
            request = build;
        }
    }
}
