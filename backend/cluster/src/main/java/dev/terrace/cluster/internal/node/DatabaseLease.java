package dev.terrace.cluster.internal.node;

import dev.terrace.cluster.internal.postgres.NodeHeartbeats;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.pekko.actor.ExtendedActorSystem;
import org.apache.pekko.actor.setup.Setup;
import org.apache.pekko.coordination.lease.LeaseSettings;
import org.apache.pekko.coordination.lease.javadsl.Lease;

/**
 * The lease that the split-brain resolver must get before its side of a partition goes on. It is kept in the database,
 * since only a side that reaches the database can run maps.
 */
public final class DatabaseLease extends Lease {
    /** Pekko creates the lease from its class name, so this is how the lease is given the table of heartbeats. */
    static final class Source extends Setup {
        private final NodeHeartbeats heartbeats;

        Source(NodeHeartbeats heartbeats) {
            this.heartbeats = heartbeats;
        }
    }

    private final LeaseSettings settings;
    private final ExtendedActorSystem system;
    private final NodeHeartbeats heartbeats;
    private volatile long untilNanos = System.nanoTime();

    public DatabaseLease(LeaseSettings settings, ExtendedActorSystem system) {
        this.settings = settings;
        this.system = system;
        heartbeats = system.settings().setup().get(Source.class).orElseThrow().heartbeats;
    }

    @Override
    public LeaseSettings getSettings() {
        return settings;
    }

    @Override
    public CompletionStage<Boolean> acquire() {
        return ask(() -> {
            Duration term = settings.timeoutSettings().getHeartbeatTimeout();
            long startNanos = System.nanoTime();
            boolean acquired = heartbeats.tryToLease(settings.leaseName(), Membership.idOf(system), term);
            untilNanos = startNanos + (acquired ? term.toNanos() : 0);
            return acquired;
        });
    }

    /** The lease is never taken away before its term ends, so the callback is not needed. */
    @Override
    public CompletionStage<Boolean> acquire(Consumer<Optional<Throwable>> whenLost) {
        return acquire();
    }

    @Override
    public CompletionStage<Boolean> release() {
        untilNanos = System.nanoTime();
        return ask(() -> {
            heartbeats.release(settings.leaseName(), Membership.idOf(system));
            return true;
        });
    }

    @Override
    public boolean checkLease() {
        return untilNanos - System.nanoTime() > 0;
    }

    // This needs a thread of its own, as all others may be waiting for the maps of the node that is lost.
    private static CompletionStage<Boolean> ask(Supplier<Boolean> question) {
        return CompletableFuture.supplyAsync(question, task -> new Thread(task, "terrace-lease").start());
    }
}
