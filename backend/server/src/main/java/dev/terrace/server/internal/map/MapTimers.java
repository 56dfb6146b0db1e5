package dev.terrace.server.internal.map;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Finds the maps that have a saved timer due, without looking at the others. Tick thread only. */
public final class MapTimers {
    /** No timer of the map ends before this tick. */
    private record Alarm(long tick, RunningMap map) {}

    private final Map<RunningMap, Alarm> byMap = new HashMap<>();
    private final NavigableSet<Alarm> earliestFirst = new TreeSet<>(Comparator.comparingLong(Alarm::tick)
            .thenComparingLong(alarm -> alarm.map().serial()));

    MapTimers() {}

    /** Gives each map that may have a timer due, in the order in which they were opened. One that keeps it comes again. */
    public void forEachDue(long tick, Consumer<RunningMap> action) {
        List<Alarm> due = earliestFirst.stream()
                .takeWhile(alarm -> alarm.tick() <= tick)
                .sorted(Comparator.comparingLong(alarm -> alarm.map().serial()))
                .toList();
        for (Alarm alarm : due) {
            RunningMap map = alarm.map();
            action.accept(map);
            // The action may have dropped the map.
            if (remove(map)) {
                map.state().nextTimerTick().ifPresent(next -> add(map, next));
            }
        }
    }

    void add(RunningMap map, long dueTick) {
        Alarm known = byMap.get(map);
        if (known == null || dueTick < known.tick()) {
            remove(map);
            Alarm alarm = new Alarm(dueTick, map);
            byMap.put(map, alarm);
            earliestFirst.add(alarm);
        }
    }

    boolean remove(RunningMap map) {
        Alarm alarm = byMap.remove(map);
        return alarm != null && earliestFirst.remove(alarm);
    }
}
