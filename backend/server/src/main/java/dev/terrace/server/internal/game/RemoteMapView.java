package dev.terrace.server.internal.game;

import dev.terrace.server.internal.cluster.MapMirror;
import dev.terrace.server.internal.cluster.MapRequest;
import dev.terrace.server.internal.cluster.MirroredMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.map.SavedMapState;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.MapEntry;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import java.util.ArrayDeque;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Queue;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What this server's game sees of a map that another server runs: the node's mirror of it, under the requests that have
 * yet to show there. It never waits for the store. An instance is not stored, so its view is only ever what it started
 * from, with the changes that were made here. Tick thread only.
 */
final class RemoteMapView {
    /** A request of this server, which the mirror has from its {@code round} on. */
    private static final class OwnRequest {
        final MapRequest request;
        long round = Long.MAX_VALUE;

        OwnRequest(MapRequest request) {
            this.request = request;
        }
    }

    /** All that a view is made from. It is made again only if one of the two is another. */
    private record Source(MirroredMap map, List<MapRequest> requests, boolean awaitsRedefinition) {}

    private final MapAddress address;
    private final MapHandles handles;
    private final Consumer<MapEntry> entrySender;
    private final Queue<OwnRequest> own = new ArrayDeque<>();
    private final NavigableMap<Integer, MapObject> objects = new TreeMap<>();
    private @Nullable Source source;
    private @Nullable Source sourceOfObjects;
    private @Nullable SavedMapState state;
    private long sourceTick;
    private boolean hasUnsentChanges;
    private boolean redefinedSinceSource;

    RemoteMapView(MapAddress address, MapHandles handles, Consumer<MapEntry> entrySender) {
        this.address = address;
        this.handles = handles;
        this.entrySender = entrySender;
    }

    boolean isGenerated() {
        return source().map().generated();
    }

    /** Whether an edit may change a map's levels or tile types. */
    static boolean redefines(Edit edit) {
        return !(edit instanceof Edit.SetCells || edit instanceof Edit.SwapCells || edit instanceof Edit.SwapObject);
    }

    /** Whether such an edit is on its way, and so does not show in the {@link #definition} yet. */
    boolean awaitsRedefinition() {
        return source().awaitsRedefinition() || redefinedSinceSource;
    }

    MapDefinition definition() {
        MapDefinition stored = source().map().definition();
        return address.isInstance() ? stored.withName(address.name()) : stored;
    }

    /** The caller makes its own changes to them, and calls {@link #noteUnsentChange} if it leaves one to another copy. */
    @SuppressWarnings("ReferenceEquality") // A source that has not changed is the same object.
    NavigableMap<Integer, MapObject> objects() {
        Source now = source();
        if (sourceOfObjects == null
                || (sourceOfObjects != now
                        && !(hasUnsentChanges && handles.origin().isSameInEveryCopy()))) {
            sourceOfObjects = now;
            hasUnsentChanges = false;
            objects.clear();
            now.map().objects().forEach(object -> objects.put(object.id(), object));
            for (MapRequest request : now.requests()) {
                if (request instanceof MapRequest.Change change && change.edit() instanceof Edit.SwapObject swap) {
                    objects.compute(swap.objectId(), (id, old) -> swap.object());
                }
            }
        }
        return objects;
    }

    /** Code that every copy of the game runs goes on with the objects that it has changed, as the mirror will never show them. */
    void noteUnsentChange() {
        hasUnsentChanges = true;
    }

    SavedMapState state() {
        Source now = source();
        if (state == null) {
            Stream<MapEntry> stored = now.map().entries().stream()
                    .filter(entry -> !address.isInstance() || entry.kind() != MapEntry.Kind.TIMER);
            Stream<MapEntry> queued =
                    now.requests().stream().map(MapRequest::entryIn).filter(Objects::nonNull);
            state = new SavedMapState(Stream.concat(stored, queued).toList(), entrySender);
        }
        return state;
    }

    /** Keeps showing a request that was just queued, until the mirror does. */
    void showUntilMirrored(MapRequest request, RequestSender sender) {
        if (!address.isInstance()) {
            OwnRequest added = new OwnRequest(request);
            own.add(added);
            redefinedSinceSource |= redefines(request);
            sender.whenMirrored(round -> added.round = round);
        }
    }

    private static boolean redefines(MapRequest request) {
        return request instanceof MapRequest.Change change && redefines(change.edit());
    }

    /** It stays the same throughout a tick. If the map can no longer be read, the last one will do. */
    @SuppressWarnings("ReferenceEquality") // A mirrored map that has not changed is the same object.
    private Source source() {
        if (source != null && (address.isInstance() || sourceTick == handles.clockTicks())) {
            return source;
        }
        sourceTick = handles.clockTicks();
        RunningMaps maps = handles.context().maps();
        MapMirror.Reading reading = maps.deployment().mirror().latest();
        MirroredMap map = maps.remote().contentOf(address, reading);
        if (map != null) {
            boolean ownIsMirrored = own.removeIf(each -> each.round <= reading.round());
            List<MapRequest> requests = Stream.concat(
                            reading.queued().getOrDefault(address.name(), List.of()).stream(),
                            own.stream().map(each -> each.request))
                    .toList();
            if (source == null
                    || ownIsMirrored
                    || source.map() != map
                    || !source.requests().equals(requests)) {
                source = new Source(map, requests, requests.stream().anyMatch(RemoteMapView::redefines));
                redefinedSinceSource = false;
                state = null;
            }
        }
        if (source == null) {
            throw new TerraceException("map " + address.name() + " cannot be read");
        }
        return source;
    }
}
