package dev.terrace.cluster.internal.node;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import dev.terrace.cluster.internal.ClusterLimits;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * The times of the split-brain resolver for a cluster's size. News of a failure takes longer to reach more nodes, and
 * the resolver must not act before all have it.
 */
final class ResolverTimes {
    /** The least {@code stable-after} in seconds by the number of nodes, from Pekko's page on the resolver. */
    private static final NavigableMap<Integer, Integer> STABLE_AFTER_SECONDS = Collections.unmodifiableNavigableMap(
            new TreeMap<>(Map.of(5, 7, 10, 10, 20, 13, 50, 17, 100, 20, ClusterLimits.MAX_NODES, 30)));

    /**
     * The lease outlasts {@code stable-after} by this much. That is long enough to remove the heartbeats of the losing
     * side, and ends before the resolver decides on a second failure, which takes five seconds to notice.
     */
    private static final int LEASE_MARGIN_SECONDS = 4;

    private ResolverTimes() {}

    /** Pekko derives  {@code down-all-when-unstable} from these. */
    static Config forAtMost(int nodes) {
        int seconds = STABLE_AFTER_SECONDS.ceilingEntry(nodes).getValue();
        return ConfigFactory.parseMap(Map.of(
                "pekko.cluster.split-brain-resolver.stable-after", Duration.ofSeconds(seconds),
                "terrace-lease.heartbeat-timeout", Duration.ofSeconds(seconds + LEASE_MARGIN_SECONDS)));
    }
}
