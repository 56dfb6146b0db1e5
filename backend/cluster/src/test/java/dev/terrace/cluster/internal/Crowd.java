package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.keys.LoginKeyStore;
import dev.terrace.client.internal.keys.MemoryKeyStore;
import dev.terrace.client.internal.net.WebSockets;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.world.TerraceException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Guests, whose frames the test's thread runs. */
final class Crowd implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("terrace.patienceSeconds", 120));

    private final WebSockets sockets;
    private final LoginKeyStore keys = new MemoryKeyStore();
    private final ExecutorService workers = Executors.newCachedThreadPool();
    private final List<Guest> guests = new ArrayList<>();

    /** {@code trusted} is the certificate of nodes that use TLS, or null. */
    Crowd(Path trusted) {
        sockets = new WebSockets(trusted);
    }

    Link.Dialer dialer(String address) {
        return sockets.dialer(address);
    }

    /** It dials until the node answers, which on a busy machine may take longer than a client waits. */
    Guest connect(String address, String name, String password) {
        List<Guest> connected = new ArrayList<>();
        runUntil(address + " answers " + name, () -> {
            try {
                return connected.add(new Guest(dialer(address), name, password, keys, workers));
            } catch (TerraceException e) {
                if (e.getCause() != null && e.getCause().getCause() instanceof TimeoutException) {
                    return false;
                }
                throw e;
            }
        });
        Guest guest = connected.get(0);
        guests.add(guest);
        return guest;
    }

    Guest join(String address, String name, String password) {
        Guest guest = connect(address, name, password);
        runUntil(name + " is in or turned away", () -> guest.isIn() || guest.client.endReason() != null);
        return guest;
    }

    void runUntil(String what, BooleanSupplier done) {
        long endNanos = System.nanoTime() + PATIENCE.toNanos();
        while (!done.getAsBoolean()) {
            assertThat(endNanos - System.nanoTime())
                    .as(() -> "the time left until " + what + ", with " + guests)
                    .isPositive();
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
            guests.forEach(Guest::update);
        }
    }

    @Override
    public void close() {
        guests.forEach(guest -> guest.client.close());
        sockets.close();
        workers.shutdown();
    }
}
