package dev.terrace.server.internal.connection;

import static java.util.Objects.requireNonNull;

import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.storage.ServerCounters;
import dev.terrace.world.TerraceException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A connected client. The network's thread parses its messages, and the tick thread takes them. */
public final class Peer implements Link.Listener {
    /** The length of the id with which every resume token begins. */
    public static final int ID_BYTES = 16;

    /** The largest message that a client may send, and the heap that its unread ones may take. */
    private enum Allowance {
        BEFORE_LOGIN(Protocol.MAX_HELLO_BYTES, ServerLimits.MAX_PARSED_BYTES_BEFORE_LOGIN, "before the login"),
        PLAYER(ServerLimits.MAX_PLAYER_MESSAGE_BYTES, ServerLimits.MAX_PARSED_BYTES_OF_PLAYER, "from a player"),
        BUILDER(Protocol.MAX_CLIENT_MESSAGE_BYTES, Protocol.MAX_PARSED_BYTES, "from a builder");

        final int messageBytes;
        final long parsedBytes;
        final String tooLarge;

        Allowance(int messageBytes, long parsedBytes, String when) {
            this.messageBytes = messageBytes;
            this.parsedBytes = parsedBytes;
            tooLarge = "a message " + when + " may have at most " + messageBytes + " bytes";
        }
    }

    private final Link link;
    private final String address;
    private final boolean owner;
    private final ServerCounters counters;
    private final ByteString id = ValueCodec.encode(UUID.randomUUID());
    private final ConnectionQuota quota;
    private final UnreadMessages unread = new UnreadMessages();
    private final RateLimit messageRate =
            new RateLimit(ServerLimits.MESSAGES_PER_SECOND, ServerLimits.MESSAGES_AT_ONCE);
    private final RateLimit byteRate =
            new RateLimit(ServerLimits.PLAYER_BYTES_PER_SECOND, ServerLimits.MAX_PLAYER_MESSAGE_BYTES);
    private ByteString resumeToken = id;
    private UserRole role = UserRole.PLAYER;
    private boolean maySignUp;
    private boolean instant;
    private volatile boolean wantsZlib;
    private volatile boolean takesPackedActors;
    private volatile boolean wantsShortDeltas;
    private volatile Wire.@Nullable Goodbye goodbye;
    private volatile Allowance allowance = Allowance.BEFORE_LOGIN;
    private volatile int unfinishedBytes;
    private volatile boolean ignored;
    private volatile Wire.@Nullable ServerMessage withNext;
    private volatile int readCount;
    private boolean closed;

    /**
     * The code that accepts the link gives the address and the owner flag, so no message can forge them.
     *
     * @param address where it comes from, as bans and limits name that, or empty within this process
     * @param owner whether it needs no login to be an admin
     */
    public Peer(Link link, String address, boolean owner, ConnectionQuota quota, ServerCounters counters) {
        this.link = link;
        this.address = address;
        this.owner = owner;
        this.quota = quota;
        this.counters = counters;
        quota.whenEvicted(this::evict);
    }

    /** Whether the client has said that it has no zstd. */
    public boolean wantsZlib() {
        return wantsZlib;
    }

    /** Whether the client has said that it reads the packed forms of actors' moves. */
    public boolean takesPackedActors() {
        return takesPackedActors;
    }

    /** Whether the client has said that it takes deltas without a hash. */
    public boolean wantsShortDeltas() {
        return wantsShortDeltas;
    }

    /** Whether its link delivers all that is sent at once. */
    public boolean isInstant() {
        return instant;
    }

    /** Call it before the tick thread is given the peer. */
    public void markInstant() {
        instant = true;
    }

    public String address() {
        return address;
    }

    public boolean isOwner() {
        return owner;
    }

    public UserRole role() {
        return role;
    }

    /** Lets it send what its role allows. If its address has too many players, it is ended and this throws. */
    public void logIn(UserRole role) {
        try {
            quota.logIn(role);
        } catch (TerraceException addressIsFull) {
            endForNow(String.valueOf(addressIsFull.getMessage()));
            throw addressIsFull;
        }
        this.role = role;
        allowance = isBuilder() ? Allowance.BUILDER : Allowance.PLAYER;
    }

    /** Whether it is a guest who may ask for an account now. */
    public boolean maySignUp() {
        return maySignUp;
    }

    public void setMaySignUp(boolean maySignUp) {
        this.maySignUp = maySignUp;
    }

    /** Whether it may edit and see all. */
    public boolean isBuilder() {
        return role.includes(UserRole.BUILDER);
    }

    /** The token with which its client can replace this connection, if that has dropped but still looks open. */
    public ByteString resumeToken() {
        return resumeToken;
    }

    /** {@code signer} makes of the connection's id a longer token that begins with it. */
    public void signResumeToken(UnaryOperator<ByteString> signer) {
        resumeToken = signer.apply(id);
    }

    public boolean hasResumeToken(ByteString shown) {
        return MessageDigest.isEqual(id.toByteArray(), Arrays.copyOf(shown.toByteArray(), ID_BYTES));
    }

    @Override
    public void onMessage(byte[] message) {
        if (goodbye != null || ignored) {
            return;
        }
        counters.bytesReceived().add(message.length);
        try {
            take(message, allowance);
        } catch (TerraceException e) {
            end(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public boolean onRead(int unfinishedBytes) {
        Allowance allowed = allowance;
        if (unfinishedBytes > allowed.messageBytes) {
            end(allowed.tooLarge);
        }
        this.unfinishedBytes = unfinishedBytes;
        if (isReading()) {
            reportMemory(0);
        }
        return goodbye == null;
    }

    @Override
    public void onClosed(String reason) {
        end(reason);
    }

    /** Asks for the connection to be closed. The first reason stands. Any thread may call it. */
    public void end(String reason) {
        endWith(Wire.Goodbye.newBuilder().setReason(reason));
    }

    /** Ends the connection for a temporary reason, and tells the client that it may try again. */
    public void endForNow(String reason) {
        endWith(Wire.Goodbye.newBuilder().setReason(reason).setMayResume(true));
    }

    /** Ends it by sending the client to another node. */
    public void endWithTicket(String onwardAddress, ByteString ticket) {
        endWith(Wire.Goodbye.newBuilder()
                .setReason("the map runs on " + onwardAddress)
                .setOnwardAddress(onwardAddress)
                .setTicket(ticket));
    }

    /** Drops whatever the client sends from now on, as nobody will read it. */
    public void ignore() {
        ignored = true;
    }

    /** Ends it with the hint that another name may be let in. */
    public void endAsNameIsTaken(String reason) {
        endWith(Wire.Goodbye.newBuilder().setReason(reason).setNameTaken(true));
    }

    public @Nullable String endReason() {
        Wire.Goodbye last = goodbye;
        return last == null ? null : last.getReason();
    }

    public int unreadCount() {
        return unread.count();
    }

    /** The next message, or null. Throws a {@link TerraceException} if it is more than the client's rates allow. */
    public Wire.@Nullable ClientMessage poll(long tick) {
        UnreadMessages.Unread next = unread.poll();
        if (next == null) {
            return null;
        }
        reportMemory(0);
        if (!isBuilder() && !(messageRate.tryTake(1, tick) && byteRate.tryTake(next.sentBytes(), tick))) {
            throw new TerraceException("the client kept sending too much");
        }
        return next.message();
    }

    /** Counts the lines of chat and the game messages that have been read, so that the client can repeat the rest elsewhere. */
    @SuppressWarnings("NonAtomicVolatileUpdate") // Only the tick thread writes it.
    public void countRead(int count) {
        readCount += count;
    }

    public long queuedBytes() {
        return link.queuedBytes();
    }

    /** Only {@code Disclosure} calls this, as it alone decides what a player may know of the world. */
    public void send(byte[] message) {
        write(message);
    }

    private void write(byte[] message) {
        if (isReading()) {
            reportMemory(0);
            counters.bytesSent().add(message.length);
            link.send(withWaitingFields(message));
        }
    }

    public void requestKey(Wire.KeyRequest request) {
        write(Wire.ServerMessage.newBuilder().setKeyRequest(request).build().toByteArray());
    }

    /** Adds a key to the next message, which is the welcome or, where the client is sent on, the goodbye. */
    public void giveKey(ByteString key) {
        withNext = Wire.ServerMessage.newBuilder().setKey(key).build();
    }

    /** Says why it ended, and closes the link. Any thread may call it. */
    public synchronized void close() {
        if (!closed) {
            closed = true;
            quota.release();
            unread.clear();
            link.send(withWaitingFields(Wire.ServerMessage.newBuilder()
                    .setGoodbye(requireNonNull(goodbye).toBuilder().setReadCount(readCount))
                    .build()
                    .toByteArray()));
            link.close();
        }
    }

    /** Estimates the heap that a message will take, and charges that to the limits before parsing it. */
    private void take(byte[] message, Allowance allowed) {
        if (message.length > allowed.messageBytes) {
            throw new TerraceException(allowed.tooLarge);
        }
        long parsedBytes = MessageParser.parsedBytesFromClient(message);
        if (unread.count() >= ServerLimits.MAX_UNREAD_MESSAGES
                || unread.parsedBytes() + parsedBytes > allowed.parsedBytes) {
            throw new TerraceException("the client sent too much at once");
        }
        reportMemory(parsedBytes);
        if (goodbye == null) {
            Wire.ClientMessage parsed = MessageParser.fromClient(message);
            if (allowed == Allowance.BEFORE_LOGIN && parsed.hasHello()) {
                wantsZlib = parsed.getHello().getWantsZlib();
                takesPackedActors = parsed.getHello().getPackedActors();
                wantsShortDeltas = parsed.getHello().getWantsShortDeltas();
            }
            unread.add(new UnreadMessages.Unread(parsed, message.length, parsedBytes));
            if (allowed == Allowance.BEFORE_LOGIN) {
                quota.saidHello();
            }
        }
    }

    /** Returns whether the client keeps up with what it is sent, and ends the connection if it does not. */
    private boolean isReading() {
        boolean reading = link.queuedBytes() <= ServerLimits.MAX_QUEUED_BYTES;
        if (!reading) {
            end("the client stopped reading");
        }
        return reading;
    }

    private void reportMemory(long comingBytes) {
        quota.hold(unfinishedBytes + unread.parsedBytes() + comingBytes + link.queuedBytes());
    }

    private void evict(String reason) {
        endForNow(reason);
        unread.clear();
    }

    /** Appends any waiting fields to a message. Protobuf parses concatenated messages as one merged message. */
    private byte[] withWaitingFields(byte[] message) {
        Wire.ServerMessage fields = withNext;
        if (fields == null) {
            return message;
        }
        withNext = null;
        return ByteString.copyFrom(message).concat(fields.toByteString()).toByteArray();
    }

    private synchronized void endWith(Wire.Goodbye.Builder last) {
        if (goodbye == null) {
            goodbye = last.build();
        }
    }
}
