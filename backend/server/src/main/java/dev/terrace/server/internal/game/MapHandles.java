package dev.terrace.server.internal.game;

import dev.terrace.server.game.GameMap;
import dev.terrace.server.internal.cluster.MapRequest;
import dev.terrace.server.internal.map.MapContent;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.storage.Saver;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;

/** Gives the game one handle for each map, whether that runs here or on another server. */
final class MapHandles {
    private final WorldStore store;
    private final Saver saver;
    private final CallOrigin origin;
    private final HandleContext context;
    private final RunningMaps maps;
    private final OrderedIds queueIds;
    private final Map<String, RemoteMap> remote = new HashMap<>();

    /** The handles that the game still holds, so that a name gives the same object for as long as anyone can tell. */
    private final Map<MapHandle, WeakReference<MapHandle>> local = new WeakHashMap<>();

    private boolean started;

    MapHandles(
            WorldStore store,
            Saver saver,
            CallOrigin origin,
            RunningMaps maps,
            ActorRegistry registry,
            Timers timers,
            GameInterfaces interfaces) {

        this.store = store;
        this.saver = saver;
        this.origin = origin;
        this.maps = maps;
        queueIds = new OrderedIds(timers);
        context = new HandleContext(
                maps, registry, timers, new CellReader(maps, timers, origin), interfaces, this::handleOf);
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

    void markStarted() {
        started = true;
        maps.remote().keepAnnounced();
    }

    /** The handle of a map. One that is gone gets a handle too, whose every use fails. */
    GameMap handleOf(String name) {
        MapAddress address = maps.findAddress(name);
        if (address == null || maps.find(name) != null) {
            return localHandle(name);
        }
        return remote.compute(
                name,
                (unused, known) ->
                        known != null && known.address().equals(address) ? known : new RemoteMap(address, this));
    }

    GameMap openInstance(String template, String name) {
        if (!maps.deployment().startsMapsElsewhere()) {
            maps.openInstance(maps.get(template), name);
            SavedNpcs npcs = context.registry().saved();
            npcs.load(name, npcs.copiesOf(template), context);
            return handleOf(name);
        }
        if (maps.address(template).isInstance()) {
            throw new TerraceException("map " + template + " is an instance, and cannot be a template");
        }
        MapAddress address = new MapAddress(WorldLimits.checkName("a map's name", name), template);
        MapAddress taken = maps.findAddress(name);
        // Another copy of the game may have opened it, or this may be its own server.
        if (taken != null && !(taken.equals(address) && address.isInstance())) {
            throw new TerraceException("the world already has a map named " + name);
        }
        if (maps.find(name) == null) {
            maps.remote().announce(address);
        }
        GameMap instance = handleOf(name);
        if (started && instance instanceof RemoteMap elsewhere) {
            elsewhere.markPrivatelyOpened();
        }
        return instance;
    }

    /** Has the server of a remote instance drop it. */
    void drop(String name) {
        if (handleOf(name) instanceof RemoteMap map && map.address().isInstance()) {
            map.send(new MapRequest.DropInstance());
        }
        remote.remove(name);
        maps.remote().forget(name);
    }

    /** Forgets the maps that have closed on other servers. */
    void review() {
        remote.keySet().removeIf(name -> maps.findAddress(name) == null);
    }

    /**
     * Reads another server's map from the store. The tick waits for this read, as the game needs the answer at once.
     */
    MapContent read(MapAddress address) {
        return MapContent.of(store.map(address.storedName())).named(address.name());
    }

    RemoteMapState stateOf(RemoteMap map) {
        return new RemoteMapState(map, this, store, saver, queueIds);
    }

    /** Sends a request once this tick is on disk, so that a crash cannot leave the effect without its cause. */
    void send(MapAddress to, MapRequest request) {
        saver.whenDurable(() -> maps.deployment().send(to, request));
    }

    private MapHandle localHandle(String name) {
        MapHandle fresh = new MapHandle(name, context);
        WeakReference<MapHandle> reference = local.get(fresh);
        MapHandle known = reference == null ? null : reference.get();
        if (known != null) {
            return known;
        }
        local.put(fresh, new WeakReference<>(fresh));
        return fresh;
    }
}
