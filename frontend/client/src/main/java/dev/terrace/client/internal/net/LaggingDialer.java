package dev.terrace.client.internal.net;

import dev.terrace.protocol.internal.link.Link;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Makes links slow on purpose. Each way takes half the round trip, give or take a fifth, and keeps its order. */
public final class LaggingDialer implements Link.Dialer {
    private static final double JITTER_SHARE = 0.2;

    /** Runs a task later. */
    interface Timer {
        void after(long nanos, Runnable task);
    }

    private final Link.Dialer dialer;
    private final int roundTripMs;
    private final Timer timer;
    private final Random random;

    LaggingDialer(Link.Dialer dialer, int roundTripMs, Timer timer, Random random) {
        this.dialer = dialer;
        this.timer = timer;
        this.random = random;
        this.roundTripMs = roundTripMs;
    }

    /** Throws a {@link TerraceException} for a lag that is out of range. */
    @SuppressWarnings("FutureReturnValueIgnored") // Links and their listeners report their own failures.
    public static Link.Dialer around(Link.Dialer dialer, int roundTripMs) {
        if (check(roundTripMs) == 0) {
            return dialer;
        }
        ScheduledThreadPoolExecutor thread =
                new ScheduledThreadPoolExecutor(1, new DefaultThreadFactory("terrace-lag", true));
        thread.setKeepAliveTime(1, TimeUnit.SECONDS);
        thread.allowCoreThreadTimeOut(true);
        return new LaggingDialer(
                dialer, roundTripMs, (nanos, task) -> thread.schedule(task, nanos, TimeUnit.NANOSECONDS), new Random());
    }

    public static int check(int roundTripMs) {
        return WorldLimits.checkRange("the lag in ms", roundTripMs, 0, ClientLimits.MAX_LAG_MS);
    }

    @Override
    public Link dial(Link.Listener listener) {
        Way down = new Way();
        Way up = new Way();
        Link link = dialer.dial(new Link.Listener() {
            @Override
            public void onMessage(byte[] message) {
                down.add(() -> listener.onMessage(message));
            }

            @Override
            public void onClosed(String reason) {
                down.add(() -> listener.onClosed(reason));
            }
        });
        return new Link() {
            @Override
            public void send(byte[] message) {
                up.add(() -> link.send(message));
            }

            @Override
            public long queuedBytes() {
                return link.queuedBytes();
            }

            /** The process may be about to end, so what is on its way goes at once. */
            @Override
            public void close() {
                up.deliverAll();
                link.close();
            }
        };
    }

    @Override
    public String address() {
        return dialer.address();
    }

    @Override
    public boolean mayShowKeyFrom(String earlierAddress, String claimedAddress) {
        return dialer.mayShowKeyFrom(earlierAddress, claimedAddress);
    }

    @Override
    public Link.Dialer onward(String address) {
        return new LaggingDialer(dialer.onward(address), roundTripMs, timer, random);
    }

    /**
     * One direction of a link. Each timer delivers the oldest waiting message, whichever it was set for, so that jitter
     * never changes their order.
     */
    private final class Way {
        private final Queue<Runnable> waiting = new ConcurrentLinkedQueue<>();

        void add(Runnable delivery) {
            waiting.add(delivery);
            long oneWayNanos = TimeUnit.MILLISECONDS.toNanos(roundTripMs) / 2;
            timer.after(
                    Math.round((double) oneWayNanos * random.nextDouble(1 - JITTER_SHARE, 1 + JITTER_SHARE)),
                    this::deliverOne);
        }

        synchronized void deliverAll() {
            while (!waiting.isEmpty()) {
                deliverOne();
            }
        }

        private synchronized void deliverOne() {
            Runnable oldest = waiting.poll();
            if (oldest != null) {
                oldest.run();
            }
        }
    }
}
