package dev.terrace.bench.internal.harness;

import dev.terrace.protocol.internal.LoginKeys;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;

/** The first message of a benchmark's guest. */
public final class GuestHello {
    private GuestHello() {}

    /** Its key follows from its name, so that it can come back without having stored anything. */
    public static Wire.ClientMessage.Builder of(String name) {
        return Wire.ClientMessage.newBuilder()
                .setHello(Wire.Hello.newBuilder()
                        .setVersion(Protocol.VERSION)
                        .setName(name)
                        .setWantsShortDeltas(true)
                        .setKey(LoginKeys.hashOf(ByteString.copyFromUtf8(name))));
    }
}
