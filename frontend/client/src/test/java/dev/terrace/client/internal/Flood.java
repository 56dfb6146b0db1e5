package dev.terrace.client.internal;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.space.ChunkPos;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** Ways in which a server may try to fill a client's heap. Run as a program, it prints how each one ends. */
enum Flood {
    TILE_TYPES((server, i) -> server.say(Wire.Bulk.newBuilder().setTileType(Loads.tileType("t" + i)))),
    LEVELS((server, i) -> server.say(Wire.Bulk.newBuilder().setLevel(Loads.level(i)))),
    OBJECTS((server, i) ->
            server.say(Wire.Bulk.newBuilder().setObject(Loads.object(i).addProperties(Loads.DATA)))),
    LONG_DOORS((server, i) -> server.deliver(Loads.doors(i))),
    ACTORS((server, i) -> server.say(Wire.ServerMessage.newBuilder().addActors(Loads.actor(i + 1)))),
    DEPARTED_ACTORS((server, i) -> {
        server.say(Wire.ServerMessage.newBuilder().addActors(Loads.actor(1)));
        server.say(Wire.ServerMessage.newBuilder().addActorsLeft(1));
    }),
    WALLS((server, i) -> server.say(Wire.Bulk.newBuilder().setWallCell(Loads.wallCell(i)))),
    CHUNKS((server, i) -> Loads.sendChunk(server, i, Loads.MANY_LAYERS)),
    MESHES((server, i) -> {
        if (i == 0) {
            server.client.map().chunks().meshWith(new Loads.LargeMeshes());
        }
        Loads.sendChunk(server, i, PackedChunk.EMPTY);
    }),
    WAITING_DELTAS((server, i) -> {
        // It is kept, but too far away to be worked on.
        Wire.Address far = ValueCodec.encode(new ChunkPos(34, 0, 0));
        if (i == 0) {
            server.say(Wire.Bulk.newBuilder()
                    .setChunkOffer(Wire.ChunkOffer.newBuilder().setAt(far)));
        }
        server.say(Wire.Bulk.newBuilder().setChunkDelta(Loads.delta(far, 1, 500_000)));
    }),
    DELTA_OF_MANY_LAYERS((server, i) -> {
        Loads.sendChunk(server, 0, PackedChunk.EMPTY);
        server.say(Wire.Bulk.newBuilder().setChunkDelta(Loads.delta(Loads.address(0), 50_000, 1)));
    }),
    IMAGES(Loads::sendImage),
    NEWS_FOR_BUILDERS((server, i) -> server.say(Wire.Bulk.newBuilder().setBuildNews(Loads.editedChunks(i)))),
    EMPTY_MESSAGES((server, i) -> IntStream.range(0, 1 << 20).forEach(n -> server.deliver(new byte[0]))),
    MESSAGES_THAT_SWELL((server, i) -> {
        IntStream.range(0, i == 0 ? 20 : 0).forEach(n -> server.deliver(Loads.SWELLING));
        server.say(Wire.ServerMessage.newBuilder()
                .setGoodbye(Wire.Goodbye.newBuilder().setReason("that was all")));
    }),
    ONE_MESSAGE_THAT_SWELLS((server, i) -> server.deliver(Loads.emptyNotices(Protocol.MAX_SERVER_MESSAGE_BYTES / 2))),
    UNREAD_ANSWERS((server, i) -> {
        server.stopReading();
        server.deliver(Loads.FAR_OFFERS);
    });

    private static final int MAX_ROUNDS = 5_000;

    @SuppressWarnings("ImmutableEnumChecker") // The rounds hold no state.
    private final ObjIntConsumer<MockServer> round;

    Flood(ObjIntConsumer<MockServer> round) {
        this.round = round;
    }

    public static void main(String[] args) {
        for (Flood flood : values()) {
            MockServer server = new MockServer(Runnable::run);
            for (int i = 0; i < MAX_ROUNDS && server.client.endReason() == null; i++) {
                flood.round.accept(server, i);
                server.client.update();
            }
            System.out.println(flood + ": " + server.client.endReason());
        }
    }
}
