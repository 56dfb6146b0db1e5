package dev.terrace.server.internal.cluster;

import static java.util.Objects.requireNonNull;

import dev.terrace.protocol.internal.codec.EditCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.store.internal.sql.Json;
import dev.terrace.world.TerraceException;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Converts requests to and from the text of their rows. Any thread may call it. */
public final class RequestCodec {
    private static final Json JSON = new Json(MapRequest.class);
    private static final UUID NO_ID = new UUID(0, 0);

    /** Exactly one is set. An edit takes the form that it has in the protocol. */
    @SuppressWarnings("ArrayRecordComponent") // It is only written and read, never compared.
    record Encoded(@Nullable MapRequest request, byte @Nullable [] edit) {}

    private RequestCodec() {}

    public static String encode(MapRequest request) {
        return JSON.write(
                request instanceof MapRequest.Change change
                        ? new Encoded(
                                null, EditCodec.encode(NO_ID, change.edit()).toByteArray())
                        : new Encoded(request, null));
    }

    /** Throws a {@link TerraceException} if the text is no valid request. */
    public static MapRequest decode(String text) {
        Encoded encoded = JSON.read(text, Encoded.class, "a request");
        byte[] edit = encoded.edit();
        return edit == null
                ? requireNonNull(encoded.request())
                : new MapRequest.Change(EditCodec.decode(Wire.Edit.parseFrom(edit, Long.MAX_VALUE)));
    }

    /** The same, but gives null instead, for a reader who leaves the report to the server of the request's map. */
    public static @Nullable MapRequest tryToDecode(String text) {
        try {
            return decode(text);
        } catch (TerraceException invalid) {
            return null;
        }
    }
}
