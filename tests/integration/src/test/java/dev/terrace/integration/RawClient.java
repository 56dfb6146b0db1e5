package dev.terrace.integration;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.wire.Wire;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A WebSocket client on a bare socket, which can send any headers and frames, and reads only when it is asked to. */
final class RawClient implements AutoCloseable {
    static final int BINARY = 0x82;
    static final int FIRST_FRAGMENT = 0x02;
    static final int FRAGMENT = 0x00;
    static final int LAST_FRAGMENT = 0x80;
    static final int PING = 0x89;
    static final int PONG = 0x8A;

    private final Socket socket;
    private final DataInputStream in;

    /** Throws if the handshake is refused. */
    RawClient(String address, String... headers) throws IOException {
        this(new Socket(), address, headers);
    }

    /** The same on a socket that is not connected yet. */
    RawClient(Socket socket, String address, String... headers) throws IOException {
        this.socket = socket;
        socket.setSoTimeout(30_000);
        socket.connect(new InetSocketAddress(
                InetAddress.getLoopbackAddress(), URI.create(address).getPort()));
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
        write(("GET / HTTP/1.1\r\nHost: game\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                        + "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
                        + Stream.of(headers).map(header -> header + "\r\n").collect(Collectors.joining()) + "\r\n")
                .getBytes(US_ASCII));
        StringBuilder response = new StringBuilder();
        while (response.indexOf("\r\n\r\n") < 0) {
            response.append((char) in.readUnsignedByte());
        }
        if (response.indexOf("HTTP/1.1 101") != 0) {
            throw new IOException(response.toString());
        }
    }

    static byte[] hello(String name, String password) {
        return Wire.ClientMessage.newBuilder()
                .setHello(Wire.Hello.newBuilder()
                        .setVersion(Protocol.VERSION)
                        .setName(name)
                        .setPassword(password))
                .build()
                .toByteArray();
    }

    /** A frame that announces {@code length} bytes, of which it may hold fewer. Its mask changes nothing. */
    static byte[] frame(int kind, int length, byte[] payload) {
        ByteBuffer frame = ByteBuffer.allocate(14 + payload.length).put((byte) kind);
        if (length < 126) {
            frame.put((byte) (0x80 | length));
        } else if (length <= Character.MAX_VALUE) {
            frame.put((byte) 0xFE).putChar((char) length);
        } else {
            frame.put((byte) 0xFF).putLong(length);
        }
        frame.putInt(0).put(payload);
        return Arrays.copyOf(frame.array(), frame.position());
    }

    void write(byte[] bytes) throws IOException {
        socket.getOutputStream().write(bytes);
    }

    void send(int kind, byte[] payload) throws IOException {
        write(frame(kind, payload.length, payload));
    }

    /** Returns "welcome", or the reason of the goodbye. */
    String logIn(String name, String password) throws IOException {
        send(BINARY, hello(name, password));
        Wire.ServerMessage answer = await(message -> message.hasWelcome() || message.hasGoodbye());
        return answer.hasWelcome() ? "welcome" : answer.getGoodbye().getReason();
    }

    String goodbye() throws IOException {
        return await(Wire.ServerMessage::hasGoodbye).getGoodbye().getReason();
    }

    Wire.ServerMessage await(Predicate<Wire.ServerMessage> wanted) throws IOException {
        Wire.ServerMessage message;
        do {
            message = MessageParser.fromServer(next(BINARY));
        } while (!wanted.test(message));
        return message;
    }

    /** The payload of the next frame of a kind. */
    byte[] next(int kind) throws IOException {
        while (true) {
            int found = in.readUnsignedByte();
            int length = in.readUnsignedByte();
            byte[] payload = in.readNBytes(length < 126 ? length : length == 126 ? in.readChar() : (int) in.readLong());
            if (found == kind) {
                return payload;
            }
        }
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
