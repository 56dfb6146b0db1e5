package dev.terrace.server.internal.cluster;

import dev.terrace.store.internal.MapAddress;
import java.util.List;
import java.util.Map;

/** A copy in memory of what a game can read of all maps, which follows the store in rounds. Any thread may call it. */
public interface MapMirror {
    /** For a server that runs all maps itself. */
    MapMirror EMPTY = new MapMirror() {
        private final Reading nothing = new Reading(0, Map.of(), Map.of(), Map.of(), Map.of());

        @Override
        public Reading latest() {
            return nothing;
        }

        @Override
        public long nextRound() {
            return 0;
        }
    };

    /**
     * What one round found.
     *
     * @param addresses the stored maps and running instances, by name
     * @param openings for each instance, a number that it keeps as it moves, and that no later one of its name has
     * @param maps the stored maps that can be read, and the generated instances that run
     * @param queued the requests that each map had yet to carry out, oldest first
     */
    record Reading(
            long round,
            Map<String, MapAddress> addresses,
            Map<String, Long> openings,
            Map<String, MirroredMap> maps,
            Map<String, List<MapRequest>> queued) {}

    Reading latest();

    /** The first round that is sure to find all that has been committed so far. */
    long nextRound();
}
