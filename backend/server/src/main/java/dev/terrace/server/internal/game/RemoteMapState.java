package dev.terrace.server.internal.game;

import dev.terrace.server.internal.cluster.MapRequest;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.map.SavedMapState;
import dev.terrace.server.internal.storage.Saver;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.MapEntry;
import dev.terrace.store.internal.QueuedEntry;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * This server's copy of the data and timers of a map that another server runs. A change is queued in the store with the
 * commit of its tick, and that server takes it in exactly once. Tick thread only.
 */
final class RemoteMapState {
    private static final int FRESH_TICKS = ServerLimits.TICKS_PER_SECOND;

    private final RemoteMap map;
    private final MapHandles mapHandles;
    private final WorldStore store;
    private final Saver saver;
    private final OrderedIds ids;
    private @Nullable SavedMapState copy;
    private long readTick;
    private long wakeTick = -1;
    private int uncommitted;

    RemoteMapState(RemoteMap map, MapHandles mapHandles, WorldStore store, Saver saver, OrderedIds ids) {
        this.map = map;
        this.mapHandles = mapHandles;
        this.store = store;
        this.saver = saver;
        this.ids = ids;
    }

    /**
     * The copy, which is read again if it is old. An instance is not stored, so its copy is only ever its template's data
     * with the changes that were made here.
     */
    SavedMapState get() {
        if (copy == null) {
            copy = read();
        } else if (!map.address().isInstance()
                && uncommitted == 0
                && mapHandles.clockTicks() - readTick > FRESH_TICKS) {
            try {
                copy = read();
            } catch (TerraceException unreadable) {
                // The last reading will do, since a passing fault must not end a handler half way.
            }
        }
        return copy;
    }

    private SavedMapState read() {
        readTick = mapHandles.clockTicks();
        MapAddress address = map.address();
        // The queue is read first, so that an entry which is taken in between the two reads is not missed.
        List<QueuedEntry> queued = store.queuedEntries(address.name());
        boolean generated = map.isInstance() && map.template() == null;
        Stream<MapEntry> stored = generated
                ? Stream.empty()
                : store.mapEntries(address.storedName()).stream()
                        .filter(entry -> !address.isInstance() || entry.kind() == MapEntry.Kind.DATA);
        return new SavedMapState(
                Stream.concat(stored, queued.stream().map(QueuedEntry::entry)).toList(), this::queue);
    }

    private void queue(MapEntry entry) {
        if (map.takesRequests() && !mapHandles.context().maps().servesOnlyLogins()) {
            saver.write(new Write.Queued(new QueuedEntry(ids.next(), map.name(), entry), false));
            uncommitted++;
            saver.whenDurable(() -> uncommitted--);
            if (wakeTick != mapHandles.clockTicks()) {
                wakeTick = mapHandles.clockTicks();
                map.send(new MapRequest.Wake());
            }
        }
    }
}
