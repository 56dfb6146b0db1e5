package dev.terrace.client.internal.net;

import dev.terrace.protocol.internal.LoginKeys;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.codec.PlayerCodec;
import dev.terrace.protocol.internal.message.Welcome;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.internal.platform.Platform;
import dev.terrace.world.internal.platform.ZlibCompression;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Gets the player in and keeps it there: says hello, follows where it is sent, and comes back after a drop. Frame thread only. */
public final class LoginSession {
    private final ServerConnection connection;
    private final Outbox outbox;
    private final String name;
    private final SignUp signUp;
    private final KeyExchange keys;
    private final Executor workers;
    private Welcome welcome = Welcome.NONE;
    private ByteString resumeToken = ByteString.EMPTY;

    /** The challenge in the last hello, or an empty one once the server has answered. */
    private ByteString challenge = ByteString.EMPTY;

    private @Nullable BackgroundCall<ByteString> keyToShow;
    private boolean lacksKey;
    private boolean mayBeGivenKey;
    private @Nullable String endReason;
    private boolean nameTaken;
    private boolean resumes;
    private boolean wasIn;

    public LoginSession(
            ServerConnection connection,
            Outbox outbox,
            String name,
            String password,
            KeyExchange keys,
            Executor workers) {
        this.connection = connection;
        this.outbox = outbox;
        this.name = name;
        signUp = new SignUp(outbox, password);
        this.keys = keys;
        this.workers = workers;
        sayHello();
    }

    public void resumeWhenDropped() {
        resumes = true;
    }

    public Welcome welcome() {
        return welcome;
    }

    public SignUp signUp() {
        return signUp;
    }

    public @Nullable String endReason() {
        return endReason;
    }

    public boolean isNameTaken() {
        return nameTaken;
    }

    /** Whether the server may still want a key, before which nothing else may be sent. */
    public boolean isExchangingKeys() {
        return !challenge.isEmpty() || keyToShow != null;
    }

    /** Handles the login fields of a message, apart from its goodbye. */
    public void take(Wire.ServerMessage message) {
        ByteString asked = challenge;
        challenge = ByteString.EMPTY;
        if (message.hasKeyRequest() && !asked.isEmpty()) {
            boolean guest = signUp.password().isEmpty();
            keyToShow = new BackgroundCall<>(workers, () -> keys.answer(message.getKeyRequest(), asked, guest));
        }
        if (!message.getKey().isEmpty() && mayBeGivenKey) {
            mayBeGivenKey = false;
            // Only a device key comes unasked, and a password works without one, so a failure is of no concern.
            var unused = new BackgroundCall<>(workers, () -> keys.keep(message.getKey()));
        }
        if (message.hasWelcome()) {
            welcome = PlayerCodec.decode(message.getWelcome());
            resumeToken = message.getWelcome().getResumeToken();
        }
        signUp.take(message);
    }

    /** Answers the server's request for a key, once a worker has stored or found that. */
    public void showKey() {
        BackgroundCall<ByteString> found = keyToShow;
        if (found == null || !found.isDone()) {
            return;
        }
        keyToShow = null;
        try {
            ByteString key = found.result();
            lacksKey = key.isEmpty();
            send(Wire.ClientMessage.newBuilder()
                    .setKeyAnswer(Wire.KeyAnswer.newBuilder().setKey(key)));
        } catch (RuntimeException e) {
            end(String.valueOf(e.getMessage()));
        }
    }

    /** Call it when the player enters a map. Returns whether that completes a reconnection. */
    public boolean takeEntry() {
        boolean resumed = connection.isResuming();
        wasIn = true;
        connection.markResumed();
        return resumed;
    }

    public void takeGoodbye(Wire.Goodbye goodbye, long nowNanos) {
        keyToShow = null;
        // During a reconnection the name may be held by this client's own previous attempt, whose resume token never
        // arrived.
        boolean heldByItself = goodbye.getNameTaken() && wasIn && connection.isResuming() && !lacksKey;
        boolean passes = goodbye.getMayResume() || heldByItself;
        if (!goodbye.getOnwardAddress().isEmpty()) {
            connection.follow(goodbye.getOnwardAddress(), goodbye.getTicket(), nowNanos);
        } else if (passes ? (resumes && wasIn) || connection.isResuming() : signUp.switchToPassword()) {
            connection.drop(nowNanos);
        } else {
            nameTaken = goodbye.getNameTaken();
            end(goodbye.getReason());
        }
    }

    /** Goes on resuming, and returns whether it has just said hello on a new link. */
    public boolean resume(long nowNanos) {
        if (connection.hasGivenUp(nowNanos)) {
            end("the connection was lost, and the server does not answer");
        } else if (connection.redial(nowNanos)) {
            sayHello();
            return true;
        }
        return false;
    }

    public void end(String reason) {
        if (endReason == null) {
            endReason = reason;
            connection.close();
            signUp.finish("the connection ended before the server answered: " + reason);
        }
    }

    private void sayHello() {
        boolean hasTicket = !connection.ticket().isEmpty();
        challenge = hasTicket ? ByteString.EMPTY : LoginKeys.random();
        mayBeGivenKey = !hasTicket;
        lacksKey = false;
        outbox.discard();
        send(Wire.ClientMessage.newBuilder()
                .setHello(Wire.Hello.newBuilder()
                        .setVersion(Protocol.VERSION)
                        .setName(name)
                        .setPassword(hasTicket ? "" : signUp.password())
                        .setTicket(connection.ticket())
                        .setResumeToken(resumeToken)
                        .setKeyChallenge(challenge)
                        .setPackedActors(true)
                        .setWantsShortDeltas(true)
                        .setWantsZlib(Platform.CURRENT.compression() instanceof ZlibCompression)));
    }

    private void send(Wire.ClientMessage.Builder message) {
        connection.send(message.build().toByteArray());
    }
}
