package dev.terrace.bench.internal.crowd.dialect;

import com.google.protobuf.ByteString;
import dev.terrace.bench.internal.crowd.load.Dialect;
import dev.terrace.bench.internal.crowd.load.Seat;
import dev.terrace.bench.internal.crowd.load.Sightings;
import dev.terrace.protocol.internal.BulkStream;
import dev.terrace.protocol.internal.Messages;
import dev.terrace.protocol.internal.PackedSteps;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import java.nio.ByteBuffer;

/** Terrace's protocol. Like a real client with an empty cache, it downloads and acknowledges the terrain around it. */
public final class TerraceDialect implements Dialect {
    private final Seat seat;
    private final Sightings others;
    private final WebSocketEnd socket;
    private final BulkStream bulk = new BulkStream();
    private long bulkBytes;
    private int sentSequence;
    private int doneSequence;
    private boolean placed;

    public TerraceDialect(Seat seat) {
        this.seat = seat;
        others = seat.sightings();
        socket = new WebSocketEnd(seat);
    }

    @Override
    public void greet() {
        socket.connect("/");
    }

    @Override
    public void read(ByteBuffer in) {
        socket.read(in, this::sayHello, message -> apply(Messages.fromServer(message)));
    }

    @Override
    public boolean isPlaying() {
        return placed;
    }

    @Override
    public boolean mayStep() {
        return placed && sentSequence - doneSequence < MAX_UNANSWERED_STEPS;
    }

    @Override
    public void step(Direction direction, int x, int y) {
        send(Wire.ClientMessage.newBuilder()
                .addCommands(Wire.Command.newBuilder()
                        .setSequence(++sentSequence)
                        .setStep(Wire.Step.newBuilder()
                                .setDirection(direction.code())
                                .setCareful(true))));
    }

    private void sayHello() {
        send(Wire.ClientMessage.newBuilder()
                .setHello(Wire.Hello.newBuilder().setVersion(Protocol.VERSION).setName(seat.name())));
        send(Wire.ClientMessage.newBuilder().setView(Wire.View.newBuilder().setDistanceCells(ChunkPos.SIDE_CELLS)));
    }

    private void apply(Wire.ServerMessage message) {
        if (message.hasGoodbye()) {
            throw new TerraceException(
                    "a bot was dropped: " + message.getGoodbye().getReason());
        }
        if (message.getRefusedCount() > 0) {
            throw new TerraceException(
                    "a bot's step was refused: " + message.getRefused(0).getMessage());
        }
        doneSequence = Math.max(doneSequence, message.getDoneSequence());
        readActors(message);
        if (!message.getBulk().isEmpty()) {
            readBulk(message.getBulk());
        }
    }

    private void readActors(Wire.ServerMessage message) {
        message.getActorsLeftList().forEach(others::remove);
        PackedSteps.read(message.getActorSteps(), (id, direction) -> {
            if (id != Protocol.OWN_ACTOR_ID) {
                others.moveBy(id, direction.dx(), direction.dy());
            }
        });
        for (Wire.Actor actor : message.getActorsList()) {
            if (actor.getId() == Protocol.OWN_ACTOR_ID) {
                placed = true;
            } else {
                others.put(actor.getId(), actor.getX(), actor.getY());
            }
        }
    }

    private void readBulk(ByteString piece) {
        bulkBytes += piece.size();
        Wire.ClientMessage.Builder answer = Wire.ClientMessage.newBuilder().setReceivedBulkBytes(bulkBytes);
        bulk.read(piece, part -> {
            if (!part.getChunkOffer().getHash().isEmpty()) {
                answer.addWantedChunks(part.getChunkOffer().getAt());
            }
        });
        send(answer);
    }

    private void send(Wire.ClientMessage.Builder message) {
        socket.send(message.build().toByteArray());
    }
}
