package dev.terrace.server.internal.connection;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.ByteString;
import dev.terrace.protocol.internal.Messages;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.codec.Values;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.storage.Vitals;
import dev.terrace.world.TerraceException;
import java.security.MessageDigest;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** A connected client. The network's thread parses its messages, and the tick thread takes them. */
public final class Peer implements Link.Listener {
    private record Unread(Wire.ClientMessage message, int sizeBytes) {}

    private final Link link;
    private final String address;
    private final boolean owner;
    private final Vitals vitals;
    private final ByteString resumeToken = Values.encode(UUID.randomUUID());
    private final Queue<Unread> unread = new ConcurrentLinkedQueue<>();
    private final AtomicInteger unreadMessages = new AtomicInteger();
    private final AtomicInteger unreadBytes = new AtomicInteger();
    private final RateLimit messageRate =
            new RateLimit(ServerLimits.MESSAGES_PER_SECOND, ServerLimits.MESSAGES_AT_ONCE);
    private final RateLimit byteRate =
            new RateLimit(ServerLimits.PLAYER_BYTES_PER_SECOND, Protocol.MAX_CLIENT_MESSAGE_BYTES / 4);
    private UserRole role = UserRole.PLAYER;
    private volatile Wire.@Nullable Goodbye goodbye;
    private volatile boolean ignored;
    private boolean closed;

    /**
     * Whoever accepts the link says these; nothing in a message does.
     *
     * @param address where it comes from, as bans and limits name that, or empty within this process
     * @param owner whether it needs no login to be an admin
     */
    public Peer(Link link, String address, boolean owner, Vitals vitals) {
        this.link = link;
        this.address = address;
        this.owner = owner;
        this.vitals = vitals;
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

    public void setRole(UserRole role) {
        this.role = role;
    }

    /** Whether it may edit and see all. */
    public boolean isBuilder() {
        return role.includes(UserRole.BUILDER);
    }

    /** What its client is to show if it comes back while this connection still looks open. */
    public ByteString resumeToken() {
        return resumeToken;
    }

    public boolean hasResumeToken(ByteString shown) {
        return MessageDigest.isEqual(resumeToken.toByteArray(), shown.toByteArray());
    }

    @Override
    public void onMessage(byte[] message) {
        if (goodbye != null || ignored) {
            return;
        }
        vitals.bytesReceived().add(message.length);
        if (unreadMessages.incrementAndGet() > ServerLimits.MAX_UNREAD_MESSAGES
                || unreadBytes.addAndGet(message.length) > ServerLimits.MAX_UNREAD_BYTES) {
            end("the client sent too much at once");
            return;
        }
        try {
            unread.add(new Unread(Messages.fromClient(message), message.length));
        } catch (TerraceException e) {
            end(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public void onClosed(String reason) {
        end(reason);
    }

    /** Asks for the connection to be closed. The first reason stands. Any thread may call it. */
    public void end(String reason) {
        endWith(Wire.Goodbye.newBuilder().setReason(reason));
    }

    /** Ends it for a reason that will pass. */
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

    public void endAsNameIsTaken(String name) {
        endWith(Wire.Goodbye.newBuilder()
                .setReason("someone named " + name + " is already playing; choose another name")
                .setNameTaken(true));
    }

    public @Nullable String endReason() {
        Wire.Goodbye last = goodbye;
        return last == null ? null : last.getReason();
    }

    public int unreadCount() {
        return unreadMessages.get();
    }

    /** The next message, or null. Throws a {@link TerraceException} if it is more than the client's rates allow. */
    public Wire.@Nullable ClientMessage poll(long tick) {
        Unread next = unread.poll();
        if (next == null) {
            return null;
        }
        unreadMessages.decrementAndGet();
        unreadBytes.addAndGet(-next.sizeBytes());
        if (!isBuilder() && !(messageRate.tryTake(1, tick) && byteRate.tryTake(next.sizeBytes(), tick))) {
            throw new TerraceException("the client kept sending too much");
        }
        return next.message();
    }

    public long queuedBytes() {
        return link.queuedBytes();
    }

    public void send(byte[] message) {
        if (link.queuedBytes() > ServerLimits.MAX_QUEUED_BYTES) {
            end("the client stopped reading");
        } else {
            vitals.bytesSent().add(message.length);
            link.send(message);
        }
    }

    /** Says why it ended, and closes the link. Any thread may call it. */
    public synchronized void close() {
        if (!closed) {
            closed = true;
            link.send(Wire.ServerMessage.newBuilder()
                    .setGoodbye(requireNonNull(goodbye))
                    .build()
                    .toByteArray());
            link.close();
        }
    }

    private synchronized void endWith(Wire.Goodbye.Builder last) {
        if (goodbye == null) {
            goodbye = last.build();
        }
    }
}
