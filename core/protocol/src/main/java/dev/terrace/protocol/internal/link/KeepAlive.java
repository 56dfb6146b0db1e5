package dev.terrace.protocol.internal.link;

import dev.terrace.world.TerraceException;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.timeout.IdleStateEvent;
import io.netty.handler.timeout.IdleStateHandler;
import org.jspecify.annotations.Nullable;

/** Pings a silent link, and closes one that stays silent, since a lost route gives no other sign. */
final class KeepAlive extends IdleStateHandler {
    private static final int PING_INTERVAL_SECONDS = 5;

    private final int silenceLimitSeconds;
    private int silentSeconds;
    private @Nullable ChannelFuture lastPing;

    KeepAlive(int silenceLimitSeconds) {
        super(PING_INTERVAL_SECONDS, 0, 0);
        this.silenceLimitSeconds = silenceLimitSeconds;
    }

    @Override
    protected void channelIdle(ChannelHandlerContext context, IdleStateEvent event) {
        silentSeconds = PING_INTERVAL_SECONDS + (event.isFirst() ? 0 : silentSeconds);
        if (silentSeconds >= silenceLimitSeconds) {
            context.fireExceptionCaught(
                    new TerraceException("the other end was silent for " + silentSeconds + " seconds"));
        } else if (lastPing == null || lastPing.isDone()) {
            lastPing = context.channel().writeAndFlush(new PingWebSocketFrame());
        }
    }
}
