package dev.terrace.client.internal.net;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.link.Link;
import java.util.ArrayList;
import java.util.List;

/**
 * Sends on one link. A server takes little more than a hello from a client that it has not welcomed, so whatever else a
 * game says during the login waits here. Frame thread only.
 */
final class LoginSendQueue {
    private final Link link;
    private final List<byte[]> waiting = new ArrayList<>();
    private boolean saidHello;
    private long bytesAfterHello;
    private boolean released;

    LoginSendQueue(Link link) {
        this.link = link;
    }

    void send(byte[] message) {
        bytesAfterHello += saidHello ? message.length : 0;
        saidHello = true;
        if (released || bytesAfterHello <= Protocol.MAX_BYTES_BEFORE_WELCOME) {
            link.send(message);
        } else if (bytesAfterHello <= ClientLimits.MAX_UNSENT_BYTES) {
            waiting.add(message);
        } else {
            link.close();
        }
    }

    /** Call it when the welcome has come. */
    void release() {
        released = true;
        waiting.forEach(link::send);
        waiting.clear();
    }
}
