package dev.terrace.protocol.internal.link;

import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import org.jspecify.annotations.Nullable;

/**
 * Answers pings with at most one pong waiting for the socket. Netty would queue a pong for each, without limit, for an
 * end that does not read. Of the pings that come meanwhile only the latest is answered, as RFC 6455 allows. It belongs
 * to the channel's event loop.
 */
final class PingResponder {
    private final Channel channel;
    private byte @Nullable [] unanswered;
    private boolean writing;

    PingResponder(Channel channel) {
        this.channel = channel;
    }

    void answer(PingWebSocketFrame ping) {
        unanswered = ByteBufUtil.getBytes(ping.content());
        writeIfFree();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // If the write fails, the channel closes.
    private void writeIfFree() {
        byte[] payload = unanswered;
        if (writing || payload == null) {
            return;
        }
        unanswered = null;
        writing = true;
        channel.writeAndFlush(new PongWebSocketFrame(Unpooled.wrappedBuffer(payload)))
                .addListener(written -> {
                    writing = false;
                    writeIfFree();
                });
    }
}
