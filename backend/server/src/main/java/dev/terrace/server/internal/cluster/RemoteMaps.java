package dev.terrace.server.internal.cluster;

import static java.util.Objects.requireNonNull;

import dev.terrace.store.internal.MapAddress;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The maps that other servers run. With a {@link SingleServer} there are none. Tick thread only. */
public final class RemoteMaps {
    /** What this server has done to a map, and the mirror may not show yet. */
    private static final class Change {
        /** Null for an instance that it has closed. */
        final @Nullable MapAddress address;

        /** Null for a copy of a stored map. */
        final @Nullable MirroredMap content;

        boolean queued;

        /** The first round of the mirror that has seen the request for it. */
        long round = Long.MAX_VALUE;

        Change(@Nullable MapAddress address, @Nullable MirroredMap content) {
            this.address = address;
            this.content = content;
        }

        LongConsumer noteQueued() {
            queued = true;
            return mirrored -> round = mirrored;
        }
    }

    private final MapMirror mirror;
    private final @Nullable MapAddress own;
    private final Map<String, Change> changes = new LinkedHashMap<>();

    /** The names of the maps that stay announced even when no server runs them. */
    private final Set<String> permanent = new HashSet<>();

    /** The names of the instances that were open at the last review. */
    private List<String> instances = List.of();

    /** Which openings those were, where the mirror alone told that. */
    private Map<String, Long> openings = new HashMap<>();

    /** {@code own} is the one map of a cluster's server. */
    public RemoteMaps(MapMirror mirror, @Nullable MapAddress own) {
        this.mirror = mirror;
        this.own = own;
    }

    public Stream<String> names() {
        return Stream.concat(listed().keySet().stream(), changes.keySet().stream());
    }

    public @Nullable MapAddress find(String name) {
        Change change = changes.get(name);
        if (change != null) {
            return change.address;
        }
        // Once this server has dropped its own map, that is gone, even while the cluster still lists it.
        return isOwn(name) ? null : listed().get(name);
    }

    /** What a map has in the store, which for a copy is its template's content. It is null if that cannot be read. */
    public @Nullable MirroredMap contentOf(MapAddress map, MapMirror.Reading reading) {
        return Stream.of(map.name(), map.storedName())
                .map(name -> reading.maps().getOrDefault(name, announcedContentOf(name)))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** Takes note of a new map that another server is to run. {@code content} is null for a copy of a stored map. */
    public void announce(MapAddress map, @Nullable MirroredMap content) {
        changes.put(map.name(), new Change(map, content));
    }

    /** The same for a map that every copy of the game opens as it starts, and that therefore never closes. */
    public void announceForGood(MapAddress map, @Nullable MirroredMap content) {
        announce(map, content);
        permanent.add(map.name());
    }

    /** Whether an instance must be opened before anything or anyone is sent there. */
    public boolean needsOpening(String name) {
        Change change = changes.get(name);
        return change != null && change.address != null && (!change.queued || permanent.contains(name));
    }

    /** Call it when that request is queued. The result takes the first round of the mirror that is sure to have seen it. */
    public LongConsumer noteOpening(String name) {
        return requireNonNull(changes.get(name)).noteQueued();
    }

    /** The same for a request to close an instance, which counts as gone from now on. */
    public LongConsumer noteClosing(String name) {
        Change closing = new Change(null, null);
        changes.put(name, closing);
        permanent.remove(name);
        return closing.noteQueued();
    }

    /** Whether the cluster has an instance of this name, as far as this server knows. It may have just closed. */
    public boolean wasRunning(String name) {
        return isOwn(name) || listed().containsKey(name);
    }

    /**
     * Forgets the changes that the mirror shows by now, so that it alone tells what becomes of those maps. Returns the names
     * of the instances that have closed since the last call.
     */
    public List<String> review() {
        MapMirror.Reading reading = mirror.latest();
        openings.keySet().removeAll(changes.keySet());
        changes.entrySet()
                .removeIf(each -> !permanent.contains(each.getKey()) && shows(reading, each.getKey(), each.getValue()));
        List<String> closed = instances.stream()
                .filter(name -> find(name) == null || wasReplaced(name, reading))
                .toList();
        instances = names().map(this::find)
                .filter(map -> map != null && map.isInstance())
                .map(MapAddress::name)
                .distinct()
                .toList();
        openings = new HashMap<>(reading.openings());
        openings.keySet().removeIf(name -> changes.containsKey(name) || find(name) == null);
        return closed;
    }

    public void forget(String name) {
        changes.remove(name);
    }

    /** An instance may close, and the next of its name open, between two rounds of the mirror. */
    private boolean wasReplaced(String name, MapMirror.Reading reading) {
        Long known = openings.get(name);
        return known != null && !known.equals(reading.openings().getOrDefault(name, known));
    }

    /** While an opening is queued, the instance that is listed under its name is an earlier one. */
    private static boolean shows(MapMirror.Reading reading, String name, Change change) {
        if (!change.queued) {
            return reading.addresses().containsKey(name);
        }
        List<MapRequest> waiting = reading.queued().getOrDefault(name, List.of());
        return reading.round() >= change.round
                && (change.address == null || !waiting.contains(new MapRequest.OpenInstance()));
    }

    private @Nullable MirroredMap announcedContentOf(String name) {
        Change change = changes.get(name);
        return change == null ? null : change.content;
    }

    private Map<String, MapAddress> listed() {
        return mirror.latest().addresses();
    }

    private boolean isOwn(String name) {
        return own != null && own.name().equals(name);
    }
}
