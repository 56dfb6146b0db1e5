package dev.terrace.client.internal;

import dev.terrace.client.internal.cache.MemoryCache;
import dev.terrace.client.internal.net.ClientLimits;
import dev.terrace.protocol.internal.BulkStream;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.codec.LevelCodec;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Level;
import java.util.List;
import java.util.concurrent.Executor;

/** Says whatever a test likes to a real client, and reads nothing. */
final class MockServer implements Link {
    private static final int SIDE_PX = 32;

    final GameClient client;
    private Link.Listener listener;
    private boolean reads = true;
    private long queuedBytes;

    MockServer(Executor workers) {
        client = new GameClient(
                clientEnd -> {
                    listener = clientEnd;
                    return this;
                },
                new ClientSetup("a", new MemoryCache(0), workers, () -> 0, true));
        enter();
    }

    static Wire.Level.Builder level(int z) {
        return LevelCodec.encode(Level.of(z, Grid.of(SIDE_PX, SIDE_PX), List.of())).toBuilder();
    }

    void enter() {
        say(Wire.ServerMessage.newBuilder()
                .setWelcome(Wire.Welcome.newBuilder()
                        .setTickMs(Protocol.TICK_MS)
                        .setStepTicks(4)
                        .setViewRadiusCells(24)
                        .setMaxViewDistanceCells(ClientLimits.MAX_VIEW_DISTANCE_CELLS))
                .setEnteredMap("map")
                .addActors(Wire.Actor.newBuilder().setSizeCells(1).setAppearance("player")));
        client.camera().follow(ClientLimits.MAX_VIEW_DISTANCE_CELLS);
        say(Wire.Bulk.newBuilder().setLevel(level(0)));
    }

    void stopReading() {
        reads = false;
    }

    void say(Wire.Bulk.Builder bulk) {
        say(Wire.ServerMessage.newBuilder().setBulk(ByteString.copyFrom(BulkStream.frame(bulk))));
    }

    /** The client runs a frame after it. */
    void say(Wire.ServerMessage.Builder message) {
        deliver(message.build().toByteArray());
        client.update();
    }

    void deliver(byte[] message) {
        listener.onMessage(message);
    }

    @Override
    public void send(byte[] message) {
        queuedBytes += reads ? 0 : message.length;
    }

    @Override
    public long queuedBytes() {
        return queuedBytes;
    }

    @Override
    public void close() {}
}
