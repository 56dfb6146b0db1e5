package dev.terrace.protocol.internal.link;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.ChannelPromise;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PingResponderTest {
    private final List<Integer> written = new ArrayList<>();
    private final List<ChannelPromise> unfinished = new ArrayList<>();

    @Test
    void onePongWaitsForAnEndThatDoesNotReadAndThenTheLatestPingIsAnswered() {
        PingResponder responder = new PingResponder(new EmbeddedChannel(new FullSocket()));

        IntStream.rangeClosed(1, 1000).forEach(i -> responder.answer(new PingWebSocketFrame(Unpooled.copyInt(i))));
        assertThat(written).containsExactly(1);

        unfinished.get(0).setSuccess();
        assertThat(written).containsExactly(1, 1000);
    }

    private final class FullSocket extends ChannelOutboundHandlerAdapter {
        @Override
        public void write(ChannelHandlerContext context, Object pong, ChannelPromise promise) {
            written.add(((PongWebSocketFrame) pong).content().readInt());
            unfinished.add(promise);
        }
    }
}
