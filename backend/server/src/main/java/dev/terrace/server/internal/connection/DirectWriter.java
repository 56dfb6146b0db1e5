package dev.terrace.server.internal.connection;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelOutboundBuffer;
import io.netty.channel.ChannelOutboundInvoker;
import io.netty.handler.ssl.SslHandler;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLEngineResult;
import org.jspecify.annotations.Nullable;

/**
 * Writes straight to a socket while nothing is queued for it. Netty's pipeline adds half to the cost of sending a short
 * message, and more with TLS, so it gets only what must wait. It belongs to the socket's event loop.
 */
final class DirectWriter {
    /** What one TLS record holds for certain. */
    static final int MAX_FRAME_BYTES = 15 << 10;

    /** What an engine wants room for, however little it is given. */
    static final int RECORD_BYTES = 32 << 10;

    private final DirectChannel channel;
    private final SocketChannel socket;
    private final ChannelOutboundBuffer queue;
    private final @Nullable SSLEngine tls;

    /** Takes bytes that are ready for the socket, and so must not be encrypted again. */
    private final ChannelOutboundInvoker pastTls;

    DirectWriter(DirectChannel channel) {
        this.channel = channel;
        socket = channel.socket();
        queue = channel.unsafe().outboundBuffer();
        SslHandler handler = channel.pipeline().get(SslHandler.class);
        tls = handler == null ? null : handler.engine();
        pastTls = handler == null ? channel : channel.pipeline().context(handler);
    }

    /**
     * Both buffers are free afterwards.
     *
     * @param record has room for {@link #RECORD_BYTES}
     */
    void write(ByteBuffer frame, ByteBuffer record) {
        // What the TLS handler holds back counts as queued too, so nothing overtakes it.
        if (isBacklogged() || frame.remaining() > MAX_FRAME_BYTES || !socket.isOpen()) {
            enqueue(channel, frame);
            return;
        }
        try {
            if (tls == null) {
                writeReady(frame);
            } else {
                writeEncrypted(tls, frame, record);
            }
        } catch (IOException e) {
            channel.pipeline().fireExceptionCaught(e);
        }
    }

    /** Whether anything waits for the socket. */
    boolean isBacklogged() {
        return queue.totalPendingWriteBytes() > 0;
    }

    private void writeEncrypted(SSLEngine engine, ByteBuffer frame, ByteBuffer record) throws IOException {
        if (engine.getHandshakeStatus() == SSLEngineResult.HandshakeStatus.NOT_HANDSHAKING) {
            engine.wrap(frame, record.clear());
            writeReady(record.flip());
        }
        // The engine has something of its own to send first, such as a change of keys, which the handler sees to.
        if (frame.hasRemaining()) {
            enqueue(channel, frame);
        }
    }

    private void writeReady(ByteBuffer bytes) throws IOException {
        socket.write(bytes);
        if (bytes.hasRemaining()) {
            enqueue(pastTls, bytes);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A failed write reaches the link's reader, which closes it.
    private static void enqueue(ChannelOutboundInvoker pipeline, ByteBuffer bytes) {
        pipeline.writeAndFlush(Unpooled.copiedBuffer(bytes), pipeline.voidPromise());
    }
}
