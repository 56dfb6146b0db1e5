package dev.terrace.server.internal.connection;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;

/**
 * Closes a socket that sends too much before it has been answered. It counts all bytes together, so further requests
 * gain nothing, and it counts lines because a header of three bytes is parsed into a hundred.
 */
final class RequestSizeLimit extends ChannelInboundHandlerAdapter {
    private final int maxBytes;
    private final int maxLines;
    private int bytesLeft;
    private int linesLeft;

    RequestSizeLimit(int maxBytes, int maxLines) {
        this.maxBytes = maxBytes;
        this.maxLines = maxLines;
        reset();
    }

    /** Starts to count the next request. */
    void reset() {
        bytesLeft = maxBytes;
        linesLeft = maxLines;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing has been set up for it yet.
    public void channelRead(ChannelHandlerContext context, Object message) {
        ByteBuf bytes = (ByteBuf) message;
        bytesLeft -= bytes.readableBytes();
        bytes.forEachByte(next -> next != '\n' || --linesLeft >= 0);
        if (bytesLeft < 0 || linesLeft < 0) {
            bytes.release();
            context.close();
        } else {
            context.fireChannelRead(bytes);
        }
    }
}
