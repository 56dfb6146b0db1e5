package dev.terrace.server.internal.cluster;

import static java.util.Objects.requireNonNull;

import dev.terrace.protocol.internal.codec.EditCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.store.internal.sql.Json;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Converts requests to and from the text of their rows. Any thread may call it. */
public final class RequestCodec {
    private static final Json JSON = new Json(MapRequest.class);
    private static final UUID NO_ID = new UUID(0, 0);

    /**
     * A request that holds no edit, or else the parts of one that does. An edit takes the form that it has in the protocol.
     *
     * @param map the sender of a change, or the map that has refused one
     * @param refusal null unless it is a refusal
     */
    @SuppressWarnings("ArrayRecordComponent") // It is only written and read, never compared.
    record Encoded(
            @Nullable MapRequest request,
            byte @Nullable [] edit,
            @Nullable String map,
            @Nullable String refusal,
            boolean ofTileset) {}

    private RequestCodec() {}

    public static String encode(MapRequest request) {
        if (request instanceof MapRequest.Change change) {
            return JSON.write(new Encoded(null, bytesOf(change.edit()), change.sender(), null, false));
        } else if (request instanceof MapRequest.Refusal refusal) {
            return JSON.write(new Encoded(null, bytesOf(refusal.edit()), refusal.map(), refusal.reason(), false));
        } else if (request instanceof MapRequest.ChangeTileset change) {
            return JSON.write(new Encoded(null, bytesOf(change.swap()), null, null, true));
        }
        return JSON.write(new Encoded(request, null, null, null, false));
    }

    /** Throws a {@link TerraceException} if the text is no valid request. */
    public static MapRequest decode(String text) {
        Encoded encoded = JSON.read(text, Encoded.class, "a request");
        if (encoded.edit() == null) {
            return requireNonNull(encoded.request());
        }
        Edit edit = EditCodec.decode(Wire.Edit.parseFrom(encoded.edit(), Long.MAX_VALUE));
        if (encoded.refusal() != null) {
            return new MapRequest.Refusal(requireNonNull(encoded.map()), edit, encoded.refusal());
        }
        return encoded.ofTileset() && edit instanceof Edit.SwapTiles swap
                ? new MapRequest.ChangeTileset(swap)
                : new MapRequest.Change(edit, encoded.map());
    }

    /** The same, but gives null instead, for a reader who leaves the report to the server of the request's map. */
    public static @Nullable MapRequest tryToDecode(String text) {
        try {
            return decode(text);
        } catch (TerraceException invalid) {
            return null;
        }
    }

    private static byte[] bytesOf(Edit edit) {
        return EditCodec.encode(NO_ID, edit).toByteArray();
    }
}
