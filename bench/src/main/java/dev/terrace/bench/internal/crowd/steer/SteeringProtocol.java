package dev.terrace.bench.internal.crowd.steer;

import java.nio.ByteBuffer;
import java.util.function.Consumer;

/** One bot's end of an engine's protocol. It writes what it is told into the bot's {@link HeldPlaces}. */
public interface SteeringProtocol {
    /** Makes one for a bot. */
    interface Factory {
        SteeringProtocol create(int botNumber, Consumer<ByteBuffer> socket, HeldPlaces places);
    }

    /** Sends what opens a connection. */
    void greet();

    /** Consumes the complete messages at the buffer's position, and leaves the rest. */
    void read(ByteBuffer in);

    /** Sends a command with this number. The thrust is from -127 to 127 on each axis. */
    void steer(int sequence, int thrustX, int thrustY);

    /** The number of the last command that is known to be done. */
    int doneSequence();
}
