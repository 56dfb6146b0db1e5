package dev.terrace.bench.internal.crowd.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrace.bench.internal.crowd.load.BotContext;
import dev.terrace.bench.internal.crowd.load.BotProtocol;
import dev.terrace.bench.internal.crowd.load.SeenPlayers;
import dev.terrace.world.TerraceException;
import dev.terrace.world.space.Direction;
import java.nio.ByteBuffer;

/** Minecraft's protocol 776, without compression or encryption. Its x and z are the field's x and y. */
public final class MinestomBotProtocol implements BotProtocol {
    private static final int VERSION = 776;
    private static final int INTENT_TO_LOG_IN = 2;
    private static final int UUID_BYTES = 16;
    private static final int DELTA_PER_BLOCK = 4096;
    private static final int CHUNK_BLOCKS = 16;
    private static final float CHUNKS_PER_TICK = 64;
    private static final byte ON_GROUND = 1;

    /** The numbers of the packets that a server sends. Each phase counts its own. */
    private static final class In {
        static final int LOGIN_REFUSED = 0x00;
        static final int LOGIN_SUCCESS = 0x02;
        static final int CONFIGURATION_FINISHED = 0x03;
        static final int CONFIGURATION_KEEP_ALIVE = 0x04;
        static final int KNOWN_PACKS = 0x0E;
        static final int SPAWN_ENTITY = 0x01;
        static final int CHUNK_BATCH_FINISHED = 0x0B;
        static final int DISCONNECT = 0x20;
        static final int ENTITY_SYNC = 0x23;
        static final int KEEP_ALIVE = 0x2C;
        static final int ENTITY_MOVE = 0x35;
        static final int ENTITY_MOVE_AND_TURN = 0x36;
        static final int TELEPORT = 0x48;
        static final int DESTROY_ENTITIES = 0x4D;
    }

    private static final class Out {
        static final int HANDSHAKE = 0x00;
        static final int LOGIN_START = 0x00;
        static final int LOGIN_ACKNOWLEDGED = 0x03;
        static final int CONFIGURATION_FINISHED = 0x03;
        static final int CONFIGURATION_KEEP_ALIVE = 0x04;
        static final int KNOWN_PACKS = 0x07;
        static final int TELEPORT_CONFIRMED = 0x00;
        static final int CHUNK_BATCH_RECEIVED = 0x0B;
        static final int KEEP_ALIVE = 0x1C;
        static final int POSITION = 0x1E;
    }

    private enum Phase {
        LOGIN,
        CONFIGURATION,
        PLAY
    }

    private final BotContext context;
    private final SeenPlayers others;
    private final ByteBuffer out = ByteBuffer.allocate(Byte.MAX_VALUE);
    private Phase phase = Phase.LOGIN;
    private boolean placed;

    public MinestomBotProtocol(BotContext context) {
        this.context = context;
        others = context.seenPlayers();
    }

    @Override
    public void greet() {
        putVarint(begin(Out.HANDSHAKE), VERSION);
        send(putText(out, "localhost").putShort((short) 0).put((byte) INTENT_TO_LOG_IN));
        send(putText(begin(Out.LOGIN_START), context.name()).putLong(0).putLong(context.number()));
    }

    @Override
    public void read(ByteBuffer in) {
        int limit = in.limit();
        for (int start = in.position(), length; ; start = in.position()) {
            if ((length = varint(in)) < 0 || length > in.remaining()) {
                in.position(start);
                return;
            }
            int end = in.position() + length;
            int kind = varint(in.limit(end));
            switch (phase) {
                case LOGIN -> logIn(kind);
                case CONFIGURATION -> configure(kind, in);
                case PLAY -> play(kind, in);
            }
            in.limit(limit).position(end);
        }
    }

    @Override
    public boolean isPlaying() {
        return placed;
    }

    @Override
    public void step(Direction direction, int x, int y) {
        send(begin(Out.POSITION)
                .putDouble(x + 0.5)
                .putDouble(1)
                .putDouble(y + 0.5)
                .put(ON_GROUND));
    }

    /** Minestom shows the players in the 3 x 3 chunks around the viewer. */
    @Override
    public boolean mustShow(int dx, int dy) {
        return Math.max(Math.abs(dx), Math.abs(dy)) <= CHUNK_BLOCKS;
    }

    private void logIn(int kind) {
        if (kind == In.LOGIN_REFUSED) {
            throw new TerraceException("a bot was turned away");
        } else if (kind == In.LOGIN_SUCCESS) {
            send(begin(Out.LOGIN_ACKNOWLEDGED));
            phase = Phase.CONFIGURATION;
        }
    }

    private void configure(int kind, ByteBuffer in) {
        switch (kind) {
            case In.KNOWN_PACKS -> send(begin(Out.KNOWN_PACKS).put(in));
            case In.CONFIGURATION_KEEP_ALIVE ->
                send(begin(Out.CONFIGURATION_KEEP_ALIVE).put(in));
            case In.CONFIGURATION_FINISHED -> {
                send(begin(Out.CONFIGURATION_FINISHED));
                phase = Phase.PLAY;
            }
            default -> {}
        }
    }

    private void play(int kind, ByteBuffer in) {
        switch (kind) {
            case In.ENTITY_MOVE, In.ENTITY_MOVE_AND_TURN -> move(varint(in), in);
            case In.ENTITY_SYNC -> {
                int id = varint(in);
                if (others.has(id)) {
                    place(id, in);
                }
            }
            case In.SPAWN_ENTITY -> {
                int id = varint(in);
                int unusedType = varint(in.position(in.position() + UUID_BYTES));
                place(id, in);
            }
            case In.DESTROY_ENTITIES -> {
                for (int left = varint(in); left > 0; left--) {
                    others.remove(varint(in));
                }
            }
            case In.TELEPORT -> {
                send(putVarint(begin(Out.TELEPORT_CONFIRMED), varint(in)));
                placed = true;
            }
            case In.KEEP_ALIVE -> send(begin(Out.KEEP_ALIVE).put(in));
            case In.CHUNK_BATCH_FINISHED -> send(begin(Out.CHUNK_BATCH_RECEIVED).putFloat(CHUNKS_PER_TICK));
            case In.DISCONNECT -> throw new TerraceException("a bot was dropped");
            default -> {}
        }
    }

    private void place(int id, ByteBuffer in) {
        others.put(id, (int) in.getDouble(in.position()), (int) in.getDouble(in.position() + 2 * Double.BYTES));
    }

    /**
     * Applies a move. Minestom sends it to everyone who holds the chunk, even if the mover is out of their range, so
     * unknown ids are ignored.
     */
    private void move(int id, ByteBuffer in) {
        if (others.has(id)) {
            others.moveBy(
                    id,
                    in.getShort(in.position()) / DELTA_PER_BLOCK,
                    in.getShort(in.position() + 2 * Short.BYTES) / DELTA_PER_BLOCK);
        }
    }

    /** Starts a packet. It leaves one byte for the length, which is enough for any packet that a bot sends. */
    private ByteBuffer begin(int kind) {
        return putVarint(out.clear().position(1), kind);
    }

    private void send(ByteBuffer packet) {
        context.send(packet.put(0, (byte) (packet.position() - 1)).flip());
    }

    private static ByteBuffer putText(ByteBuffer to, String ascii) {
        return putVarint(to, ascii.length()).put(ascii.getBytes(UTF_8));
    }

    private static ByteBuffer putVarint(ByteBuffer to, int value) {
        return value < 0x80 ? to.put((byte) value) : putVarint(to.put((byte) (value | 0x80)), value >>> 7);
    }

    /** Reads a varint, or returns -1 if the buffer ends before it does. */
    private static int varint(ByteBuffer in) {
        for (int value = 0, shift = 0; in.hasRemaining(); shift += 7) {
            byte next = in.get();
            value |= (next & 0x7F) << shift;
            if (next >= 0) {
                return value;
            }
        }
        return -1;
    }
}
