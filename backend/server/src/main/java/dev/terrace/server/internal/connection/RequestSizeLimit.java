package dev.terrace.server.internal.connection;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;

/**
 * Closes a socket that sends too much before its handshake is done. It counts all bytes together, so further requests
 * gain nothing, and it counts lines because a header of three bytes is parsed into a hundred.
 */
final class RequestSizeLimit extends ChannelInboundHandlerAdapter {
    private int bytesLeft;
    private int linesLeft;

    RequestSizeLimit(int maxBytes, int maxLines) {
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
