package dev.terrace.server.internal.connection;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.ByteString;
import dev.terrace.protocol.internal.Messages;
import dev.terrace.protocol.internal.codec.Values;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.game.UserRole;
import dev.terrace.world.TerraceException;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** A connected client. The network's thread parses its messages, and the tick thread takes them. */
public final class Peer implements Link.Listener {
    private record Unread(Wire.ClientMessage message, int sizeBytes) {}

    private final Link link;
    private final UserRole role;
    private final Queue<Unread> unread = new ConcurrentLinkedQueue<>();
    private final AtomicInteger unreadMessages = new AtomicInteger();
    private final AtomicInteger unreadBytes = new AtomicInteger();
    private volatile @Nullable String endReason;
    private boolean nameTaken;
    private boolean mayResume;
    private final ByteString resumeToken = Values.encode(UUID.randomUUID());
    private boolean closed;

    public Peer(Link link, UserRole role) {
        this.link = link;
        this.role = role;
    }

    /** Whoever accepts the link decides that; nothing in a message does. */
    public UserRole role() {
        return role;
    }

    /** Whether it may edit and see all. */
    public boolean isBuilder() {
        return role.includes(UserRole.BUILDER);
    }

    @Override
    public void onMessage(byte[] message) {
        if (endReason != null) {
            return;
        }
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
    public synchronized void end(String reason) {
        if (endReason == null) {
            endReason = reason;
        }
    }

    /** What its client is to show if it comes back while this connection still looks open. */
    public ByteString resumeToken() {
        return resumeToken;
    }

    /** Ends it for a reason that will pass. */
    public void endForNow(String reason) {
        mayResume = endReason == null;
        end(reason);
    }

    public void endAsNameIsTaken(String name) {
        nameTaken = true;
        end("someone named " + name + " is already playing; choose another name");
    }

    public @Nullable String endReason() {
        return endReason;
    }

    public int unreadCount() {
        return unreadMessages.get();
    }

    public Wire.@Nullable ClientMessage poll() {
        Unread next = unread.poll();
        if (next == null) {
            return null;
        }
        unreadMessages.decrementAndGet();
        unreadBytes.addAndGet(-next.sizeBytes());
        return next.message();
    }

    public void send(byte[] message) {
        if (link.queuedBytes() > ServerLimits.MAX_QUEUED_BYTES) {
            end("the client stopped reading");
        } else {
            link.send(message);
        }
    }

    /** Says why it ended, and closes the link. */
    public void close() {
        if (!closed) {
            closed = true;
            Wire.Goodbye.Builder goodbye = Wire.Goodbye.newBuilder()
                    .setReason(requireNonNull(endReason))
                    .setNameTaken(nameTaken)
                    .setMayResume(mayResume);
            link.send(
                    Wire.ServerMessage.newBuilder().setGoodbye(goodbye).build().toByteArray());
            link.close();
        }
    }
}
