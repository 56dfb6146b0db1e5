package dev.terrace.bench.internal.crowd.protocol;

import dev.terrace.bench.internal.harness.GuestHello;
import dev.terrace.bench.internal.host.SoakGame;
import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.codec.GameCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import dev.terrace.world.space.ChunkPos;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;

/** One connection to Terrace that logs in, and then behaves badly. */
public final class BadClient implements AutoCloseable {
    /** What the client does once it has logged in. */
    public enum Behaviour {
        /** Stays a few seconds, and vanishes without a word. */
        VISITING,
        /** Asks for the game's news, keeps sending, and never reads again. */
        DEAF,
        /** Sends as fast as it can. */
        FLOODING
    }

    private static final int FLOOD_MESSAGES_PER_TURN = 500;
    private static final int DEAF_BUFFER_BYTES = 4096;
    private static final int MAX_UNFINISHED_BYTES = 512 << 10;

    private final Behaviour behaviour;
    private final String name;
    private final SocketChannel channel = SocketChannel.open();
    private final WebSocketFraming socket = new WebSocketFraming(this::write);
    private final ByteBuffer in = ByteBuffer.allocate(MAX_UNFINISHED_BYTES);
    private long bulkBytes;
    private int turnsInside;

    public BadClient(int loopbackPort, Behaviour behaviour, String name) throws IOException {
        this.behaviour = behaviour;
        this.name = name;
        if (behaviour == Behaviour.DEAF) {
            channel.setOption(StandardSocketOptions.SO_RCVBUF, DEAF_BUFFER_BYTES);
        }
        channel.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), loopbackPort));
        channel.configureBlocking(false);
        socket.connect("/");
    }

    public Behaviour behaviour() {
        return behaviour;
    }

    /** How many turns it has taken since it got onto the map. */
    public int turnsInside() {
        return turnsInside;
    }

    /** Misbehaves for one turn, and returns whether the connection is still open. */
    public boolean takeTurn() {
        try {
            if (turnsInside == 1 && behaviour == Behaviour.DEAF) {
                send(Wire.ClientMessage.newBuilder().addGameMessages(GameCodec.encode(SoakGame.NEWS, "")));
            }
            if (turnsInside > 0) {
                turnsInside++;
                for (int left = behaviour == Behaviour.FLOODING ? FLOOD_MESSAGES_PER_TURN : 1; left > 0; left--) {
                    send(Wire.ClientMessage.newBuilder()
                            .setReceivedBulkBytes(bulkBytes)
                            .setView(Wire.View.newBuilder().setDistanceCells(ChunkPos.SIDE_CELLS)));
                }
            }
            return (behaviour == Behaviour.DEAF && turnsInside > 0) || read();
        } catch (IOException | UncheckedIOException | TerraceException closed) {
            return false;
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    private boolean read() throws IOException {
        boolean open = channel.read(in) >= 0;
        socket.read(in.flip(), this::sayHello, bytes -> {
            Wire.ServerMessage message = MessageParser.fromServer(bytes);
            bulkBytes += message.getBulk().size();
            turnsInside = Math.max(turnsInside, message.getEnteredMap().isEmpty() ? 0 : 1);
        });
        in.compact();
        return open;
    }

    private void sayHello() {
        send(GuestHello.of(name));
    }

    private void send(Wire.ClientMessage.Builder message) {
        socket.send(message.build().toByteArray());
    }

    // A partial write is not retried, since a truncated frame only gives the server one more reason to drop this
    // client.
    private void write(ByteBuffer bytes) {
        try {
            channel.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
