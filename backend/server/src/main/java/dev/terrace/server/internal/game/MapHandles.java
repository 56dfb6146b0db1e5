package dev.terrace.server.internal.game;

import dev.terrace.server.game.GameMap;
import dev.terrace.server.internal.cluster.MapRequest;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.storage.MapStorage;
import dev.terrace.server.internal.storage.Saver;
import dev.terrace.store.internal.MapAddress;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** Gives the game one handle for each map, whether that runs here or on another server. */
final class MapHandles {
    private final Saver saver;
    private final CallOrigin origin;
    private final HandleContext context;
    private final RunningMaps maps;
    private final OrderedIds queueIds;
    private final Map<String, RemoteMap> remote = new HashMap<>();

    /** The handles that the game still holds, so that a name gives the same object for as long as anyone can tell. */
    private final Map<MapHandle, WeakReference<MapHandle>> local = new WeakHashMap<>();

    private final Map<String, InstanceIdentity> identities = new HashMap<>();
    private long lastInstanceNumber;

    MapHandles(
            Saver saver,
            CallOrigin origin,
            RunningMaps maps,
            ActorRegistry registry,
            Timers timers,
            Listeners listeners,
            GameInterfaces interfaces) {
        this.saver = saver;
        this.origin = origin;
        this.maps = maps;
        queueIds = new OrderedIds(timers);
        context = new HandleContext(
                maps,
                registry,
                timers,
                origin,
                listeners,
                new CellReader(maps, timers, origin),
                interfaces,
                this::handleOf);
    }

    HandleContext context() {
        return context;
    }

    CallOrigin origin() {
        return origin;
    }

    long clockTicks() {
        return context.timers().clockTicks();
    }

    /** The handle of a map. One that is gone gets a handle too, whose every use fails. */
    GameMap handleOf(String name) {
        MapAddress address = maps.findAddress(name);
        if (address == null || maps.find(name) != null) {
            return localHandle(name);
        }
        return remote.compute(
                name, (unused, known) -> known != null && known.address().equals(address) ? known : newRemote(address));
    }

    /** Gives an instance that has just opened here a handle of its own. */
    GameMap opened(RunningMap instance) {
        MapStorage storage = instance.storage();
        identities.put(
                instance.name(),
                new InstanceIdentity(++lastInstanceNumber, storage.generated() == null ? storage.storedName() : null));
        return handleOf(instance.name());
    }

    /** Forgets an instance that ran here, once the game has heard of all that left it. A cluster hears of it in this commit. */
    void closed(GameMap instance) {
        if (instance instanceof MapHandle handle) {
            identities.remove(handle.name(), handle.identity());
            MapAddress own = maps.handOver().ownMap();
            if (own != null) {
                var unused = senderTo(own).queue(new MapRequest.InstanceEnded());
            }
        }
    }

    /** Has the server of a remote instance drop it. */
    void drop(String name) {
        if (handleOf(name) instanceof RemoteMap map && map.address().isInstance()) {
            map.drop();
        } else {
            maps.remote().forget(name);
        }
        remote.remove(name);
    }

    /**
     * Forgets the maps that have closed on other servers, and returns the instances among them that were opened here.
     *
     * @param ended instances that have closed, though another may have the name by now
     */
    List<RemoteMap> review(List<String> ended) {
        List<RemoteMap> closed = remote.values().stream()
                .filter(map -> maps.findAddress(map.name()) == null || ended.contains(map.name()))
                .toList();
        closed.forEach(map -> remote.remove(map.name()));
        return closed.stream().filter(RemoteMap::isPrivatelyOpened).toList();
    }

    private RemoteMap newRemote(MapAddress address) {
        return new RemoteMap(address, address.isInstance() ? ++lastInstanceNumber : 0, this, senderTo(address));
    }

    private RequestSender senderTo(MapAddress address) {
        return new RequestSender(address, saver, queueIds, maps.deployment());
    }

    private MapHandle localHandle(String name) {
        MapHandle fresh = new MapHandle(name, identities.get(name), context);
        WeakReference<MapHandle> reference = local.get(fresh);
        MapHandle known = reference == null ? null : reference.get();
        if (known != null) {
            return known;
        }
        local.put(fresh, new WeakReference<>(fresh));
        return fresh;
    }
}
