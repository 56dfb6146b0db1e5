package dev.terrace.web.internal.net;

import dev.terrace.client.internal.net.ClientLimits;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.web.internal.dom.PageScripts;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Registration;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.websocket.WebSocket;

/** A link over the browser's WebSocket. What is sent while that is opening waits for it. */
final class SocketLink implements Link {
    private static final int OPEN = 1;

    private final WebSocket socket;
    private final Listener listener;
    private final List<byte[]> waiting = new ArrayList<>();
    private final StallMeter stalls = new StallMeter();
    private final Registration pageLeft;
    private boolean opened;
    private boolean closed;

    SocketLink(String address, Listener listener, Runnable afterMessage) {
        this.listener = listener;
        socket = PageScripts.openSocket(address);
        opened = socket.getReadyState() == OPEN;
        socket.setBinaryType("arraybuffer");
        socket.onOpen(event -> {
            opened = true;
            waiting.forEach(this::send);
            waiting.clear();
        });
        socket.onMessage(event -> {
            listener.onMessage(new Int8Array(event.getDataAsArray()).copyToJavaArray());
            afterMessage.run();
        });
        socket.onClose(event -> end(opened ? "the connection was lost" : "the server cannot be reached"));
        // A browser may keep a page that was left, for its Back button, and the player would stay in the world with it.
        pageLeft = Window.current().onEvent("pagehide", event -> end("the page was left"));
        Window.setTimeout(
                () -> {
                    if (!opened) {
                        end("the server does not answer");
                    }
                },
                ClientLimits.CONNECT_TIMEOUT_MS);
    }

    @Override
    public void send(byte[] message) {
        if (closed) {
            return;
        }
        if (opened) {
            socket.send(Int8Array.copyFromJavaArray(message));
        } else {
            waiting.add(message);
        }
    }

    @Override
    public long queuedBytes() {
        return socket.getBufferedAmount();
    }

    @Override
    public int busyMs() {
        return stalls.busyMs();
    }

    @Override
    public void close() {
        end("the client left");
    }

    private void end(String reason) {
        if (!closed) {
            closed = true;
            stalls.stop();
            pageLeft.dispose();
            socket.close();
            listener.onClosed(reason);
        }
    }
}
