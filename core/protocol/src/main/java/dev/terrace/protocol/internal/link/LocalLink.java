package dev.terrace.protocol.internal.link;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A link within one process: what one end sends, the other's listener gets at once. */
public final class LocalLink implements Link {
    private static final String CLOSED = "the connection was closed";

    private final List<Listener> listeners;
    private final int peer;

    /** Both ends share the list, which is also their lock, and is empty once they are closed. */
    private LocalLink(List<Listener> listeners, int peer) {
        this.listeners = listeners;
        this.peer = peer;
    }

    /** A dialer whose links {@code server} accepts. It must not send before it has returned its listener. */
    public static Dialer to(Function<Link, Listener> server) {
        return client -> {
            List<Listener> listeners = new ArrayList<>(List.of(client));
            listeners.add(server.apply(new LocalLink(listeners, 0)));
            return new LocalLink(listeners, 1);
        };
    }

    @Override
    public void send(byte[] message) {
        synchronized (listeners) {
            if (!listeners.isEmpty()) {
                listeners.get(peer).onMessage(message);
            }
        }
    }

    @Override
    public long queuedBytes() {
        return 0;
    }

    @Override
    public void close() {
        synchronized (listeners) {
            List<Listener> both = List.copyOf(listeners);
            listeners.clear();
            both.forEach(listener -> listener.onClosed(CLOSED));
        }
    }
}
