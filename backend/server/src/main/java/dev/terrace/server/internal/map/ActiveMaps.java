package dev.terrace.server.internal.map;

import dev.terrace.server.internal.connection.ServerLimits;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The maps that are in use. A tick looks at no other. Tick thread only. */
final class ActiveMaps {
    /** Packing a map takes a moment, and a game may have left a thousand of them alone in the same tick. */
    private static final int MOST_PUT_AWAY_PER_TICK = 4;

    private final Set<RunningMap> members = new TreeSet<>(Comparator.comparingLong(RunningMap::serial));
    private @Nullable List<RunningMap> snapshot;
    private long endedTicks;

    /** A snapshot, in the order in which the maps were opened. */
    List<RunningMap> list() {
        if (snapshot == null) {
            snapshot = List.copyOf(members);
        }
        return snapshot;
    }

    void add(RunningMap map) {
        members.add(map);
        snapshot = null;
    }

    void remove(RunningMap map) {
        members.remove(map);
        snapshot = null;
    }

    /** A clock for what goes on in idle maps too. */
    long endedTicks() {
        return endedTicks;
    }

    long chunkBytes() {
        return list().stream().mapToLong(RunningMap::chunkBytes).sum();
    }

    /** Evicts the chunks beyond the budget. What one map does not need of an equal share is left to the others. */
    void endTick(long chunkBudgetBytes) {
        endedTicks++;
        if (chunkBytes() <= chunkBudgetBytes) {
            return;
        }
        List<RunningMap> smallestFirst = list().stream()
                .filter(map -> map.chunkBytes() > 0)
                .sorted(Comparator.comparingLong(RunningMap::chunkBytes))
                .toList();
        long leftBytes = chunkBudgetBytes;
        int mapsLeft = smallestFirst.size();
        for (RunningMap map : smallestFirst) {
            map.chunks().evict(leftBytes / mapsLeft--);
            leftBytes = Math.max(0, leftBytes - map.chunkBytes());
        }
    }

    /** Puts away the maps that nothing has used for a while. */
    void putAwayIdle() {
        int left = MOST_PUT_AWAY_PER_TICK;
        for (RunningMap map : list()) {
            if (map.countIdleTick() > ServerLimits.IDLE_MAP_TICKS && left-- > 0) {
                map.putAway();
            }
        }
    }
}
