package dev.terrace.cluster.internal.node;

import static java.util.Objects.requireNonNull;

import dev.terrace.cluster.internal.ClusterLimits;
import dev.terrace.cluster.internal.postgres.JoinRefusedException;
import dev.terrace.cluster.internal.postgres.NodeHeartbeats;
import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.Errors;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps a node in its cluster, from a thread of its own: it joins, sends heartbeats, and joins again after the node has
 * been removed. It also caches the database's list of nodes. Any thread may call it.
 */
final class MembershipSupervisor implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Membership.class);
    private static final long ROUND_MS = 500;
    private static final int ROUNDS_PER_JOIN_ATTEMPT = 6;
    private static final int ROUNDS_PER_FOLDER_CHECK = 6;

    /** After so many rounds, the heartbeat of a node that was killed before this one started has expired. */
    private static final long ROUNDS_TO_FORGET =
            TimeUnit.SECONDS.toMillis(ClusterLimits.HEARTBEAT_EXPIRY_SECONDS + 1) / ROUND_MS;

    private final WorldDatabase database;
    private final NodeRules rules;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(new DefaultThreadFactory("terrace-node"));
    private final CompletableFuture<Void> joined = new CompletableFuture<>();
    private final Set<String> addressesEverSeen = ConcurrentHashMap.newKeySet();
    private volatile @Nullable Membership membership;
    private volatile List<String> addresses = List.of();
    private volatile @Nullable String trouble;
    private volatile @Nullable String refusal;
    private int rounds;
    private int roundsOutside;
    private long lastRoundNanos = System.nanoTime();

    MembershipSupervisor(WorldDatabase database, NodeRules rules) {
        this.rules = rules;
        this.database = database;
    }

    /**
     * Throws a {@link TerraceException} if clients could not be sent between this address and those of the other nodes.
     */
    void checkAddress(String address) {
        // The address may still be listed from this node's last run, if that has just been killed.
        long endNanos = System.nanoTime() + TimeUnit.SECONDS.toNanos(ClusterLimits.HEARTBEAT_EXPIRY_SECONDS + 1);
        for (readAddresses(); addresses.contains(address); readAddresses()) {
            if (System.nanoTime() - endNanos > 0) {
                throw new TerraceException("another node has the address " + address + "; each needs its own");
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(ROUND_MS));
        }
        for (String other : addresses) {
            if (other.startsWith("wss:") != address.startsWith("wss:")) {
                throw new TerraceException("clients would reach this node at " + address + " and another at " + other
                        + "; all must use TLS, or none");
            }
        }
    }

    /** Returns once the node has joined. Throws a {@link TerraceException} if that takes too long. */
    @SuppressWarnings("FutureReturnValueIgnored") // A round reports its own failures.
    void join(Supplier<Membership> memberships) {
        membership = memberships.get();
        thread.scheduleWithFixedDelay(() -> attempt(() -> round(memberships)), 0, ROUND_MS, TimeUnit.MILLISECONDS);
        try {
            joined.orTimeout(ClusterLimits.JOIN_SECONDS, TimeUnit.SECONDS).join();
        } catch (CompletionException e) {
            String cause = Stream.of(refusal, trouble)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse("its nodes do not let this one in; check node and the tls_ settings of each");
            throw new TerraceException("cannot join the cluster: " + cause, e);
        }
    }

    @Nullable
    Membership membership() {
        return membership;
    }

    /** Where clients reach each node, this one too. */
    List<String> addresses() {
        return addresses;
    }

    Set<String> addressesEverSeen() {
        return Collections.unmodifiableSet(addressesEverSeen);
    }

    /** Why the node cannot do its part, or null. */
    @Nullable
    String trouble() {
        Membership member = membership;
        return member == null || !member.isUp()
                ? Objects.requireNonNullElse(refusal, "the node is not in its cluster")
                : trouble;
    }

    /** Stops the supervising thread. The caller must still end the node's membership. */
    @Override
    public void close() {
        thread.shutdown();
        try {
            thread.awaitTermination(ClusterLimits.JOIN_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void round(Supplier<Membership> memberships) {
        Membership member = requireNonNull(membership);
        if (member.hasEnded()) {
            LOG.warn("This node was put out of the cluster, and joins it again");
            member = memberships.get();
            membership = member;
            roundsOutside = 0;
        }
        rules.refresh();
        if (++rounds % ROUNDS_PER_FOLDER_CHECK == 0) {
            rules.warnOfUnpublishedEdits();
        }
        boolean up = member.isUp();
        if (up) {
            member.sendHeartbeat();
        } else if (roundsOutside++ % ROUNDS_PER_JOIN_ATTEMPT == 0) {
            tryToJoin(member);
        }
        readAddresses();
        if (up) {
            joined.complete(null);
        }
    }

    private void tryToJoin(Membership member) {
        try {
            member.tryToJoin(rules.settingsAtStart());
            refusal = null;
        } catch (JoinRefusedException e) {
            if (!Objects.equals(e.getMessage(), refusal)) {
                LOG.error("This node may not join its cluster: {}", e.getMessage());
            }
            refusal = e.getMessage();
            if (roundsOutside > ROUNDS_TO_FORGET) {
                joined.completeExceptionally(e);
            }
        }
    }

    private void readAddresses() {
        addresses = database.heartbeats().present().stream()
                .map(NodeHeartbeats.Entry::address)
                .distinct()
                .sorted()
                .toList();
        addressesEverSeen.addAll(addresses);
    }

    private void attempt(Runnable round) {
        try {
            round.run();
            trouble = null;
            lastRoundNanos = System.nanoTime();
        } catch (RuntimeException | Error e) {
            Errors.reportIfError(e);
            if (trouble == null) {
                LOG.error("This node cannot keep up with its cluster, and goes on trying: {}", e.getMessage());
            }
            trouble = String.valueOf(e.getMessage());
            // Pekko does not know that the database is lost, and would leave maps on this node that others could run.
            if (System.nanoTime() - lastRoundNanos >= TimeUnit.SECONDS.toNanos(ClusterLimits.NODE_SILENCE_SECONDS)) {
                requireNonNull(membership).giveUp();
            }
        }
    }
}
