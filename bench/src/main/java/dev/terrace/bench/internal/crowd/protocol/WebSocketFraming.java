package dev.terrace.bench.internal.crowd.protocol;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.terrace.bench.internal.crowd.load.BotContext;
import dev.terrace.world.TerraceException;
import java.nio.ByteBuffer;
import java.util.function.Consumer;

/** The client's end of a WebSocket that carries binary messages in one frame each. */
public final class WebSocketFraming {
    private static final int FINAL = 0x80;
    private static final int BINARY = 2;
    private static final int CLOSE = 8;
    private static final int PING = 9;
    private static final int PONG = 10;
    private static final int MASKED = 0x80;
    private static final int LENGTH_IN_SHORT = 126;
    private static final int LENGTH_IN_LONG = 127;
    private static final int MASK = 0x5EED1E55;

    private final Consumer<ByteBuffer> socket;
    private boolean open;

    WebSocketFraming(BotContext context) {
        this(context::send);
    }

    public WebSocketFraming(Consumer<ByteBuffer> socket) {
        this.socket = socket;
    }

    public void connect(String path) {
        socket.accept(US_ASCII.encode(
                "GET " + path + " HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                        + "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"));
    }

    /** Reads whatever is complete in the buffer: first the response to the handshake, and then messages. */
    public void read(ByteBuffer in, Runnable onOpen, Consumer<byte[]> onMessage) {
        if (!open) {
            String text = ISO_8859_1.decode(in.duplicate()).toString();
            int end = text.indexOf("\r\n\r\n");
            if (end < 0) {
                return;
            }
            if (!text.startsWith("HTTP/1.1 101")) {
                throw new TerraceException("the server refused a WebSocket: "
                        + text.lines().findFirst().orElse(""));
            }
            in.position(in.position() + end + "\r\n\r\n".length());
            open = true;
            onOpen.run();
        }
        while (readFrame(in, onMessage)) {}
    }

    public void send(byte[] message) {
        send(BINARY, message);
    }

    private boolean readFrame(ByteBuffer in, Consumer<byte[]> onMessage) {
        if (in.remaining() < 2) {
            return false;
        }
        int start = in.position();
        int length = in.get(start + 1);
        int headBytes = 2 + (length == LENGTH_IN_SHORT ? Short.BYTES : length == LENGTH_IN_LONG ? Long.BYTES : 0);
        if (in.remaining() < headBytes) {
            return false;
        }
        length = length == LENGTH_IN_SHORT
                ? in.getChar(start + 2)
                : length == LENGTH_IN_LONG ? (int) in.getLong(start + 2) : length;
        if (in.remaining() < headBytes + length) {
            return false;
        }
        byte[] payload = new byte[length];
        in.position(start + headBytes).get(payload);
        switch (in.get(start) & 0xFF) {
            case FINAL | BINARY -> onMessage.accept(payload);
            case FINAL | PING -> send(PONG, payload);
            case FINAL | CLOSE -> throw new TerraceException("the server closed a bot's WebSocket");
            default -> throw new TerraceException("the server sent a frame of an unexpected kind");
        }
        return true;
    }

    private void send(int kind, byte[] payload) {
        ByteBuffer frame = ByteBuffer.allocate(2 + Short.BYTES + Integer.BYTES + payload.length)
                .put((byte) (FINAL | kind));
        if (payload.length < LENGTH_IN_SHORT) {
            frame.put((byte) (MASKED | payload.length));
        } else {
            frame.put((byte) (MASKED | LENGTH_IN_SHORT)).putShort((short) payload.length);
        }
        frame.putInt(MASK);
        for (int i = 0; i < payload.length; i++) {
            frame.put((byte) (payload[i] ^ Integer.rotateLeft(MASK, Byte.SIZE * (i + 1))));
        }
        socket.accept(frame.flip());
    }
}
