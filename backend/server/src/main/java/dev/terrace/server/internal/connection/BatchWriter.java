package dev.terrace.server.internal.connection;

import io.netty.channel.EventLoop;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Writes the messages of one event loop's sockets. A tick sends to thousands in a row, and waking the loop for each would
 * cost more than the writing, so they gather for a moment first.
 */
final class BatchWriter {
    private static final long GATHER_MICROS = 1_000;
    private static final int MAX_FRAME_HEAD_BYTES = 2 + Long.BYTES;
    private static final byte WHOLE_BINARY_FRAME = (byte) 0x82;
    private static final byte LENGTH_IN_2_BYTES = 126;
    private static final byte LENGTH_IN_8_BYTES = 127;

    private final EventLoop loop;
    private final ByteBuffer frame = ByteBuffer.allocateDirect(DirectWriter.MAX_FRAME_BYTES);
    private final ByteBuffer record = ByteBuffer.allocateDirect(DirectWriter.RECORD_BYTES);
    private List<Runnable> gathered = new ArrayList<>();

    BatchWriter(EventLoop loop) {
        this.loop = loop;
    }

    /** Runs a write on the loop soon, after those before it. Any thread may call it. */
    @SuppressWarnings("FutureReturnValueIgnored") // Writes report their failures to their own channels.
    synchronized void add(Runnable write) {
        gathered.add(write);
        if (gathered.size() == 1 && !loop.isShuttingDown()) {
            loop.schedule(this::flush, GATHER_MICROS, TimeUnit.MICROSECONDS);
        }
    }

    /** Runs the writes so far. Call it on the loop. */
    void flush() {
        take().forEach(Runnable::run);
    }

    synchronized boolean isIdle() {
        return gathered.isEmpty();
    }

    /** Call it on the loop. */
    void write(byte[] message, DirectWriter socket) {
        socket.write(frame(message), record);
    }

    /** Wraps a message in a server's WebSocket frame. The buffer is valid until the next call. */
    private ByteBuffer frame(byte[] message) {
        int mostBytes = MAX_FRAME_HEAD_BYTES + message.length;
        ByteBuffer out = mostBytes <= frame.capacity() ? frame.clear() : ByteBuffer.allocate(mostBytes);
        out.put(WHOLE_BINARY_FRAME);
        if (message.length < LENGTH_IN_2_BYTES) {
            out.put((byte) message.length);
        } else if (message.length <= Character.MAX_VALUE) {
            out.put(LENGTH_IN_2_BYTES).putChar((char) message.length);
        } else {
            out.put(LENGTH_IN_8_BYTES).putLong(message.length);
        }
        return out.put(message).flip();
    }

    private synchronized List<Runnable> take() {
        List<Runnable> taken = gathered;
        gathered = new ArrayList<>();
        return taken;
    }
}
