package dev.terrace.server.internal.game;

import dev.terrace.server.game.GameMap;
import dev.terrace.server.internal.cluster.MapRequest;
import dev.terrace.server.internal.map.EditQueue;
import dev.terrace.server.internal.map.MapContent;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.storage.Saver;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Gives the game its handles of maps, whether they run here or on another server. */
final class MapHandles {
    private final WorldStore store;
    private final Saver saver;
    private final CallOrigin origin;
    private final HandleContext context;
    private final RunningMaps maps;
    private final Map<String, RemoteMap> distant = new HashMap<>();
    private final Set<String> standing = new HashSet<>();
    private boolean started;

    MapHandles(
            WorldStore store,
            Saver saver,
            CallOrigin origin,
            RunningMaps maps,
            EditQueue edits,
            ActorRegistry registry,
            Timers timers) {
        this.store = store;
        this.saver = saver;
        this.origin = origin;
        this.maps = maps;
        context = new HandleContext(maps, edits, registry, timers, this::handleOf);
    }

    HandleContext context() {
        return context;
    }

    CallOrigin initiative() {
        return origin;
    }

    long clockTicks() {
        return context.timers().clockTicks();
    }

    void markStarted() {
        started = true;
        standing.addAll(maps.announcedNames());
    }

    /** A map that is gone gets a handle too, whose every use fails. */
    GameMap handleOf(String name) {
        MapAddress address = maps.findAddress(name);
        if (address == null || maps.find(name) != null) {
            return new MapHandle(name, context);
        }
        return distant.compute(
                name,
                (unused, known) ->
                        known != null && known.address().equals(address) ? known : new RemoteMap(address, this, false));
    }

    GameMap openInstance(String template, String name) {
        if (!maps.deployment().startsMapsElsewhere()) {
            return handleOf(maps.openInstance(maps.get(template), name).name());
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
            maps.announce(address);
            distant.put(name, new RemoteMap(address, this, started));
        }
        return handleOf(name);
    }

    /** Has the server of a distant instance drop it. */
    void drop(String name) {
        if (handleOf(name) instanceof RemoteMap map && map.address().isInstance()) {
            map.send(new MapRequest.DropInstance());
        }
        distant.remove(name);
        maps.forget(name);
    }

    /** Lets go of what has closed elsewhere. An instance that every copy opens at its start stays open. */
    void review() {
        maps.announcedNames().stream().filter(name -> !standing.contains(name)).forEach(maps::forgetIfKnown);
        distant.keySet().removeIf(name -> maps.findAddress(name) == null);
    }

    /** This is the one read for which a tick waits, as the game needs the answer at once. */
    MapContent read(MapAddress address) {
        return MapContent.of(store.map(address.storedName())).named(address.name());
    }

    /** Only once its cause is on disk, so that a crash leaves no effect without one. */
    void send(MapAddress to, MapRequest request) {
        saver.whenDurable(() -> maps.deployment().send(to, request));
    }
}
