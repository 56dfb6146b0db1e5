package dev.terrace.cluster.internal;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntFunction;

/** A route to a port on loopback. It can fall silent as a real one does, with nothing closed. */
final class Relay implements AutoCloseable {
    private final ServerSocket door = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final Set<InetAddress> silencedCallers = new HashSet<>();
    private final AtomicReference<String> fatalText = new AtomicReference<>();
    private boolean silent;

    Relay(int toPort) throws IOException {
        this(ownPort -> new InetSocketAddress(InetAddress.getLoopbackAddress(), toPort));
    }

    private Relay(IntFunction<InetSocketAddress> target) throws IOException {
        threads.execute(() -> accept(target.apply(port())));
    }

    /** A route to its own port's number on another loopback address, where that is free as long as this one holds it. */
    static Relay toSamePortOf(InetAddress host) throws IOException {
        return new Relay(ownPort -> new InetSocketAddress(host, ownPort));
    }

    int port() {
        return door.getLocalPort();
    }

    synchronized void fallSilent() {
        silent = true;
    }

    /** The same for the connections that come from one address. */
    synchronized void fallSilentFor(InetAddress caller) {
        silencedCallers.add(caller);
    }

    /** Closes the next connection that is to carry this text, in place of passing it on. */
    void cutAt(String text) {
        fatalText.set(text);
    }

    boolean hasCut() {
        return fatalText.get() == null;
    }

    synchronized void mend() {
        silent = false;
        silencedCallers.clear();
        notifyAll();
    }

    @Override
    public void close() throws IOException {
        mend();
        door.close();
        for (Socket socket : sockets) {
            socket.close();
        }
        threads.shutdown();
    }

    private void accept(InetSocketAddress target) {
        try {
            while (true) {
                Socket near = door.accept();
                sockets.add(near);
                threads.execute(() -> connect(near, target));
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }

    private void connect(Socket near, InetSocketAddress target) {
        InetAddress caller = near.getInetAddress();
        try (near;
                Socket far = new Socket(target.getAddress(), target.getPort())) {
            sockets.add(far);
            threads.execute(() -> pump(far, near, caller));
            pump(near, far, caller);
        } catch (IOException refused) {
            // The caller finds its connection closed, as nothing listens there just now.
        }
    }

    private void pump(Socket from, Socket to, InetAddress caller) {
        byte[] bytes = new byte[8192];
        try (to) {
            to.setTcpNoDelay(true);
            for (int count = 0; count >= 0 && !isFatal(bytes, count); ) {
                to.getOutputStream().write(bytes, 0, count);
                count = from.getInputStream().read(bytes);
                awaitOpen(caller);
            }
        } catch (IOException closed) {
            // The other direction ends by the same close.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean isFatal(byte[] bytes, int count) {
        String text = fatalText.get();
        return text != null
                && new String(bytes, 0, count, StandardCharsets.ISO_8859_1).contains(text)
                && fatalText.compareAndSet(text, null);
    }

    private synchronized void awaitOpen(InetAddress caller) throws InterruptedException {
        while (silent || silencedCallers.contains(caller)) {
            wait();
        }
    }
}
