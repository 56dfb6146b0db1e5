package dev.terrace.server.internal.cluster;

import dev.terrace.store.internal.MapAddress;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The maps that other servers run. With a {@link SingleServer} there are none. Tick thread only. */
public final class RemoteMaps {
    private final Deployment deployment;

    /** The maps that this server has made for another to run, of which the cluster may not know yet. */
    private final Map<String, MapAddress> announced = new LinkedHashMap<>();

    /** The content of those that are no copy of a stored map. */
    private final Map<String, MirroredMap> announcedContent = new HashMap<>();

    /** The names of those that stay announced even when no server runs them. */
    private final Set<String> permanent = new HashSet<>();

    /** The names of the instances that the cluster listed at the last review. */
    private Set<String> instances = Set.of();

    public RemoteMaps(Deployment deployment) {
        this.deployment = deployment;
    }

    public Stream<String> names() {
        return Stream.concat(listed().keySet().stream(), announced.keySet().stream());
    }

    public @Nullable MapAddress find(String name) {
        // Once this server has dropped its own map, that is gone, even while the cluster still lists it.
        return isOwn(name) ? null : announced.getOrDefault(name, listed().get(name));
    }

    /** What a map has in the store, which for a copy is its template's content. It is null if that cannot be read. */
    public @Nullable MirroredMap contentOf(MapAddress map, MapMirror.Reading reading) {
        return Stream.of(map.name(), map.storedName())
                .map(name -> reading.maps().getOrDefault(name, announcedContent.get(name)))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** Takes note of a new map that another server is to run. {@code content} is null for a copy of a stored map. */
    public void announce(MapAddress map, @Nullable MirroredMap content) {
        announced.put(map.name(), map);
        announcedContent.compute(map.name(), (name, old) -> content);
    }

    /** The same for a map that every copy of the game opens as it starts, and that therefore never closes. */
    public void announceForGood(MapAddress map, @Nullable MirroredMap content) {
        announce(map, content);
        permanent.add(map.name());
    }

    /**
     * Forgets the announcements of maps that the cluster lists by now, so that they go when it closes them. Returns the
     * names of the instances that it has closed since the last call.
     */
    public List<String> review() {
        Map<String, MapAddress> listed = listed();
        announced.keySet().removeIf(name -> !permanent.contains(name) && listed.containsKey(name));
        announcedContent.keySet().retainAll(announced.keySet());
        List<String> closed =
                instances.stream().filter(name -> !listed.containsKey(name)).toList();
        instances = listed.values().stream()
                .filter(map -> map.isInstance() && !isOwn(map.name()))
                .map(MapAddress::name)
                .collect(Collectors.toSet());
        return closed;
    }

    public void forget(String name) {
        announced.remove(name);
        announcedContent.remove(name);
    }

    private Map<String, MapAddress> listed() {
        return deployment.mirror().latest().addresses();
    }

    private boolean isOwn(String name) {
        MapAddress own = deployment.handOver().ownMap();
        return own != null && own.name().equals(name);
    }
}
