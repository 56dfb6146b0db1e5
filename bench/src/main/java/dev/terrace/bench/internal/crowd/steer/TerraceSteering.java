package dev.terrace.bench.internal.crowd.steer;

import dev.terrace.bench.internal.crowd.load.BotContext;
import dev.terrace.bench.internal.crowd.protocol.WebSocketFraming;
import dev.terrace.bench.internal.harness.GuestHello;
import dev.terrace.protocol.internal.BulkStream;
import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.PackedMoves;
import dev.terrace.protocol.internal.PackedSteps;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.ReappearingActors;
import dev.terrace.protocol.internal.RecentlyHiddenActors;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.function.Consumer;

/** Terrace's protocol with packed actors. Like a real client with an empty cache, it downloads the terrain around it. */
public final class TerraceSteering implements SteeringProtocol {
    private final int botNumber;
    private final WebSocketFraming socket;
    private final HeldPlaces places;
    private final BulkStream bulk = new BulkStream();
    private final RecentlyHiddenActors<Integer> departures = new RecentlyHiddenActors<>();
    private int[] lastMovesX = {};
    private int[] lastMovesY = {};
    private boolean movesFreely;
    private long bulkBytes;
    private int doneSequence;

    public TerraceSteering(int botNumber, Consumer<ByteBuffer> socket, HeldPlaces places) {
        this.botNumber = botNumber;
        this.socket = new WebSocketFraming(socket);
        this.places = places;
    }

    @Override
    public void greet() {
        socket.connect("/");
    }

    @Override
    public void read(ByteBuffer in) {
        socket.read(in, this::sayHello, message -> apply(MessageParser.fromServer(message)));
    }

    /** On a grid it takes the step that is nearest to the thrust. */
    @Override
    public void steer(int sequence, int thrustX, int thrustY) {
        Wire.Command.Builder command = Wire.Command.newBuilder().setSequence(sequence);
        if (movesFreely) {
            command.setSteer(Wire.Steer.newBuilder().setX(thrustX).setY(thrustY).setCareful(true));
        } else {
            Direction way = Objects.requireNonNull(Direction.nearest(thrustX, thrustY));
            command.setStep(Wire.Step.newBuilder().setDirection(way.code()).setCareful(true));
        }
        send(Wire.ClientMessage.newBuilder().addCommands(command));
    }

    @Override
    public int doneSequence() {
        return doneSequence;
    }

    private void sayHello() {
        Wire.Hello hello = GuestHello.of(BotContext.nameOf(botNumber)).build().getHello();
        send(Wire.ClientMessage.newBuilder().setHello(hello.toBuilder().setPackedActors(true)));
    }

    private void apply(Wire.ServerMessage message) {
        if (message.hasGoodbye()) {
            throw new TerraceException(
                    "a bot was dropped: " + message.getGoodbye().getReason());
        }
        if (message.getWantsReceipt()) {
            send(Wire.ClientMessage.newBuilder().setReceipt(true));
        }
        if (message.hasOwnState()) {
            movesFreely = message.getOwnState().getFreeMovement();
        }
        doneSequence = Math.max(doneSequence, message.getDoneSequence());
        readActors(message);
        if (!message.getBulk().isEmpty()) {
            readBulk(message.getBulk());
        }
    }

    private void readActors(Wire.ServerMessage message) {
        for (int i = 0; i < message.getActorsLeftCount(); i++) {
            departures.add(places.botNumber(message.getActorsLeft(i)));
            places.remove(message.getActorsLeft(i));
        }
        PackedSteps.read(message.getActorSteps(), this::step);
        PackedMoves.read(message.getActorMoves(), (id, precision, facing, x, y) -> move(id, precision, x, y));
        message.getActorsList().forEach(this::put);
        if (message.getActorsBackCount() > 0) {
            Point own = new Point(places.x(Protocol.OWN_ACTOR_ID), places.y(Protocol.OWN_ACTOR_ID));
            ReappearingActors.read(message, own.cell(0), this::departed, this::put);
        }
    }

    private Wire.Actor departed(int departuresAgo) {
        return Wire.Actor.newBuilder()
                .setName(BotContext.nameOf(departures.get(departuresAgo)))
                .build();
    }

    private void step(int id, Direction way) {
        forgetLastMove(id);
        places.move(
                id,
                places.x(id) + way.dx() * Point.SUBUNITS_PER_CELL,
                places.y(id) + way.dy() * Point.SUBUNITS_PER_CELL);
    }

    private void move(int id, PackedMoves.Precision precision, int correctionX, int correctionY) {
        int x = (int) precision.corrected((long) places.x(id) + lastMovesX[id], correctionX);
        int y = (int) precision.corrected((long) places.y(id) + lastMovesY[id], correctionY);
        lastMovesX[id] = x - places.x(id);
        lastMovesY[id] = y - places.y(id);
        places.move(id, x, y);
    }

    private void put(Wire.Actor actor) {
        Point centre =
                Point.centreOf(actor.getX(), actor.getY()).plus(new Point(actor.getOffsetX(), actor.getOffsetY()));
        lastMovesX = IntArrays.grow(lastMovesX, actor.getId() + 1);
        lastMovesY = IntArrays.grow(lastMovesY, actor.getId() + 1);
        forgetLastMove(actor.getId());
        if (places.has(actor.getId())) {
            places.move(actor.getId(), (int) centre.x(), (int) centre.y());
        } else {
            places.add(actor.getId(), BotContext.numberOf(actor.getName()), (int) centre.x(), (int) centre.y());
        }
    }

    private void forgetLastMove(int id) {
        lastMovesX[id] = 0;
        lastMovesY[id] = 0;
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
