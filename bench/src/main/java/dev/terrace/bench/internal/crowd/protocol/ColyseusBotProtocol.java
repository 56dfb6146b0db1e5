package dev.terrace.bench.internal.crowd.protocol;

import dev.terrace.bench.internal.crowd.load.BotContext;
import dev.terrace.bench.internal.crowd.load.BotProtocol;
import dev.terrace.bench.internal.crowd.load.SeenPlayers;
import dev.terrace.world.space.Direction;
import java.nio.ByteBuffer;

/** A bot that steps in a Colyseus room. */
public final class ColyseusBotProtocol implements BotProtocol {
    private static final byte STEP = 0;

    private record Cells(SeenPlayers others) implements ColyseusRoom.Listener {
        @Override
        public void added(int player, String name) {}

        @Override
        public void removed(int player) {
            others.remove(player);
        }

        @Override
        public void moved(int player, int x, int y) {
            if (others.has(player) || (x != ColyseusRoom.UNCHANGED && y != ColyseusRoom.UNCHANGED)) {
                others.put(
                        player,
                        x == ColyseusRoom.UNCHANGED ? others.x(player) : x,
                        y == ColyseusRoom.UNCHANGED ? others.y(player) : y);
            }
        }
    }

    private final ColyseusRoom room;

    public ColyseusBotProtocol(BotContext context) {
        room = new ColyseusRoom(context.number(), context::send, new Cells(context.seenPlayers()));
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
    public boolean isPlaying() {
        return room.isPlaying();
    }

    @Override
    public void step(Direction direction, int x, int y) {
        room.send(STEP, direction.dx() + 1, direction.dy() + 1);
    }
}
