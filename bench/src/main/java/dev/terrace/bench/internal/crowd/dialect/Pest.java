package dev.terrace.bench.internal.crowd.dialect;

import dev.terrace.bench.internal.harness.GuestHello;
import dev.terrace.protocol.internal.MessageParser;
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
public final class Pest implements AutoCloseable {
    /** What it does once it is in. */
    public enum Habit {
        /** Stays a few seconds, and vanishes without a word. */
        VISITING,
        /** Keeps talking, and never reads again. */
        DEAF,
        /** Sends as fast as it can. */
        FLOODING
    }

    private static final int FLOOD_MESSAGES_PER_TURN = 500;
    private static final int DEAF_BUFFER_BYTES = 4096;
    private static final int MAX_UNFINISHED_BYTES = 512 << 10;

    private final Habit habit;
    private final String name;
    private final SocketChannel channel = SocketChannel.open();
    private final WebSocketEnd socket = new WebSocketEnd(this::write);
    private final ByteBuffer in = ByteBuffer.allocate(MAX_UNFINISHED_BYTES);
    private long bulkBytes;
    private int turnsInside;

    public Pest(int loopbackPort, Habit habit, String name) throws IOException {
        this.habit = habit;
        this.name = name;
        if (habit == Habit.DEAF) {
            channel.setOption(StandardSocketOptions.SO_RCVBUF, DEAF_BUFFER_BYTES);
        }
        channel.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), loopbackPort));
        channel.configureBlocking(false);
        socket.connect("/");
    }

    public Habit habit() {
        return habit;
    }

    /** How many turns it has taken since it got onto the map. */
    public int turnsInside() {
        return turnsInside;
    }

    /** Returns whether the server still has it. */
    public boolean takeTurn() {
        try {
            if (turnsInside > 0) {
                turnsInside++;
                for (int left = habit == Habit.FLOODING ? FLOOD_MESSAGES_PER_TURN : 1; left > 0; left--) {
                    send(Wire.ClientMessage.newBuilder()
                            .setReceivedBulkBytes(bulkBytes)
                            .setView(Wire.View.newBuilder().setDistanceCells(ChunkPos.SIDE_CELLS)));
                }
            }
            return (habit == Habit.DEAF && turnsInside > 0) || read();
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

    // A frame that is cut short only gives the server one more reason to end it.
    private void write(ByteBuffer bytes) {
        try {
            channel.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
