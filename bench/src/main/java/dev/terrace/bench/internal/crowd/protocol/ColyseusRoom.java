package dev.terrace.bench.internal.crowd.protocol;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.terrace.world.TerraceException;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Colyseus' matchmaking and room protocol, and as much of its schema encoding as the host's state uses. */
public final class ColyseusRoom {
    /** Is told of the players in a bot's view, by the ids of their structures. */
    public interface Listener {
        /** Its place follows. */
        void added(int player, String name);

        void removed(int player);

        /** A coordinate that has not changed is {@link #UNCHANGED}. */
        void moved(int player, int x, int y);
    }

    public static final int UNCHANGED = -1;

    private static final byte JOIN_ROOM = 10;
    private static final byte ERROR = 11;
    private static final byte ROOM_STATE = 14;
    private static final byte ROOM_STATE_PATCH = 15;
    private static final byte ROOM_DATA_BYTES = 17;

    private static final byte SWITCH_TO_STRUCTURE = (byte) 0xFF;
    private static final int ADD = 0x80;
    private static final int DELETE = 0x40;
    private static final int INDEX_BITS = 0x3F;
    private static final int SHORT_TEXT_LENGTH_BITS = 0x1F;
    private static final int UINT8 = 0xCC;
    private static final int UINT16 = 0xCD;
    private static final int ROOT = 0;

    private final int botNumber;
    private final Consumer<ByteBuffer> tcp;
    private final Listener listener;
    private final WebSocketFraming socket;
    private final Int2IntMap playerByIndex = new Int2IntOpenHashMap();
    private final IntSet listed = new IntOpenHashSet();
    private int playersMap = -1;
    private boolean seated;
    private boolean placed;

    public ColyseusRoom(int botNumber, Consumer<ByteBuffer> tcp, Listener listener) {
        this.botNumber = botNumber;
        this.tcp = tcp;
        this.listener = listener;
        socket = new WebSocketFraming(tcp);
    }

    public void greet() {
        String options = "{\"number\":" + botNumber + "}";
        tcp.accept(US_ASCII.encode("POST /matchmake/join/field HTTP/1.1\r\nHost: localhost\r\n"
                + "Content-Type: application/json\r\nContent-Length: " + options.length() + "\r\n\r\n" + options));
    }

    public void read(ByteBuffer in) {
        if (seated) {
            socket.read(in, () -> {}, this::apply);
            return;
        }
        String answer = US_ASCII.decode(in.duplicate()).toString();
        if (answer.endsWith("}") || answer.endsWith("}\r\n0\r\n\r\n")) {
            in.position(in.limit());
            seated = true;
            socket.connect("/" + member(answer, "processId") + "/" + member(answer, "roomId") + "?sessionId="
                    + member(answer, "sessionId"));
        }
    }

    public boolean isPlaying() {
        return placed;
    }

    /** Sends a message of two signed bytes. */
    public void send(byte type, int x, int y) {
        socket.send(new byte[] {ROOM_DATA_BYTES, type, (byte) x, (byte) y});
    }

    private static String member(String json, String name) {
        Matcher found = Pattern.compile('"' + name + "\":\"([^\"]+)").matcher(json);
        if (!found.find()) {
            throw new TerraceException("a bot got no seat: " + json);
        }
        return found.group(1);
    }

    private void apply(byte[] message) {
        switch (message[0]) {
            case JOIN_ROOM -> socket.send(new byte[] {JOIN_ROOM});
            case ROOM_STATE, ROOM_STATE_PATCH -> {
                placed = true;
                readStructures(
                        ByteBuffer.wrap(message).order(ByteOrder.LITTLE_ENDIAN).position(1));
            }
            case ERROR -> throw new TerraceException("a bot was dropped: " + new String(message, US_ASCII));
            default -> {}
        }
    }

    private void readStructures(ByteBuffer in) {
        readRoot(in);
        while (in.hasRemaining()) {
            int structure = number(in.position(in.position() + 1));
            if (structure == ROOT) {
                readRoot(in);
            } else if (structure == playersMap) {
                readPlayersMap(in);
            } else {
                readPlayer(structure, in);
            }
        }
    }

    private void readRoot(ByteBuffer in) {
        while (hasOperation(in)) {
            playersMap = number(in.position(in.position() + 1));
        }
    }

    private void readPlayersMap(ByteBuffer in) {
        while (hasOperation(in)) {
            byte operation = in.get();
            int index = number(in);
            if ((operation & DELETE) != 0) {
                int player = playerByIndex.remove(index);
                listed.remove(player);
                listener.removed(player);
            }
            byte[] key = new byte[(operation & ADD) != 0 ? in.get() & SHORT_TEXT_LENGTH_BITS : 0];
            in.get(key);
            if (operation != DELETE) {
                int player = number(in);
                playerByIndex.put(index, player);
                if (listed.add(player)) {
                    listener.added(player, new String(key, US_ASCII));
                }
            }
        }
    }

    private void readPlayer(int player, ByteBuffer in) {
        int x = UNCHANGED;
        int y = UNCHANGED;
        while (hasOperation(in)) {
            if ((in.get() & INDEX_BITS) == 0) {
                x = in.getChar();
            } else {
                y = in.getChar();
            }
        }
        if (listed.contains(player)) {
            listener.moved(player, x, y);
        }
    }

    private static boolean hasOperation(ByteBuffer in) {
        return in.hasRemaining() && in.get(in.position()) != SWITCH_TO_STRUCTURE;
    }

    private static int number(ByteBuffer in) {
        int prefix = in.get() & 0xFF;
        return prefix == UINT8 ? in.get() & 0xFF : prefix == UINT16 ? in.getChar() : prefix;
    }
}
