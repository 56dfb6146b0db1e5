package dev.terrace.server.internal.game;

import dev.terrace.server.game.GameEvent;
import dev.terrace.server.internal.cluster.MapSignal;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.MapEntry;
import java.util.List;

/** Raises the saved timers of this server's maps, and wakes the maps of a cluster that have work. Tick thread only. */
final class MapStateRunner {
    private static final int WAKE_INTERVAL_TICKS = ServerLimits.MAP_WAKE_SECONDS * ServerLimits.TICKS_PER_SECOND;

    private final HandleContext context;
    private final RunningMaps maps;
    private final Listeners listeners;
    private final DurableReader reader;
    private long wakeTick;

    MapStateRunner(HandleContext context, Storage storage, Listeners listeners) {
        this.context = context;
        this.listeners = listeners;
        maps = context.maps();
        reader = new DurableReader(storage, context.timers(), "The maps that have work");
    }

    void tick(long tick) {
        maps.timers().forEachDue(tick, map -> raiseTimers(map, tick));
        if (maps.servesOnlyLogins() && tick >= wakeTick && reader.isReady()) {
            wakeTick = tick + WAKE_INTERVAL_TICKS;
            reader.read(store -> store.mapsWithWork(tick), this::wakeMaps, () -> {});
        }
    }

    /** A timer is removed in the tick of its event, and so in the same commit as all that the listeners do. */
    private void raiseTimers(RunningMap map, long tick) {
        for (int i = 0; i < ServerLimits.SAVED_EVENTS_PER_TICK; i++) {
            // A listener may drop the map, or stop the script that it is in.
            if (map.storage().isClosed() || !listeners.canTake(GameEvent.TimerEnded.class)) {
                return;
            }
            MapEntry timer = map.state().takeDueTimer(tick);
            if (timer == null) {
                return;
            }
            listeners.fire(
                    new GameEvent.TimerEnded(context.mapHandles().apply(map.name()), timer.name(), timer.value()));
        }
    }

    /**
     * A cluster's map stops when it is idle or its node dies, and a signal to it may be lost. The server that checks a
     * node's logins always runs, so it starts the maps that have something to do.
     */
    private void wakeMaps(List<MapAddress> withWork) {
        withWork.forEach(map -> maps.deployment().send(map, new MapSignal.Wake()));
    }
}
