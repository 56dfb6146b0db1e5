package dev.terrace.client.internal.net;

import dev.terrace.protocol.internal.wire.Wire;
import org.jspecify.annotations.Nullable;

/** Gathers what one frame has to say into one message. Only the frame thread uses it. */
public final class Outbox {
    private final ServerConnection connection;
    private Wire.ClientMessage.@Nullable Builder next;
    private int lastSequence;

    public Outbox(ServerConnection connection) {
        this.connection = connection;
    }

    /** The message that the next {@link #flush} sends. */
    public Wire.ClientMessage.Builder message() {
        if (next == null) {
            next = Wire.ClientMessage.newBuilder();
        }
        return next;
    }

    /** Gives the command the next sequence number, and returns that. */
    public int command(Wire.Command.Builder command) {
        message().addCommands(command.setSequence(++lastSequence));
        return lastSequence;
    }

    public int lastSequence() {
        return lastSequence;
    }

    /** Drops what was meant for a link that is gone. */
    public void discard() {
        next = null;
    }

    public void flush() {
        if (next != null) {
            connection.send(next.build().toByteArray());
            next = null;
        }
    }
}
