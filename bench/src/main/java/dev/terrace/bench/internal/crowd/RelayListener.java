package dev.terrace.bench.internal.crowd;

import dev.terrace.protocol.internal.link.Link;
import java.util.List;

/** Collects the messages of one client's link, for the other process. */
record RelayListener(int client, List<RelayedMessage> messages) implements Link.Listener {
    @Override
    public void onMessage(byte[] message) {
        messages.add(new RelayedMessage(client, message));
    }

    @Override
    public void onClosed(String reason) {}
}
