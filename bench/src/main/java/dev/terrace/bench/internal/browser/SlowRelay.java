package dev.terrace.bench.internal.browser;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/**
 * Relays TCP on loopback as a slower link would. All connections share its rate in each direction, and a new one waits
 * a round trip for its handshake. Nothing is lost, and there is no slow start.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A task fails only when its socket has closed, which ends its work.
final class SlowRelay implements AutoCloseable {
    private static final int PACKET_BYTES = 4096;

    private final ServerSocket entrance = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    private final ExecutorService readers = Executors.newCachedThreadPool();
    private final Lane up = new Lane();
    private final Lane down = new Lane();
    private final int serverPort;
    private final long bitsPerSecond;
    private final Duration roundTrip;

    SlowRelay(int serverPort, long bitsPerSecond, Duration roundTrip) throws IOException {
        this.serverPort = serverPort;
        this.bitsPerSecond = bitsPerSecond;
        this.roundTrip = roundTrip;
        readers.submit(this::acceptAll);
    }

    int port() {
        return entrance.getLocalPort();
    }

    @Override
    public void close() throws IOException {
        entrance.close();
        readers.shutdownNow();
        up.arrivals.shutdownNow();
        down.arrivals.shutdownNow();
    }

    private Void acceptAll() throws IOException {
        while (true) {
            Socket client = entrance.accept();
            Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort);
            readers.submit(() -> {
                Thread.sleep(roundTrip.toMillis());
                return up.carry(client, server);
            });
            readers.submit(() -> down.carry(server, client));
        }
    }

    /** One direction of the link. */
    private final class Lane {
        private final ExecutorService arrivals = Executors.newSingleThreadExecutor();
        private long freeNanos = System.nanoTime();

        Void carry(Socket from, Socket to) throws IOException, InterruptedException {
            to.setTcpNoDelay(true);
            try {
                byte[] buffer = new byte[PACKET_BYTES];
                for (int count; (count = from.getInputStream().read(buffer)) > 0; ) {
                    byte[] packet = Arrays.copyOf(buffer, count);
                    long queuedNanos = send(count, () -> to.getOutputStream().write(packet));
                    // A sender keeps little in the link's queue, so that other connections get their share.
                    TimeUnit.NANOSECONDS.sleep(queuedNanos - roundTrip.toNanos() / 10);
                }
            } finally {
                send(0, to::close);
            }
            return null;
        }

        /** Returns how long it will be until those bytes have left. */
        private synchronized long send(int bytes, Arrival arrival) {
            long nowNanos = System.nanoTime();
            freeNanos = Math.max(freeNanos, nowNanos) + TimeUnit.SECONDS.toNanos(bytes) * Byte.SIZE / bitsPerSecond;
            long dueNanos = freeNanos + roundTrip.toNanos() / 2;
            arrivals.submit(() -> {
                TimeUnit.NANOSECONDS.sleep(dueNanos - System.nanoTime());
                arrival.happen();
                return null;
            });
            return freeNanos - nowNanos;
        }
    }

    private interface Arrival {
        void happen() throws IOException;
    }
}
