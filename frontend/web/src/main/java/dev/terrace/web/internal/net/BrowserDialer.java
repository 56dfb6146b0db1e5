package dev.terrace.web.internal.net;

import dev.terrace.protocol.internal.link.Link;

/**
 * Opens the browser's WebSocket. A page cannot wait, so the link is returned while it is still opening, and a failure
 * to connect shows as its end. The server wrote this page, so it may send the client to any node.
 *
 * @param afterMessage runs after each message, also in a hidden tab, whose timers a browser slows down
 */
public record BrowserDialer(String address, Runnable afterMessage) implements Link.Dialer {
    @Override
    public Link dial(Link.Listener listener) {
        return new SocketLink(address, listener, afterMessage);
    }

    @Override
    public Link.Dialer onward(String onwardAddress) {
        return new BrowserDialer(onwardAddress, afterMessage);
    }
}
