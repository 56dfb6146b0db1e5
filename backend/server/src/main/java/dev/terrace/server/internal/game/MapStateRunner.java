package dev.terrace.server.internal.game;

import dev.terrace.server.game.GameEvent;
import dev.terrace.server.internal.cluster.MapRequest;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.MapEntry;
import dev.terrace.store.internal.QueuedEntry;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import java.util.List;
import java.util.Objects;

/** Raises the saved timers of this server's maps, and takes in what other servers queue for them. Tick thread only. */
final class MapStateRunner {
    private static final int WAKE_INTERVAL_TICKS = ServerLimits.MAP_WAKE_SECONDS * ServerLimits.TICKS_PER_SECOND;

    private final HandleContext context;
    private final RunningMaps maps;
    private final Storage storage;
    private final Listeners listeners;
    private final DurableReader reader;
    private boolean mayHaveQueued;
    private long wakeTick;

    /** Takes in what is queued already, so that the game finds it as it starts. */
    MapStateRunner(HandleContext context, WorldStore store, Storage storage, Listeners listeners) {
        this.context = context;
        this.storage = storage;
        this.listeners = listeners;
        maps = context.maps();
        reader = new DurableReader(storage, context.timers(), "What waits for a map");
        maps.all().forEach(map -> takeIn(store.queuedEntries(map.name())));
    }

    /** Notes that another server has queued something for this one's map. */
    void wake() {
        mayHaveQueued = true;
    }

    void tick(long tick) {
        maps.all().forEach(map -> raiseTimers(map, tick));
        if (!reader.isReady()) {
            return;
        }
        MapAddress own = maps.handOver().ownMap();
        if (mayHaveQueued && own != null) {
            mayHaveQueued = false;
            reader.read(store -> store.queuedEntries(own.name()), this::takeIn, this::wake);
        } else if (maps.servesOnlyLogins() && tick >= wakeTick) {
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

    private void takeIn(List<QueuedEntry> queue) {
        for (QueuedEntry queued : queue) {
            RunningMap map = maps.find(queued.map());
            if (map != null) {
                map.state().accept(queued.entry());
            }
            storage.saver().write(new Write.Queued(queued, true));
        }
    }

    /**
     * A cluster's map stops when it is idle or its node dies, and a request to it may be lost. The server that checks a
     * node's logins always runs, so it starts the maps that have something to do.
     */
    private void wakeMaps(List<String> names) {
        names.stream()
                .map(maps::findAddress)
                .filter(Objects::nonNull)
                .forEach(map -> maps.deployment().send(map, new MapRequest.Wake()));
    }
}
