package dev.terrace.protocol.internal.link;

import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.ssl.SslContext;
import java.util.Objects;
import javax.net.ssl.SSLException;

/** A TLS handshake in memory. It finds at the start what would otherwise show only when someone connects. */
final class TlsSelfTest {
    private TlsSelfTest() {}

    static void run(SslContext server, SslContext client, String host) throws SSLException {
        EmbeddedChannel called = new EmbeddedChannel();
        EmbeddedChannel caller = new EmbeddedChannel();
        try {
            called.pipeline().addLast(server.newHandler(called.alloc()));
            caller.pipeline().addLast(client.newHandler(caller.alloc(), host, -1));
            while (!caller.outboundMessages().isEmpty()) {
                pass(caller, called);
                pass(called, caller);
            }
        } catch (DecoderException e) {
            throw new SSLException(Objects.requireNonNullElse(e.getCause(), e).getMessage(), e);
        } finally {
            called.finishAndReleaseAll();
            caller.finishAndReleaseAll();
        }
    }

    private static void pass(EmbeddedChannel from, EmbeddedChannel to) {
        for (Object bytes; (bytes = from.readOutbound()) != null; ) {
            to.writeInbound(bytes);
        }
    }
}
