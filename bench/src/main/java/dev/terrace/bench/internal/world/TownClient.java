package dev.terrace.bench.internal.world;

import dev.terrace.bench.internal.harness.GuestHello;
import dev.terrace.protocol.internal.BulkStream;
import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.codec.ObjectCodec;
import dev.terrace.protocol.internal.codec.WallCodec;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.wall.WallCell;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Movement;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/**
 * A client that wanders about the middle of a town. Of the wall cells it keeps only hashes, so that the heap of the
 * process is nearly all the server's.
 */
final class TownClient implements Link.Listener {
    static final int RANGE_CELLS = 48;

    private static final int STEP_TICKS = 4;
    private static final int MEAN_RUN_TICKS = 20;
    private static final int THRUST = 127;

    private final String name;
    private final Link link;
    private final SplittableRandom random;
    private final Queue<byte[]> unread = new ArrayDeque<>();
    private final BulkStream bulk = new BulkStream();
    private final WallGrid grid;
    private final Long2IntMap wallHashes = new Long2IntOpenHashMap();
    private final Map<Integer, MapObject> objects = new HashMap<>();
    private Consumer<WallCell> wallCheck = cell -> {};
    private Direction heading = Direction.N;
    private long bulkBytes;
    private int sentSequence;
    private int doneSequence;

    TownClient(Link.Dialer dialer, int number, WallGrid grid) {
        this.grid = grid;
        name = "walker" + number;
        random = new SplittableRandom(number);
        link = dialer.dial(this);
        send(GuestHello.of(name));
    }

    String name() {
        return name;
    }

    /** The hash code of each wall cell that it holds, by key. */
    Long2IntMap wallHashes() {
        return wallHashes;
    }

    Collection<MapObject> objects() {
        return objects.values();
    }

    /** Gives {@code check} each wall cell that comes from now on. */
    void checkWallsWith(Consumer<WallCell> check) {
        wallCheck = check;
    }

    /** Sends the move of one tick, if one is due. */
    void walk(CellPos at, Movement movement, int tick) {
        if (random.nextInt(MEAN_RUN_TICKS) == 0) {
            boolean strayed = Math.max(Math.abs(at.x()), Math.abs(at.y())) > RANGE_CELLS;
            Direction home = Direction.ofStep(-Integer.signum(at.x()), -Integer.signum(at.y()));
            heading = strayed && home != null ? home : Direction.ALL.get(random.nextInt(Direction.ALL.size()));
        }
        if (sentSequence > doneSequence || (movement == Movement.GRID && tick % STEP_TICKS != 0)) {
            return;
        }
        Wire.Command.Builder command = Wire.Command.newBuilder().setSequence(++sentSequence);
        if (movement == Movement.GRID) {
            command.setStep(Wire.Step.newBuilder().setDirection(heading.code()));
        } else {
            command.setSteer(Wire.Steer.newBuilder().setX(THRUST * heading.dx()).setY(THRUST * heading.dy()));
        }
        send(Wire.ClientMessage.newBuilder().addCommands(command));
    }

    /** Reads what the last tick sent. That is done between ticks, so that their time is the server's alone. */
    void read() {
        for (byte[] bytes; (bytes = unread.poll()) != null; ) {
            Wire.ServerMessage message = MessageParser.fromServer(bytes);
            if (message.hasGoodbye()) {
                throw new TerraceException(
                        name + " was dropped: " + message.getGoodbye().getReason());
            }
            doneSequence = Math.max(doneSequence, message.getDoneSequence());
            if (!message.getBulk().isEmpty()) {
                bulkBytes += message.getBulk().size();
                Wire.ClientMessage.Builder answer =
                        Wire.ClientMessage.newBuilder().setReceivedBulkBytes(bulkBytes);
                bulk.read(message.getBulk(), this::take);
                send(answer);
            }
        }
    }

    @Override
    public void onMessage(byte[] message) {
        unread.add(message);
    }

    @Override
    public void onClosed(String reason) {}

    private void take(Wire.Bulk part) {
        if (part.hasWallCell()) {
            WallCell cell = WallCodec.decode(part.getWallCell(), grid);
            wallCheck.accept(cell);
            wallHashes.put(cell.key(), cell.polygons().hashCode());
        } else if (part.hasObject()) {
            objects.put(part.getObject().getId(), ObjectCodec.decode(part.getObject()));
        } else if (part.hasObjectGone()) {
            objects.remove(part.getObjectGone());
        }
    }

    private void send(Wire.ClientMessage.Builder message) {
        link.send(message.build().toByteArray());
    }
}
