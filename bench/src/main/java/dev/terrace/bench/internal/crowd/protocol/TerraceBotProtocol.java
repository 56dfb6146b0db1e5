package dev.terrace.bench.internal.crowd.protocol;

import static java.util.Objects.requireNonNull;

import dev.terrace.bench.internal.crowd.load.BotContext;
import dev.terrace.bench.internal.crowd.load.BotProtocol;
import dev.terrace.bench.internal.crowd.load.SeenPlayers;
import dev.terrace.bench.internal.harness.GuestHello;
import dev.terrace.protocol.internal.BulkStream;
import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.PackedSteps;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.ReappearingActors;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Terrace's protocol, one whole message at a time. Like a real client with an empty cache, it downloads and
 * acknowledges the terrain around it.
 */
public final class TerraceBotProtocol implements BotProtocol {
    private final BotContext context;
    private final SeenPlayers others;
    private final BulkStream bulk = new BulkStream();
    private final FilledCells terrain = new FilledCells();
    private long bulkBytes;
    private int sentSequence;
    private int doneSequence;
    private @Nullable CellPos position;

    public TerraceBotProtocol(BotContext context) {
        this.context = context;
        others = context.seenPlayers();
    }

    @Override
    public void greet() {
        send(GuestHello.of(context.name()));
        send(Wire.ClientMessage.newBuilder().setView(Wire.View.newBuilder().setDistanceCells(ChunkPos.SIDE_CELLS)));
    }

    @Override
    public void read(ByteBuffer in) {
        apply(MessageParser.fromServer(BotProtocol.take(in)));
    }

    @Override
    public boolean isPlaying() {
        return position != null;
    }

    @Override
    public boolean mayStep() {
        return isPlaying() && sentSequence - doneSequence < MAX_UNANSWERED_STEPS;
    }

    @Override
    public boolean awaitsAnswer() {
        return doneSequence < sentSequence;
    }

    @Override
    public boolean lacksTile(int x, int y) {
        return !terrain.contains(x, y);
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
            readBulk(message.getBulk(), !message.getBulkNeedsNoAck());
        }
    }

    private void readActors(Wire.ServerMessage message) {
        message.getActorsLeftList().forEach(others::remove);
        PackedSteps.read(message.getActorSteps(), (id, direction) -> {
            if (id != Protocol.OWN_ACTOR_ID) {
                others.moveBy(id, direction.dx(), direction.dy());
            } else {
                position = requireNonNull(position).step(direction);
            }
        });
        for (Wire.Actor actor : message.getActorsList()) {
            if (actor.getId() == Protocol.OWN_ACTOR_ID) {
                position = new CellPos(actor.getX(), actor.getY(), actor.getZ());
            } else {
                put(actor);
            }
        }
        if (position != null) {
            ReappearingActors.read(message, position, departuresAgo -> Wire.Actor.getDefaultInstance(), this::put);
        }
    }

    private void put(Wire.Actor other) {
        others.put(other.getId(), other.getX(), other.getY());
    }

    private void readBulk(ByteString piece, boolean needsAck) {
        bulkBytes += piece.size();
        Wire.ClientMessage.Builder answer = Wire.ClientMessage.newBuilder().setReceivedBulkBytes(bulkBytes);
        bulk.read(piece, part -> {
            terrain.read(part);
            if (!part.getChunkOffer().getHash().isEmpty()) {
                answer.addWantedChunks(part.getChunkOffer().getAt());
            }
        });
        if (needsAck || answer.getWantedChunksCount() > 0) {
            send(answer);
        }
    }

    private void send(Wire.ClientMessage.Builder message) {
        context.send(ByteBuffer.wrap(message.build().toByteArray()));
    }
}
