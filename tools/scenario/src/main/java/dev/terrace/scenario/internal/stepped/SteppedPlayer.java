package dev.terrace.scenario.internal.stepped;

import static java.util.Objects.requireNonNull;

import dev.terrace.client.internal.ClientEvents;
import dev.terrace.client.internal.ClientSetup;
import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.keys.LoginKeyStore;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.codec.GameMessage;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.world.TerraceException;
import dev.terrace.world.game.Channel;
import dev.terrace.world.space.CellPos;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A real client of a stepped world, with a record of all that it was told. */
public final class SteppedPlayer {
    private final List<ByteString> received = new ArrayList<>();
    private final ClientOptions options;
    private final Function<Link, Link.Listener> server;
    private @Nullable Line line;
    private final GameClient client;
    private final Map<Integer, String> refusals = new HashMap<>();
    private final Map<UUID, String> editResults = new HashMap<>();
    private final List<String> notices = new ArrayList<>();
    private final List<GameMessage> gameMessages = new ArrayList<>();
    private int fallenLevels;
    private long clockNanos;

    SteppedPlayer(ClientOptions options, LoginKeyStore keys, Function<Link, Link.Listener> server) {
        this.options = options;
        this.server = server;
        client = new GameClient(
                this::dial,
                new ClientSetup(
                        options.name(),
                        options.cache(),
                        Runnable::run,
                        () -> clockNanos,
                        true,
                        options.password(),
                        keys));
        client.listen(new Events());
    }

    public GameClient client() {
        return client;
    }

    /** The player as its client holds it. Throws a {@link TerraceException} if it is not on a map. */
    public RemoteActor self() {
        RemoteActor self = client.actors().self();
        if (self == null) {
            throw new TerraceException(Objects.requireNonNullElse(client.endReason(), "the player has not joined yet"));
        }
        return self;
    }

    /** The nearest actor with this name that its client holds, or null. */
    public @Nullable RemoteActor nearestInSight(String name) {
        CellPos here = self().position();
        return client.actors().all().stream()
                .filter(actor -> actor.name().equals(name))
                .min(Comparator.comparingDouble(actor -> Math.hypot(actor.x() - here.x(), actor.y() - here.y())))
                .orElse(null);
    }

    /** For an answered command: {@code ok}, or the code of its refusal. */
    public String outcomeOf(int sequence) {
        return refusals.getOrDefault(sequence, "ok");
    }

    /** {@code ok}, why the edit was refused, or null if there is no answer yet. */
    public @Nullable String outcomeOf(UUID editId) {
        return editResults.get(editId);
    }

    public List<String> notices() {
        return notices;
    }

    public <T> List<T> messagesOn(Channel<T> channel) {
        return gameMessages.stream()
                .filter(message -> message.isOn(channel))
                .map(message -> message.read(channel))
                .toList();
    }

    public int fallenLevels() {
        return fallenLevels;
    }

    /** Every message from the server, as it arrived. The list may be cleared. */
    public List<ByteString> received() {
        return received;
    }

    /** Sends bytes as a modified client might. */
    public void sendRaw(byte[] message) {
        line().toServer.send(message);
    }

    /** Changes what the link carries towards the client. With 0, the client has stopped reading. */
    public void setBytesPerTick(int bytesPerTick) {
        line().toClient.setBytesPerTick(bytesPerTick);
    }

    public boolean isLinked() {
        return line != null;
    }

    /** Loses all that is on its way. The client notices at once, and the server only if the result is run. */
    public Runnable cutLink() {
        Line cut = line();
        cut.onClosed("the link was cut");
        line = null;
        return () -> cut.serverEnd.onClosed("the link was cut");
    }

    /** The client's clock. */
    public long clockNanos() {
        return clockNanos;
    }

    void beforeTick() {
        clockNanos += TimeUnit.MILLISECONDS.toNanos(Protocol.TICK_MS);
        runFrames();
        if (line != null) {
            line.toServer.tick(line.serverEnd);
        }
    }

    void afterTick() {
        if (line != null) {
            line.toClient.tick(line);
        }
        runFrames();
    }

    public boolean isIdle() {
        return !client.isResuming()
                && (line == null || (line.toServer.isEmpty() && line.toClient.isEmpty()))
                && client.movement().goal() == null;
    }

    boolean hasEnded() {
        return client.endReason() != null && (line == null || line.toServer.isEmpty());
    }

    private void runFrames() {
        do {
            client.update();
        } while (client.endReason() == null && !client.map().workers().isIdle());
    }

    private Line line() {
        return requireNonNull(line, "the link is cut");
    }

    private Link dial(Link.Listener clientEnd) {
        line = new Line(clientEnd);
        return line.toServer;
    }

    /** One link, which notes what the client gets. */
    private final class Line implements Link.Listener {
        final SimulatedLink toServer = new SimulatedLink(options.latencyTicks(), Integer.MAX_VALUE);
        final SimulatedLink toClient = new SimulatedLink(options.latencyTicks(), options.bytesPerTick());
        final Link.Listener serverEnd = server.apply(toClient);
        final Link.Listener clientEnd;

        Line(Link.Listener clientEnd) {
            this.clientEnd = clientEnd;
        }

        @Override
        public void onMessage(byte[] message) {
            received.add(ByteString.wrap(message));
            clientEnd.onMessage(message);
        }

        @Override
        public void onClosed(String reason) {
            clientEnd.onClosed(reason);
        }
    }

    private final class Events implements ClientEvents {
        @Override
        public void onRefused(int sequence, String code, String message) {
            refusals.put(sequence, code);
        }

        @Override
        public void onNotice(String text) {
            notices.add(text);
        }

        @Override
        public void onGameMessage(GameMessage message) {
            gameMessages.add(message);
        }

        @Override
        public void onFell(int levels) {
            fallenLevels += levels;
        }

        @Override
        public void onEditDone(UUID id, @Nullable String refusal) {
            editResults.put(id, Objects.requireNonNullElse(refusal, "ok"));
        }
    }
}
