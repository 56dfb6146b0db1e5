package dev.terrace.server.internal.connection;

import io.netty.channel.Channel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import java.io.IOException;
import java.nio.channels.SocketChannel;
import java.util.List;

/** A channel that gives out its socket, for a {@link DirectWriter}. */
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

    SocketChannel socket() {
        return javaChannel();
    }
}
