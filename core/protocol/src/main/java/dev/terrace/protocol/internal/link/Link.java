package dev.terrace.protocol.internal.link;

import dev.terrace.world.TerraceException;

/** One end of a reliable, ordered connection that carries whole messages. Any thread may call it; none waits. */
public interface Link {
    /** Is told what happens at this end, on any thread, but one thing at a time. */
    interface Listener {
        void onMessage(byte[] message);

        /**
         * Called after each read from a socket, with how much the link holds of a message that is not whole yet. If it
         * returns false, the link drops that and all that follows, and can then only send.
         */
        default boolean onRead(int unfinishedBytes) {
            return true;
        }

        /** Called once, whichever end closed it. */
        void onClosed(String reason);
    }

    /** Opens links to one server. */
    interface Dialer {
        /** Returns once the link is open, or throws a {@link TerraceException}. */
        Link dial(Listener listener);

        /** The address that it dials in its canonical spelling, or an empty one for a server in this process. */
        default String address() {
            return "";
        }

        /**
         * Whether a key that was given at {@code earlierAddress} may be shown to this server, which has proved that it
         * has that key and calls itself {@code claimedAddress}.
         */
        default boolean mayShowKeyFrom(String earlierAddress, String claimedAddress) {
            return false;
        }

        /** A dialer for an address that this server has named. Throws a {@link TerraceException} if that is not to be followed. */
        default Dialer onward(String address) {
            throw new TerraceException("it names another server, which this link cannot reach");
        }
    }

    /** Takes the array over. Does nothing once the link is closed. */
    void send(byte[] message);

    /** How much was sent and has not yet left this process. */
    long queuedBytes();

    /** How long the last message may have waited at this end, for a thread that was busy with other things. */
    default int busyMs() {
        return 0;
    }

    /** Closes it, after what was sent if the other end takes that promptly. */
    void close();
}
