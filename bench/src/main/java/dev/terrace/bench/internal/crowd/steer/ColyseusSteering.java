package dev.terrace.bench.internal.crowd.steer;

import dev.terrace.bench.internal.crowd.load.BotContext;
import dev.terrace.bench.internal.crowd.protocol.ColyseusRoom;
import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.nio.ByteBuffer;
import java.util.function.Consumer;

/** A bot that steers in a Colyseus room. The host spends no byte on facings or on answers, so a command counts as done at once. */
public final class ColyseusSteering implements SteeringProtocol, ColyseusRoom.Listener {
    private static final byte STEER = 1;
    private static final int HALF_UNIT = Point.SUBUNITS_PER_UNIT / 2;

    private final ColyseusRoom room;
    private final HeldPlaces places;
    private final Int2IntMap botNumbers = new Int2IntOpenHashMap();
    private int sentSequence;

    public ColyseusSteering(int botNumber, Consumer<ByteBuffer> socket, HeldPlaces places) {
        this.places = places;
        room = new ColyseusRoom(botNumber, socket, this);
    }

    @Override
    public void greet() {
        room.greet();
    }

    @Override
    public void read(ByteBuffer in) {
        room.read(in);
    }

    @Override
    public void steer(int sequence, int thrustX, int thrustY) {
        sentSequence = sequence;
        room.send(STEER, thrustX, thrustY);
    }

    @Override
    public int doneSequence() {
        return sentSequence;
    }

    @Override
    public void added(int player, String name) {
        botNumbers.put(player, BotContext.numberOf(name));
    }

    @Override
    public void removed(int player) {
        if (places.has(player)) {
            places.remove(player);
        }
    }

    @Override
    public void moved(int player, int x, int y) {
        if (places.has(player)) {
            places.move(
                    player,
                    x == ColyseusRoom.UNCHANGED ? places.x(player) : x * HALF_UNIT,
                    y == ColyseusRoom.UNCHANGED ? places.y(player) : y * HALF_UNIT);
        } else if (x != ColyseusRoom.UNCHANGED && y != ColyseusRoom.UNCHANGED) {
            places.add(player, botNumbers.get(player), x * HALF_UNIT, y * HALF_UNIT);
        }
    }
}
