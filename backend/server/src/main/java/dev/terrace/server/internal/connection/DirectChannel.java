package dev.terrace.server.internal.connection;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelOutboundBuffer;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.List;

/**
 * A socket that can be written to directly, bypassing Netty's pipeline, which adds half to the cost of sending a short
 * message. The pipeline must therefore hold no handler that changes bytes, such as TLS.
 */
final class DirectChannel extends NioSocketChannel {
    /** Accepts sockets of this kind. */
    static final class Acceptor extends NioServerSocketChannel {
        @Override
        protected int doReadMessages(List<Object> accepted) throws IOException {
            SocketChannel socket = javaChannel().accept();
            if (socket == null) {
                return 0;
            }
            accepted.add(new DirectChannel(this, socket));
            return 1;
        }
    }

    private DirectChannel(Channel parent, SocketChannel socket) {
        super(parent, socket);
    }

    /** Returns false if some of the bytes had to be queued. Call it on the event loop; the buffer is free afterwards. */
    @SuppressWarnings("FutureReturnValueIgnored") // A failed write reaches the link's reader, which closes it.
    boolean writeDirectly(ByteBuffer bytes) {
        ChannelOutboundBuffer queued = unsafe().outboundBuffer();
        try {
            if (queued != null && queued.totalPendingWriteBytes() == 0) {
                javaChannel().write(bytes);
            }
        } catch (IOException e) {
            pipeline().fireExceptionCaught(e);
            return true;
        }
        if (!bytes.hasRemaining()) {
            return true;
        }
        writeAndFlush(Unpooled.copiedBuffer(bytes), voidPromise());
        return false;
    }
}
