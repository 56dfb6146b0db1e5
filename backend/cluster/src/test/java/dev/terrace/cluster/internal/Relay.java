package dev.terrace.cluster.internal;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A route to a port on loopback. It can fall silent as a real one does, with nothing closed. */
final class Relay implements AutoCloseable {
    private final ServerSocket door = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private volatile CompletableFuture<Void> open = CompletableFuture.completedFuture(null);

    Relay(int toPort) throws IOException {
        threads.execute(() -> accept(toPort));
    }

    int port() {
        return door.getLocalPort();
    }

    void fallSilent() {
        open = new CompletableFuture<>();
    }

    void mend() {
        open.complete(null);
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

    private void accept(int toPort) {
        try {
            while (true) {
                Socket near = door.accept();
                Socket far = new Socket(InetAddress.getLoopbackAddress(), toPort);
                sockets.addAll(List.of(near, far));
                threads.execute(() -> pump(near, far));
                threads.execute(() -> pump(far, near));
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }

    private void pump(Socket from, Socket to) {
        byte[] bytes = new byte[8192];
        try (to) {
            to.setTcpNoDelay(true);
            for (int count = 0; count >= 0; ) {
                to.getOutputStream().write(bytes, 0, count);
                count = from.getInputStream().read(bytes);
                open.join();
            }
        } catch (IOException closed) {
            // The other direction ends by the same close.
        }
    }
}
